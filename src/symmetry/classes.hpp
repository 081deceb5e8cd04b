// Names for classes of equivalent puzzles, and of equivalent solutions.
//
// Equivalents always get the same key. Plain grids with no canonical form are told apart only by properties
// that no move changes, so on rare occasions two of their classes share a key.
#pragma once

#include <array>
#include <cstdint>

#include "pencilmark/variants.hpp"

namespace pencilmark::symmetry {

using ClassKey = std::array<std::uint64_t, 2>;

/// The same for all that a shuffle can make of the puzzle.
ClassKey class_of(const variants::Rules& rules, variants::GridView givens);

/// For a grid with each digit once in every house. Rules play no part, so a killer's solution may be of one
/// class with a classic puzzle's, or with a jigsaw's.
ClassKey class_of_solution(const variants::Geometry& geometry, variants::GridView solution);

/// Of the puzzle just as it stands, whatever the order of its rules.
ClassKey key_of(const variants::Rules& rules, variants::GridView givens);

}  // namespace pencilmark::symmetry
