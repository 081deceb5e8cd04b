// Telling someone who has copied or set a puzzle what is wrong with it.
#pragma once

#include <string>
#include <vector>

#include "pencilmark/solve.hpp"

namespace pencilmark {

/// Another digit for a given.
struct Repair {
  int cell = 0;
  Digit digit = 0;

  constexpr bool operator==(const Repair&) const = default;
};

/// Cells are in ascending order. It may gain members.
struct Check {
  Status status = Status::unsolvable;
  /// All of it in one line, which starts "unique", "multiple", "no solution", "invalid" or "timeout".
  std::string text{};
  /// The cells that repeat a digit in a house, or break a rule.
  std::vector<int> conflicts{};
  /// With no solution: each cell whose given, or whose marks, alone stand in the way of one.
  std::vector<int> suspects{};
  /// With several solutions: the cells that are not the same in all of them.
  std::vector<int> ambiguous{};
  /// Every change of one given that makes the puzzle unique, the likeliest slip first. None for pencil marks,
  /// nor for several solutions of more than 81 cells.
  std::vector<Repair> repairs{};
  /// With no solution, up to 9 digits: each rule, by its index, without which there is a solution.
  std::vector<std::size_t> suspect_rules{};
};

Check check(const Puzzle& puzzle, const Options& options = {});
Check check(const Candidates& candidates, const Options& options = {});
/// One Check for each record, in order.
std::vector<Check> check(const Batch& batch, const Options& options = {});

}  // namespace pencilmark
