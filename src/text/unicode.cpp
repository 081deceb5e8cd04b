#include "text/unicode.hpp"

#include "text/write.hpp"

namespace pencilmark::text {
namespace {

void append_hex(std::string& out, std::string_view prefix, char32_t value, int digits) {
  out += prefix;
  while (digits-- > 0) out += "0123456789abcdef"[value >> (4 * digits) & 0xf];
}

/// C1 controls, and the characters that break a line or turn its direction.
bool steers_display(char32_t code) {
  return (code >= 0x80 && code <= 0x9f) || code == 0x200e || code == 0x200f ||
         (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

Character decode_utf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < size) return {};
  char32_t code = lead & (0x7fU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    const auto next = static_cast<unsigned char>(text[i]);
    if ((next & 0xc0) != 0x80) return {};
    code = code << 6 | (next & 0x3fU);
  }
  const char32_t least = size == 4 ? 0x10000 : size == 3 ? 0x800 : 0x80;
  if (code < least || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return {};
  return {code, size};
}

void append_utf8(std::string& out, char32_t code) {
  int rest = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const char32_t lead = rest == 0 ? 0 : 0xff80U >> rest;
  out += static_cast<char>(lead | code >> (6 * rest));
  while (rest-- > 0) out += static_cast<char>(0x80 | (code >> (6 * rest) & 0x3f));
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const auto [code, size] = decode_utf8(text);
    if (size == 0 || code < 0x20 || code == 0x7f) {
      append_hex(out, "\\x", static_cast<unsigned char>(text[0]), 2);
    } else if (steers_display(code)) {
      append_hex(out, "\\u", code, 4);
    } else {
      out += text.substr(0, size);
    }
    text.remove_prefix(size == 0 ? 1 : size);
  }
  return out;
}

}  // namespace pencilmark::text
