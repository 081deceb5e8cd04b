// What reading and printing both need to know of UTF-8 and Windows-1252.
#pragma once

#include <cstddef>
#include <string_view>

namespace pencilmark::core {

struct Character {
  char32_t code = 0;
  /// In bytes; 0 for malformed UTF-8.
  std::size_t size = 0;
};

/// The character that `text`, which is not empty, starts with.
Character decode_utf8(std::string_view text);

/// The characters of the bytes 0x80 to 0x9f, a control character where none is assigned. Every other byte is
/// its own code.
inline constexpr std::u32string_view kWindows1252From0x80 =
    U"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

}  // namespace pencilmark::core
