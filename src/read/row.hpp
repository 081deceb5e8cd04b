// One line of a grid. All text here is folded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/cells.hpp"

namespace pencilmark::text {

struct Row {
  /// Any number. Empty fields at either end are kept, since only the whole grid shows which are cells.
  Slots slots;
  /// What is wrong with it, apart from its length.
  std::string fault;
  std::uint64_t line = 0;
  /// The blank symbol of a row that has nothing else and so may be a rule: `-`, `*` or `_`. Otherwise 0.
  char bare = 0;
  /// Those three symbols, where it uses them beside digits, as bare_bit gives them.
  unsigned symbols = 0;
  bool labelled = false;
  /// Whether a program assigns it to a name.
  bool assigned = false;
  /// Whether it ends in kCandidatesNote.
  bool says_marks = false;
  /// How much stands between it and the row before: 1 for each rule and 2 for each empty line.
  int gap = 0;

  bool whole() const { return slots.size() == 9 && fault.empty(); }
};

constexpr unsigned bare_bit(char c) { return c == '-' ? 1 : c == '*' ? 2 : c == '_' ? 4 : 0; }
/// The same for a frame whose blanks are spaces, where `bare` is a space.
inline constexpr unsigned kSpaceBit = 8;

/// The row on a line, if the line is one or nearly one.
std::optional<Row> read_row(std::string_view line);

/// A short cut for the commonest rows, which can be nothing else: nine cells with a digit among them,
/// together or a space apart. The line need not be folded.
std::optional<Row> read_plain_row(std::string_view line);

/// The line without the `>` of a quoted post.
std::string_view without_quoting(std::string_view line);
/// A row of LaTeX as plain fields. Any other line is returned as it is.
std::string_view without_markup(std::string_view line, std::string& scratch);

/// Whether a line that is not a row is part of a frame, rather than a title.
bool is_rule(std::string_view line);

}  // namespace pencilmark::text
