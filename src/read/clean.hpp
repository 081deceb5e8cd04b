// The direct path, for 9x9 puzzles in the forms that programs write: lines, grids, and the rows of a table or
// of JSON Lines that are like one already read. The four passes read each of these alike, only more slowly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "read/entry.hpp"

namespace pencilmark::read {

/// Lines of JSON that differ only in values which cannot change how they are read.
struct JsonLayout {
  /// `givens` is the puzzle again, as its definition lists it.
  enum class Value : std::uint8_t { none, puzzle, givens, solution, number, short_text, text, no_words };
  /// Text that every line has, and the value after it.
  struct Piece {
    std::string text;
    Value value;
  };

  std::vector<Piece> pieces;
  std::shared_ptr<const Origin> origin;
};

/// From a line that gave `entry` from its member at `place`. Null unless it is one object, flat but for a
/// definition at its end.
std::shared_ptr<const JsonLayout> json_layout_of(std::string_view line, std::size_t place, const Entry& entry,
                                                 Context context);

struct CleanLayout {
  /// The forms that may come, outside a table.
  bool lines = true;
  bool grids = false;
  std::shared_ptr<const JsonLayout> json{};
  /// Whether a header has said what the fields are, and how many come before the cells.
  bool in_table = false;
  std::size_t column = 0;
  char delimiter = ',';
  /// Whether a separator and a short note may follow the cells.
  bool notes = true;
  /// Whether each record must show how its blanks were spelled. Only lines with one spelling are then clean.
  bool same_blank = false;
  /// What every record gets.
  std::shared_ptr<const Origin> origin{};
};

struct CleanRun {
  std::size_t records = 0;
  std::size_t lines = 0;
  std::size_t bytes = 0;
  /// Whether more text might let it go on.
  bool is_starved = false;
};

/// Adds up to `most` records from the start of `text`, whose first line is numbered `line`. A line or a grid
/// is taken only if another follows it, since rules or regions might.
CleanRun read_clean(std::string_view text, const CleanLayout& layout, std::uint64_t line, std::size_t most,
                    Batch& batch);

}  // namespace pencilmark::read
