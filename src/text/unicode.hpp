// Characters: decoding them, and folding their many spellings into ASCII.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pencilmark::text {

struct Character {
  char32_t code = 0;
  /// In bytes; 0 for malformed UTF-8.
  std::size_t size = 0;
};

/// The character that `text`, which is not empty, starts with.
Character decode_utf8(std::string_view text);
void append_utf8(std::string& out, char32_t code);

}  // namespace pencilmark::text
