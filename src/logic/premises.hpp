#pragma once

#include "logic/grids.hpp"

namespace pencilmark::logic {

/// The candidates that the move's reasoning reads. It holds wherever these are the same.
CandidateSet premises_of(const Move& move);
CandidateSetOn<General> premises_of(const General& grid, const MoveOn<General>& move);

}  // namespace pencilmark::logic
