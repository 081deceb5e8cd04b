// The levels of many puzzles, without the cost of their ratings.
#pragma once

#include <vector>

#include "pencilmark/logic.hpp"

namespace pencilmark {

/// Two fields of a Rating. The level is set only when the status is `unique`.
struct LevelRating {
  Status status = Status::unsolvable;
  Level level = Level::easy;
};

/// What `rate` gives for each record. A classic puzzle is left as soon as its level is known, which takes
/// microseconds even for the hardest. Progress is reported for the counting of solutions, which comes first.
std::vector<LevelRating> rate_level(const Batch& batch, const Options& options = {});

}  // namespace pencilmark
