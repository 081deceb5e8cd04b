// An almost locked set is n cells of one unit that have n + 1 digits among them. It can do without any one of
// those digits, but then it holds all the others.
#pragma once

#include <vector>

#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {

template <typename G>
struct AlmostLockedSetOn {
  CellSetOn<G> cells{};
  Mask digits = 0;
  /// For each of its digits, the candidates that see all of the set's.
  std::array<CellSetOn<G>, G::kMostDigits> seen{};

  /// Without `from`, the set holds `to`.
  StrongLinkOn<G> link(const PositionOn<G>& position, DigitId from, DigitId to) const {
    return {{from, cells & position.cells_with(from)}, {to, cells & position.cells_with(to)}, kNoUnit, cells};
  }
};

/// Each set of up to `most_cells` cells once, smallest first.
template <typename G>
std::vector<AlmostLockedSetOn<G>> almost_locked_sets(const PositionOn<G>& position,
                                                     int most_cells = G::kMostDigits);

}  // namespace pencilmark::logic
