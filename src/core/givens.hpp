// What the givens say, with no search.
#pragma once

#include <string>

#include "pencilmark/puzzle.hpp"

namespace pencilmark::core {

/// Whether a digit is given twice in a row, column or box.
bool has_clash(const Puzzle& puzzle);

/// "row 1", "column 9", "box 5".
std::string unit_name(int unit);

/// Each given alone in its cell, and every digit in each blank.
Candidates as_candidates(const Puzzle& puzzle);

/// The cells that have one candidate, as givens.
Puzzle singles_of(const Candidates& candidates);

/// Whether the marks rule out nothing but what their single candidates do, so that both have the same
/// solutions.
bool follows_from_givens(const Candidates& candidates);

}  // namespace pencilmark::core
