// Characters: folding their many spellings into ASCII.
#pragma once

#include <string>
#include <string_view>

namespace pencilmark::read {

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

/// `text` with Unicode's spaces, frames, dots, dashes, quotes and full-width forms as ASCII. The result is
/// `text` itself or a view of `scratch`.
std::string_view fold(std::string_view text, std::string& scratch);

}  // namespace pencilmark::read
