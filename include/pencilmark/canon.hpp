#pragma once

#include "pencilmark/puzzle.hpp"

namespace pencilmark {

/// The smallest puzzle, in row-major order with blanks first, that this one can be turned into by relabelling
/// digits, transposing, and reordering bands, stacks, and the lines within them. Two puzzles are equivalent
/// exactly when their canonical forms are equal. Any grid has one, whatever its solutions.
Puzzle canonical(const Puzzle& puzzle);

}  // namespace pencilmark
