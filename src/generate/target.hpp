// A Request that is not known to be impossible, with its ranges narrowed to what its parts allow together.
#pragma once

#include <string>

#include "core/random.hpp"
#include "generate/thinning.hpp"
#include "logic/catalog.hpp"

namespace pencilmark::generator {

/// A PuzzleSearch reaches a rating of 9.2 in a second or so, and this only after several.
inline constexpr logic::Tenths kToughRating = 93;

struct Range {
  int lowest;
  int highest;

  /// How far outside the value lies.
  int miss(int value) const { return std::max({0, lowest - value, value - highest}); }
};

struct Target {
  /// The Error says why no puzzle can meet the request.
  static Result<Target> of(const Request& request);

  Request request;
  Orbits orbits;
  Range clues;
  /// In tenths.
  Range ratings;
  /// Whether a puzzle has to be rated to be judged.
  bool graded;
  /// The request's seed with all else that it asks mixed in, so that different requests share no grids.
  std::uint64_t seed = 0;
  /// The one whose path must use the request's technique.
  Ladder ladder = Ladder::se;
  /// If it is tough, about the least rating that its puzzles have.
  logic::Tenths tough_rating = 0;

  /// Whether its puzzles are so hard that only a Climb led by toughness finds them soon.
  bool tough() const { return tough_rating > 0; }
  /// The fewest givens to leave in a puzzle.
  int usual_floor(core::Random& random) const;
  /// With its orbits in a random order.
  TrialPuzzle trial_of(const Generated& unique, int floor, core::Random& random) const;
};

}  // namespace pencilmark::generator
