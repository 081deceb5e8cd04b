#pragma once

#include <span>
#include <string>
#include <string_view>

namespace pencilmark::usage {

/// "; did you mean solve?", with `prefix` before the name. Empty when no name is near the word.
std::string suggestion(std::string_view word, std::span<const std::string_view> names,
                       std::string_view prefix = "");

}  // namespace pencilmark::usage
