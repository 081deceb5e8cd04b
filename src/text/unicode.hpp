// Characters: encoding them, and folding their many spellings into ASCII.
#pragma once

#include <string>
#include <string_view>

namespace pencilmark::text {

void append_utf8(std::string& out, char32_t code);

/// `text` with Unicode's spaces, frames, dots, dashes, quotes and full-width forms as ASCII, and the rest as
/// UTF-8. A byte that is not UTF-8 is taken for Windows-1252. The result is `text` itself or a view of
/// `scratch`.
std::string_view fold(std::string_view text, std::string& scratch);

/// The start of `text`, made printable and put in quotes, for a message.
std::string in_quotes(std::string_view text);

}  // namespace pencilmark::text
