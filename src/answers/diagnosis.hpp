// Why a puzzle does not have exactly one solution, found by solving puzzles that differ from it a little.
#pragma once

#include <optional>

#include "pencilmark/check.hpp"
#include "rules/search.hpp"

namespace pencilmark::answers {

/// Other digits for one cell, in place of its given or its marks.
struct Change {
  int cell;
  variants::Mask digits;
};

/// A puzzle that is not unique, and the engine that searches it.
struct Draft {
  /// For pencil marks, those that are single are its givens.
  const variants::Puzzle& puzzle;
  /// For each cell its given, its pencil marks, or every digit.
  variants::Marks start;
  bool has_marks = false;
  /// `multiple`, `unsolvable` or `invalid`.
  Status status = Status::unsolvable;
  /// For `multiple`, any solution.
  variants::Grid witness{};
  core::Deadline deadline{};
  /// Up to `limit` solutions after each change alone, of which the first is kept.
  std::function<std::vector<variants::Found>(std::span<const Change> changes, std::uint64_t limit)> search{};
  /// How many changes the engine searches in the time of one.
  std::size_t width = 1;
};

Check diagnose(const Draft& draft);

/// The cells of any of them, ascending.
std::vector<int> conflicts_of(const std::vector<variants::Breach>& breaches);
/// "r1c1 r2c5, the thermometer at r1c1 r1c2".
std::string names_of(const variants::Clues& clues, const variants::Rules& rules);

Check unique_check();
Check timed_out_check();

}  // namespace pencilmark::answers
