#pragma once

#include "pencilmark/puzzle.hpp"

namespace pencilmark::collect {

/// How long a puzzle with one solution holds out against trial and error at depth 1. It is 0 if singles
/// solve it, and rises with the rating of hard puzzles, at a hundredth of a rating's cost or less.
int toughness(const Puzzle& unique);

}  // namespace pencilmark::collect
