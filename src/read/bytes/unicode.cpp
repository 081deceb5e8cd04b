#include "read/bytes/unicode.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/encodings.hpp"

namespace pencilmark::read {
namespace {

struct Spelling {
  std::u32string_view characters;
  std::string_view ascii;
};

constexpr std::array<Spelling, 10> kSpellings{{
    {U"\f\v\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000",
     " "},
    // The end-of-file mark of DOS, the soft hyphen, zero-width characters and the byte-order mark.
    {U"\x1a\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", ""},
    {U"·•∙⋅・･․□", "."},
    {U"…", "..."},
    {U"‐‑‒–—―−", "-"},
    {U"×", "x"},
    {U"│┃║┆┇┊┋╎╏¦∣‖", "|"},
    {U"“”„", "\""},
    {U"‘’", "'"},
    {U"、", ","},
}};

std::optional<std::string_view> ascii_for(char32_t code) {
  for (const auto& [characters, ascii] : kSpellings) {
    if (characters.find(code) != std::u32string_view::npos) return ascii;
  }
  const bool box_drawing = code >= 0x2500 && code <= 0x257f;
  if (box_drawing) return "=";
  return std::nullopt;
}

bool is_plain(char c) { return (c >= ' ' && c <= '~') || c == '\t'; }

}  // namespace

bool is_ascii(std::string_view text) {
  char all = 0;
  for (const char c : text) all = static_cast<char>(all | c);
  return (all & 0x80) == 0;
}

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  for (std::size_t size = 0; !text.empty(); text.remove_prefix(size)) {
    size = core::decode_utf8(text).size;
    if (size == 0) return false;
  }
  return true;
}

std::string_view fold(std::string_view text, std::string& scratch) {
  if (std::ranges::all_of(text, is_plain)) return text;
  scratch.clear();
  while (!text.empty()) {
    const auto [code, size] = core::decode_utf8(text);
    const bool full_width = code >= 0xff01 && code <= 0xff5e;
    if (const auto ascii = is_plain(text[0]) ? std::nullopt : ascii_for(code)) {
      scratch += *ascii;
    } else if (full_width) {
      scratch += static_cast<char>(code - 0xff01 + '!');
    } else {
      scratch += text.substr(0, std::max<std::size_t>(size, 1));
    }
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return scratch;
}

}  // namespace pencilmark::read
