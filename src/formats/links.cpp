// Finding the puzzle in an f-puzzles or SudokuPad address.

#include <algorithm>
#include <charconv>

#include "formats/forms.hpp"

namespace pencilmark::formats {
namespace {

constexpr auto kNone = std::string_view::npos;
constexpr std::string_view kLinkCharacters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

/// Undoes percent escapes. A space was once a plus, and line breaks come from wrapping.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto symbol = static_cast<unsigned char>(text[at]);
    if (symbol == '%' && at + 2 < text.size()) {
      const char* end = text.data() + at + 3;
      unsigned char escaped = 0;
      if (std::from_chars(end - 2, end, escaped, 16).ptr == end) {
        symbol = escaped;
        at += 2;
      }
    }
    if (symbol != '\r' && symbol != '\n') plain += symbol == ' ' ? '+' : static_cast<char>(symbol);
  }
  return plain;
}

/// The part of an address that names the puzzle.
std::string_view id_in(std::string_view text) {
  for (const std::string_view key : {"?load=", "&load=", "?puzzleid=", "&puzzleid="}) {
    if (const std::size_t at = text.find(key); at != kNone) return text.substr(at + key.size());
  }
  // Other players take the same paths as SudokuPad.
  std::size_t start = kNone;
  for (const std::string_view path : {"/fpuzzlesN4", "/fpuzN4", "/sclN4", "/ctcN4"})
    start = std::min(start, text.substr(0, 200).find(path));
  if (start != kNone && text.substr(0, start).find('.') != kNone) return text.substr(start + 1);
  for (const std::string_view host : {"sudokupad.app/", "crackingthecryptic.com/"}) {
    const std::size_t at = text.find(host);
    if (at == kNone) continue;
    text.remove_prefix(at + host.size());
    return text.starts_with("sudoku/") ? text.substr(text.find('/') + 1) : text;
  }
  return text;
}

/// In a path, two slashes may have become one. Doubling one of the first few is tried before giving up.
Document read_payload(std::string_view payload, Document (*read_json)(std::string_view), bool in_path) {
  try {
    return read_json(decompress(payload));
  } catch (const Refusal&) {
    constexpr int kMostTries = 64;
    std::size_t at = in_path ? payload.find('/') : kNone;
    for (int tries = 0; at != kNone && tries < kMostTries; ++tries, at = payload.find('/', at + 1)) {
      try {
        return read_json(decompress(std::string(payload).insert(at, "/")));
      } catch (const Refusal&) {
        continue;
      }
    }
    throw;
  }
}

}  // namespace

Document read_link(std::string_view text) {
  constexpr std::string_view kSoloPage = "solo.html#";
  if (const std::size_t at = text.find(kSoloPage); at != kNone)
    return read_solo(unescaped(text.substr(at + kSoloPage.size())));
  const std::string_view raw = id_in(text);
  const std::string plain = unescaped(raw.substr(0, raw.find_first_of("?&#")));
  const std::string_view id = plain;
  if (id.starts_with("N4")) return read_payload(id, read_fpuzzles_json, false);
  if (id.starts_with("scf")) return read_scf(id.substr(3));
  for (const std::string_view prefix : {"fpuzzles", "fpuz", "scl", "ctc"}) {
    if (!id.starts_with(prefix) || !id.substr(prefix.size()).starts_with("N4")) continue;
    Document document =
        read_payload(id.substr(prefix.size()), prefix[0] == 'f' ? read_fpuzzles_json : read_scl, true);
    document.form = Form::sudokupad;
    if (prefix[0] != 'f')
      document.link = "https://sudokupad.app/" + plain.substr(0, plain.find_first_not_of(kLinkCharacters));
    return document;
  }
  if (text.size() > 100) {
    throw Refusal(
        in_double_quotes(text, 60) +
            " is a link to an editor whose puzzles are not read; export it for f-puzzles or SudokuPad",
        Code::unsupported);
  }
  throw Refusal(
      in_double_quotes(text, 60) +
          " does not hold its puzzle, and a short link needs a network. Open it in a browser and copy the "
          "full link: an f-puzzles one has \"?load=\", and a SudokuPad one has \"fpuzzles\" or \"scl\" after "
          "the "
          "host",
      Code::unsupported);
}

}  // namespace pencilmark::formats
