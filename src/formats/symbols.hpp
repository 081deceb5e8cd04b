// The spelling of cells, which every form and every size shares. All text here is ASCII where it matters.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/variants_text.hpp"

namespace pencilmark::formats {

inline constexpr std::size_t kNowhere = std::string_view::npos;

/// A set of characters, as a predicate.
class CharSet {
 public:
  constexpr explicit CharSet(std::string_view characters) {
    for (const char c : characters) members_[static_cast<unsigned char>(c)] = true;
  }
  constexpr bool operator()(char c) const { return members_[static_cast<unsigned char>(c)]; }

 private:
  std::array<bool, 256> members_{};
};

inline constexpr CharSet is_space(" \t");
inline constexpr CharSet is_blank("_.0xX*-");
/// A cell of a grid up to 9x9.
inline constexpr CharSet is_cell("123456789_.0xX*-?");

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_given(char c) { return c >= '1' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_lower(c) || (c >= 'A' && c <= 'Z'); }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_letter(c) ? static_cast<char>(c | 0x20) : c; }
/// A cell of a grid of any size.
constexpr bool is_symbol(char c) { return is_cell(c) || is_letter(c); }

using Words = std::vector<std::string_view>;

std::string_view trim(std::string_view text, const CharSet& unwanted = is_space);
std::string in_lower_case(std::string_view text);
/// Removes the next word from `text`, with the separators before it. Empty at the end.
std::string_view take_word(std::string_view& text, const CharSet& separators);
Words words_between(std::string_view text, const CharSet& separators);
/// The pieces between delimiters, empty ones too.
Words split(std::string_view text, char delimiter);
/// The word's value, if it is a decimal number of up to nine digits.
std::optional<int> number_in(std::string_view word);
/// The number of `5.`, `5.0`, `5.000e+00`, `1.2e+01` or `5u8`; nothing for plain digits.
std::optional<int> spelled_out(std::string_view word);
/// The start of `text`, made printable and put in quotes, for a message.
std::string in_quotes(std::string_view text, int most = 24, char quote = '\'');
/// As JSON writes its names and strings.
inline std::string in_double_quotes(std::string_view text, int most = 40) {
  return in_quotes(text, most, '"');
}

/// The side of a grid of so many cells, or 0.
int side_of(std::size_t cells);

/// Each cell as it was written, row by row. An empty field is an empty string.
using Tokens = std::vector<std::string>;

/// A token for each character.
Tokens tokens_of(std::string_view run);

/// What one word may be in a grid of some size.
struct Token {
  /// A word such as `?`, `-1` or `NaN` is `unusual`: a blank only in a grid that has no other. A `symbol` is
  /// a digit or a letter, a `number` is from 10 to 25, and a `list` is pencil marks.
  enum class Kind : std::uint8_t { empty, blank, unusual, symbol, number, list, junk };

  Kind kind = Kind::empty;
  /// A symbol in upper case, a blank's character, a number, or which unusual word it is.
  char value = 0;
  /// Of a list in a grid up to 9x9: a bit for each digit.
  std::uint16_t digits = 0;

  bool is_cell() const { return kind != Kind::junk; }
  bool is_open() const { return kind <= Kind::unusual; }
};

Token token_of(std::string_view word, int size = 9);

/// The symbols of 1 to 25.
std::string_view symbols_of(variants::Alphabet alphabet);
/// The alphabet that a grid's symbols show. They are in upper case, with a dot for any blank but `0`.
variants::Alphabet alphabet_of(std::string_view symbols, int size);
/// The document's own alphabet if its givens show it, and otherwise one that they do.
variants::Alphabet readable_alphabet(const variants::Document& document);

/// What the cells of one grid hold.
struct Filling {
  variants::Grid givens{};
  /// Empty unless they are pencil marks. The givens are then the cells that have one.
  variants::Marks marks{};
  variants::Alphabet alphabet = variants::Alphabet::digits;
  /// What is wrong, if anything is, and with which cell.
  std::string fault{};
  int faulty_cell = 0;
};

/// There is a token for each cell. `are_marks` says that they are pencil marks even if each has one digit.
Filling fill(std::span<const std::string> cells, const variants::Geometry& geometry, bool are_marks = false);

/// Rules of Kind::candidates that hold each blank to its marks.
std::vector<variants::Rule> rules_of_marks(const variants::Marks& marks, variants::GridView givens);
/// A cell with one mark becomes a given, and one with some but not all a rule.
variants::Puzzle puzzle_with_marks(const variants::Geometry& geometry, const variants::Marks& marks);

/// Whether a label for each cell of a square draws regions, perhaps with a slip, as no puzzle's digits do.
bool draws_regions(std::span<const std::uint8_t> labels);

}  // namespace pencilmark::formats
