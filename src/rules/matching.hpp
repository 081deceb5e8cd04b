// Subsets of every size, found by matching. Neither search can see a large one in reasonable time.
#pragma once

#include "rules/board.hpp"

namespace pencilmark::variants {

/// Removes each candidate that is in no filling of one of its units, and propagates, until none is left.
/// False on a contradiction.
bool match_units(Board& board);

}  // namespace pencilmark::variants
