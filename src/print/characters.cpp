#include "print/characters.hpp"

#include <array>
#include <bit>

namespace pencilmark::print {

Result<std::u32string> decode_line(std::string_view utf8) {
  constexpr std::array<char32_t, 5> kLeastBySize = {0, 0, 0x80, 0x800, 0x10000};
  std::u32string codes;
  for (std::size_t at = 0; at < utf8.size();) {
    const auto lead = static_cast<unsigned char>(utf8[at++]);
    const int size = std::countl_one(lead);
    char32_t code = lead & (0x7fU >> size);
    bool valid = size != 1 && size <= 4;
    for (int more = 1; valid && more < size; ++more) {
      valid = at < utf8.size() && (utf8[at] & 0xc0) == 0x80;
      if (valid) code = code << 6 | (utf8[at++] & 0x3f);
    }
    if (!valid || code < kLeastBySize[size] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) {
      return Error{"is not valid UTF-8"};
    }
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
    if (control || code == 0xfffe || code == 0xffff) {
      return Error{"must be one line of printable text, but has " + code_name(code)};
    }
    codes += code;
  }
  return codes;
}

std::string code_name(char32_t code) {
  std::string digits;
  for (; code != 0 || digits.size() < 4; code >>= 4) digits.insert(0, 1, "0123456789ABCDEF"[code & 15]);
  return "U+" + digits;
}

}  // namespace pencilmark::print
