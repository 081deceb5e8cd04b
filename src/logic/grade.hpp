// Rating for callers inside the library that already know a puzzle to have exactly one solution.
#pragma once

#include <cstdint>
#include <vector>

#include "core/deadline.hpp"
#include "logic/catalog.hpp"
#include "logic/effort.hpp"
#include "pencilmark/logic.hpp"

namespace pencilmark::logic {

struct Limits {
  /// Grading stops at the first step that rates above this, and tries no technique that must.
  Tenths ceiling = kHighestRating;
  core::Deadline deadline{};
};

struct Grade {
  enum class Outcome : std::uint8_t { rated, above_ceiling, timeout };

  /// The other fields are complete only for `rated`. Otherwise `er` and `used` cover the steps taken.
  Outcome outcome = Outcome::rated;
  Tenths er = 0;
  Tenths ep = 0;
  Tenths ed = 0;
  int effort = 0;
  Level level = Level::easy;
  Technique hardest = Technique::last_cell;
  /// Every technique on the solution path.
  TechniqueSet used;
};

/// What `rate` gives, with no uniqueness check.
Grade grade(const Puzzle& unique, const Limits& limits = {});
/// Also gives the path's placements, from which effort is worked out.
Grade grade(const Position& unique, const Limits& limits, std::vector<Placement>& placements);

/// `grade(unique).level`, in microseconds: it never searches for a chain.
Level level_of(const Puzzle& unique);
Level level_of(const Position& unique);

/// The player's path as far as the ceiling. The ratings are that ladder's, and there is no effort or level.
Grade follow_player(const Puzzle& unique, const Limits& limits);

/// A `rated` Grade in the public form.
Rating to_rating(const Grade& grade);

Rating rate_unique(const Position& unique, const core::Deadline& deadline);

}  // namespace pencilmark::logic
