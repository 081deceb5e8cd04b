#pragma once

#include <string>
#include <string_view>

#include "pencilmark/result.hpp"

namespace pencilmark::drawing {

/// The Error is the rest of a sentence that starts with the text's name: "is not valid UTF-8".
Result<std::u32string> decode_line(std::string_view utf8);

/// "U+00E9".
std::string code_name(char32_t code);

}  // namespace pencilmark::drawing
