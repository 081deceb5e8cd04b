// The tokenizer: a line as the cells of one row, of any width. All text here is folded.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/parse/cells.hpp"

namespace pencilmark::read {

struct Row {
  /// What else the line may be. Only the rows around it can tell.
  enum class Doubt : std::uint8_t {
    none,
    title,   ///< `1234`, `Key: 1 2 3 4`, `ABCDEFGHIJ`
    filler,  ///< nothing but dots, or empty fields
    stroke,  ///< nothing but `-`, `*` or `_`, as in a frame
  };

  /// Empty fields at either end are kept, since only the whole grid shows which are cells.
  Tokens cells{};
  std::uint64_t line = 0;
  /// How much stands between it and the row before: 1 for each line of a frame and 2 for each empty line.
  int gap = 0;
  Doubt doubt = Doubt::none;
  /// The line itself, if it has boxes between bars and no blank, so that a blank may be a space.
  std::string drawing{};
  /// Whether its cells are apart, whether a label came before them, and whether a bar is at each end.
  bool is_spaced = false;
  bool is_labelled = false;
  bool is_barred = false;
  /// Whether it ends in kCandidatesNote.
  bool says_marks = false;

  /// Whether it is nine or more of `_`, apart, as a blank row of overlapping grids is written.
  bool is_spaced_blanks() const {
    return doubt == Doubt::stroke && is_spaced && cells.size() >= 9 && cells[0] == "_";
  }
};

/// The row on a line, if the line is one or nearly one. It has up to `widest` cells.
std::optional<Row> read_row(std::string_view line, std::size_t widest = 71);

/// A short cut for the commonest rows, which can be nothing else: nine cells with a digit among them,
/// together or a space apart. The line need not be folded.
std::optional<Row> read_plain_row(std::string_view line);

/// Whether the line is a row of a 9x9 grid, with nothing wrong.
bool is_row_of_nine(std::string_view line);

/// The line without the `>` of a quoted post, and a row of LaTeX as plain fields.
std::string_view without_markup(std::string_view line, std::string& scratch);

/// Whether a line that is not a row is part of a frame, rather than a title.
bool is_frame(std::string_view line);

}  // namespace pencilmark::read
