#include "print/characters.hpp"

#include "core/encodings.hpp"

namespace pencilmark::print {

Result<std::u32string> decode_line(std::string_view utf8) {
  std::u32string codes;
  while (!utf8.empty()) {
    const auto [code, size] = core::decode_utf8(utf8);
    if (size == 0) return Error{"is not valid UTF-8"};
    utf8.remove_prefix(size);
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
