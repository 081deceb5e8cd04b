// Moves as the public sees them. Rating never comes here.
#pragma once

#include "logic/move.hpp"
#include "pencilmark/logic.hpp"

namespace pencilmark::logic {

/// `position` is the one that the move was found in, by a Path that was explaining.
Step describe(const Position& position, const Move& move);

/// Sets the step's pattern, links and words.
void describe_chain(const Position& position, const Proof& proof, Step& step);

constexpr Candidate to_public(int candidate) { return {cell_of(candidate), digit_of(candidate) + 1}; }

}  // namespace pencilmark::logic
