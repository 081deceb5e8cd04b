// How far a puzzle is from a target, in tenths of a rating. At 0 it meets the target.
#pragma once

#include <optional>

#include "generate/target.hpp"
#include "logic/grade.hpp"

namespace pencilmark::generator {

struct Found {
  Generated generated;
  /// When judging needed it.
  std::optional<logic::Grade> grade;
};

struct Miss {
  int distance = 0;
  bool too_hard = false;
};

/// The part that the number of givens makes.
int clue_distance(const Target& target, const Puzzle& puzzle);

/// The rest, for which it grades the puzzle if the target needs that. While the search is `choosy`, a puzzle
/// asked for by technique alone must need nothing harder.
Miss grade_miss(const Target& target, Found& found, bool choosy, const core::Deadline& deadline);

}  // namespace pencilmark::generator
