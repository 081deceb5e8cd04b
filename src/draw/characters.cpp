#include "draw/characters.hpp"

#include <algorithm>

#include "core/encodings.hpp"
#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

bool is_printable(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x2028 || code == 0x2029;
  return !control && code != 0xfffe && code != 0xffff;
}

}  // namespace

Result<std::u32string> decode_line(std::string_view utf8) {
  std::u32string codes;
  while (!utf8.empty()) {
    const auto [code, size] = core::decode_utf8(utf8);
    if (size == 0) return Error{"is not valid UTF-8"};
    utf8.remove_prefix(size);
    if (!is_printable(code)) return Error{"must be one line of printable text, but has " + code_name(code)};
    codes += code;
  }
  return codes;
}

std::string code_name(char32_t code) {
  std::string digits;
  for (; code != 0 || digits.size() < 4; code >>= 4) digits.insert(0, 1, "0123456789ABCDEF"[code & 15]);
  return "U+" + digits;
}

std::string one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const auto [code, size] = core::decode_utf8(text);
    if (size == 0 || (code != ' ' && is_printable(code))) {
      line += size == 0 ? "\ufffd" : text.substr(0, size);
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

std::string credit_of(const variants::Document& document) {
  std::string credit = one_line(document.title);
  append(credit, " – ", one_line(document.author));
  return credit;
}

}  // namespace pencilmark::drawing
