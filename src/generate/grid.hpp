#pragma once

#include "core/random.hpp"
#include "pencilmark/puzzle.hpp"

namespace pencilmark::generator {

/// A full grid, built from nothing. Any valid grid can come out.
Puzzle random_grid(core::Random& random);

}  // namespace pencilmark::generator
