#pragma once

#include "pencilmark/puzzle.hpp"

namespace pencilmark::canon {

/// `canonical` for a grid with no blank and no clash.
Puzzle smallest_full_grid(const Puzzle& grid);

}  // namespace pencilmark::canon
