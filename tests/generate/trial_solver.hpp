// Counts the solutions of puzzles with few givens, which the referee's own search cannot. It shares no code
// with the engine: it prunes by bounds, and leaves the last word on a full grid to the referee.
#pragma once

#include "variants/referee.hpp"

namespace referee {

/// Up to two of them.
std::vector<Grid> first_solutions(const Puzzle& puzzle);

}  // namespace referee
