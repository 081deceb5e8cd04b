// Puzzles with fewer clues.
#pragma once

#include "rules/model.hpp"

namespace pencilmark::variants {

Rules without_rule(const Rules& rules, std::size_t index);

/// The cells that are given in `before`, and not in `after`.
Cells blanked_cells(const Grid& before, const Grid& after);

/// In breaking.cpp: a propagator that lets a solution of the premise's rules stand only if it breaks the
/// conclusion's. Null if the premise makes every demand that the conclusion does. Both models are plain, and
/// the conclusion must outlive it.
std::unique_ptr<Propagator> breaking(const Model& premise, const Model& conclusion);

}  // namespace pencilmark::variants
