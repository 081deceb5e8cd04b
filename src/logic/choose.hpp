// The one routine behind subsets, fish, and the subsets that loops and graves borrow.
#pragma once

#include <cstdint>

#include "logic/position.hpp"

namespace pencilmark::logic {

/// Calls `visit(chosen, joined)` until it is true, for each way to choose `count` of the rows in `eligible`
/// whose union with `joined` has exactly `size` bits. The choices come in ascending order as masks.
template <typename G = Classic, typename Visit>
bool any_choice(const typename G::Row* rows, Mask eligible, int count, int size, Visit& visit,
                Mask joined = 0, Mask chosen = 0) {
  if (count == 0) return G::size_of(joined) == size && visit(chosen, joined);
  Mask highest = eligible;
  for (int skipped = 1; skipped < count; ++skipped) highest &= highest - 1;
  for (const int row : Bits(highest)) {
    const Mask wider = joined | rows[row];
    if (G::size_of(wider) <= size &&
        any_choice<G>(rows, eligible & (bit(row) - 1), count - 1, size, visit, wider, chosen | bit(row))) {
      return true;
    }
  }
  return false;
}

/// Calls `visit(chosen, joined)` for each choice of the rows in `eligible` whose union has up to `most` bits,
/// in ascending order as masks.
template <typename G, typename Visit>
void for_each_choice(const typename G::Row* rows, Mask eligible, int most, const Visit& visit,
                     Mask joined = 0, Mask chosen = 0) {
  for (const int row : Bits(eligible)) {
    const Mask wider = joined | rows[row];
    if (G::size_of(wider) > most) continue;
    visit(chosen | bit(row), wider);
    if (const Mask lower = eligible & (bit(row) - 1); lower != 0)
      for_each_choice<G>(rows, lower, most, visit, wider, chosen | bit(row));
  }
}

/// Those of the rows, one for each digit of the grid, that have from two to `most` bits.
template <typename G = Classic>
Mask rows_up_to(const typename G::Row* rows, int most, const G& grid = kClassic) {
  Mask eligible = 0;
  for (int row = 0; row < grid.size(); ++row) {
    eligible |= static_cast<Mask>(static_cast<unsigned>(G::size_of(rows[row]) - 2) <= most - 2U) << row;
  }
  return eligible;
}

template <typename G>
using RowsOn = std::array<typename G::Row, G::kMostDigits>;

/// The candidates of each cell of a unit.
template <typename G>
RowsOn<G> digits_along(const PositionOn<G>& position, UnitId unit) {
  RowsOn<G> rows{};
  for (int slot = 0; slot < position.grid().length(unit); ++slot) {
    rows[slot] = static_cast<typename G::Row>(position.digits(position.grid().cell_at(unit, slot)));
  }
  return rows;
}

}  // namespace pencilmark::logic
