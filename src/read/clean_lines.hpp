// The vector path: lines that hold a run of 81 characters of `1` to `9`, `0` and `.`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "pencilmark/batch.hpp"

namespace pencilmark::text {

/// Where on a clean line the cells are.
struct CleanLayout {
  /// How many fields come first, each ended by `delimiter`.
  std::size_t column = 0;
  char delimiter = ',';
  /// Whether a separator and a short note may follow the cells.
  bool notes = true;
  /// Whether a header has said what the note is.
  bool in_table = false;
  /// Whether each record must show how its blanks were spelled. Only lines with one spelling are then clean.
  bool same_blank = false;
  /// What every record gets.
  std::shared_ptr<const Origin> origin{};
};

struct CleanRun {
  std::size_t lines = 0;
  std::size_t bytes = 0;
};

/// Adds a record for each clean line at the start of `text`, up to `most`. `line` numbers the first.
/// A clean line ends in LF or CRLF. The detector reads each of them alike, only more slowly.
CleanRun read_clean_lines(std::string_view text, const CleanLayout& layout, std::uint64_t line,
                          std::size_t most, Batch& batch);

}  // namespace pencilmark::text
