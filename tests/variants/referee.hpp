// A plain checker of finished grids, and a textbook search that uses it. They take the public types as data,
// and share no code with the engine.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "pencilmark/variants.hpp"

namespace referee {

using pencilmark::variants::Grid;
using pencilmark::variants::Puzzle;
using pencilmark::variants::Rule;
using pencilmark::variants::Rules;

/// Whether a full grid obeys one rule. Some rules depend on the others in `rules`.
bool obeys(const Rules& rules, const Rule& rule, const Grid& grid);
/// Whether `grid` is full, keeps the givens and obeys every rule, those of rows, columns and regions too.
bool solves(const Puzzle& puzzle, const Grid& grid);

/// Every solution, ascending. It fills rows, columns and regions, and judges the rest only on full grids, so
/// it gives up when there are more than `most_fillings` of those.
std::optional<std::vector<Grid>> solutions(const Puzzle& puzzle, std::size_t most_fillings);

/// Whether naked and hidden singles fill the grid. It knows the rules of `variant_named`, on a single grid.
bool is_easy(const Puzzle& puzzle);

}  // namespace referee
