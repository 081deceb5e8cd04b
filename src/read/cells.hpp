// The spelling of cells, which every form shares. All text here is folded (see unicode.hpp).
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/entry.hpp"

namespace pencilmark::text {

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
inline constexpr CharSet is_cell("123456789_.0xX*-?");
/// What may stand between the cells of a row.
inline constexpr CharSet is_separator(" \t,;|!\"'`[](){}");

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_given(char c) { return c >= '1' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

using Words = std::vector<std::string_view>;

std::string_view trim(std::string_view text, const CharSet& unwanted = is_space);
/// Removes the next word from `text`, with the separators before it. Empty at the end.
std::string_view take_word(std::string_view& text, const CharSet& separators);
/// The pieces between delimiters, empty ones too.
Words split(std::string_view text, char delimiter);
std::size_t count_cells(std::string_view text);
bool all_cells(std::string_view text);
inline bool is_bare_grid(std::string_view text) { return text.size() == kCellCount && all_cells(text); }
/// Whether `text` has three letters in a row that are not blanks, which no mistyped cell has.
bool has_prose(std::string_view text);

/// How many names such as `r1c2` it has, as the text of a step does.
int count_cell_names(std::string_view text);

/// One cell as it was written.
struct Slot {
  /// A word such as `?`, `-1` or `NaN` is `unusual`: a blank only in a grid that has no other.
  enum class Kind : std::uint8_t { empty, blank, unusual, given, marks };

  Kind kind = Kind::empty;
  /// Which unusual word it is.
  std::uint8_t spelling = 0;
  DigitSet digits{};
};

using Slots = std::vector<Slot>;

/// From a character for which is_cell holds.
Slot slot_of(char c);
/// From a word that is one cell: nothing, a blank, `null`, a digit, `5.0`, or pencil marks such as `*127`.
std::optional<Slot> slot_of(std::string_view word);

/// From 81 slots: candidates if any holds marks or `are_marks`, otherwise a puzzle.
Content content_of(std::span<const Slot> slots, bool are_marks = false);

std::string not_a_cell(std::string_view word);
/// "expected 81 cells, found 80", with a hint for the sizes of other Sudokus.
std::string wrong_cell_count(std::size_t found);

}  // namespace pencilmark::text
