#pragma once

#include <optional>

#include "pencilmark/puzzle.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark {

/// The smallest puzzle, in row-major order with blanks first, that this one can be turned into by relabelling
/// digits, transposing, and reordering bands, stacks, and the lines within them. Two puzzles are equivalent
/// exactly when their canonical forms are equal. Any grid has one, whatever its solutions.
Puzzle canonical(const Puzzle& puzzle);

namespace variants {

/// Whether it is one 4x4, 6x6 or 9x9 grid with boxes and no further rule.
bool has_canonical(const Rules& rules);

/// The same for any puzzle that has one. A 6x6 is not transposed, which would change the shape of its boxes.
std::optional<Grid> canonical(const Rules& rules, GridView givens);
inline std::optional<Grid> canonical(const Puzzle& puzzle) {
  return canonical(puzzle.rules(), puzzle.givens());
}

}  // namespace variants
}  // namespace pencilmark
