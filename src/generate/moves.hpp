#pragma once

#include <vector>

#include "core/random.hpp"
#include "generate/orbits.hpp"
#include "pencilmark/collect.hpp"

namespace pencilmark::generator {

/// How a puzzle may be changed. The moves count orbits.
struct Change {
  Moves moves;
  /// Whether the orbits that are emptied must be those that are filled.
  bool in_place = false;
};

/// Up to `draws` puzzles, each the base with random orbits emptied and random digits given. No givens clash,
/// but few of the puzzles have one solution.
std::vector<Puzzle> random_moves(const Puzzle& base, const Orbits& orbits, Change change, int draws,
                                 core::Random& random);

}  // namespace pencilmark::generator
