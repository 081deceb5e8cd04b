#include "logic/patterns/als.hpp"

#include "logic/choose.hpp"
#include "logic/grids.hpp"

namespace pencilmark::logic {

template <typename G>
std::vector<AlmostLockedSetOn<G>> almost_locked_sets(const PositionOn<G>& position, int most_cells) {
  const G& grid = position.grid();
  most_cells = std::min(most_cells, grid.largest_set());
  std::array<std::vector<CellSetOn<G>>, 9> by_size;
  for (const CellId cell : position.cells_with_up_to(2)) by_size[1].push_back(CellSetOn<G>::of(cell));
  std::size_t count = by_size[1].size();
  for (UnitId unit{}; unit < std::ssize(grid.units_in_order()); ++unit) {
    const RowsOn<G> rows = digits_along(position, unit);
    const Mask eligible = rows_up_to(rows.data(), most_cells + 1, grid);
    for_each_choice<G>(rows.data(), eligible, most_cells + 1, [&](Mask slots, Mask digits) {
      const int size = G::size_of(slots);
      if (size < 2 || G::size_of(digits) != size + 1) return;
      const CellSetOn<G> cells = grid.cells_at(unit, slots);
      if (grid.unit_holding(cells) != unit) return;
      by_size[size].push_back(cells);
      ++count;
    });
  }
  std::vector<AlmostLockedSetOn<G>> sets;
  sets.reserve(count);
  for (const std::vector<CellSetOn<G>>& alike : by_size) {
    for (const CellSetOn<G>& cells : alike) {
      AlmostLockedSetOn<G>& set = sets.emplace_back();
      set.cells = cells;
      set.digits = position.digits_in(cells);
      for (const DigitId digit : Digits(set.digits)) {
        set.seen[digit] = grid.common_peers(cells & position.cells_with(digit)) & position.cells_with(digit);
      }
    }
  }
  return sets;
}

template std::vector<AlmostLockedSetOn<Classic>> almost_locked_sets(const PositionOn<Classic>&, int);
template std::vector<AlmostLockedSetOn<General>> almost_locked_sets(const PositionOn<General>&, int);

}  // namespace pencilmark::logic
