// core::Random regions and cages.
#pragma once

#include "core/random.hpp"
#include "rules/cells.hpp"

namespace pencilmark::variants {

/// The numbers below `count`.
Cells shuffled(int count, core::Random& random);

/// Makes connected regions irregular by up to `trades` trades of two cells that hold the same digit in
/// `grid`, which may be blank.
std::vector<int> jumbled(std::vector<int> regions, const Grid& grid, int size, int trades,
                         core::Random& random);

/// Connected cages of up to `largest` different digits, which cover the grid.
std::vector<Cells> random_cages(const Grid& solution, int size, int largest, core::Random& random);

/// Cuts up one of the largest cages that have a cell of `open`. Such a cage must have at least two cells.
void cut_a_cage(std::vector<Cells>& cages, const Cells& open, int size, core::Random& random);

/// If `cell` is a cage by itself, the ways for it to join a neighbour's cage, or to take that neighbour.
std::vector<std::vector<Cells>> ways_to_join(const std::vector<Cells>& cages, int cell, const Grid& solution,
                                             int size, int largest);

}  // namespace pencilmark::variants
