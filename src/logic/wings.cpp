// Wings: a pivot xy (or xyz) sees two pincers xz and yz. Whichever digit the pivot takes, one of these cells
// is z, so a cell that sees all that could be is not z.
#include "logic/grids.hpp"

namespace pencilmark::logic {
namespace {

/// The pairs in sight that lack just one of the pivot's digits, or none if no two of them can make a wing.
template <typename G>
CellSetOn<G> pincers_of(const PositionOn<G>& position, CellId pivot, const CellSetOn<G>& pairs) {
  const Mask own = position.digits(pivot);
  const Mask later = own & (own - 1);
  const CellSetOn<G> near = pairs & position.grid().peers(pivot);
  const CellSetOn<G> x = near & position.cells_with(lowest_digit(own));
  const CellSetOn<G> y = near & position.cells_with(lowest_digit(later));
  if (several(later)) {
    const CellSetOn<G> z = near & position.cells_with(lowest_digit(later & (later - 1)));
    return (x & y) | (x & z) | (y & z);
  }
  if ((x - y).empty() || (y - x).empty()) return {};
  return (position.digits_in(x - y) & position.digits_in(y - x)) != 0 ? (x - y) | (y - x) : CellSetOn<G>();
}

template <typename G>
bool find_wings(const SearchOn<G>& search, Technique technique, CellSetOn<G> pivots, CellSetOn<G> pairs) {
  const G& grid = search.position.grid();
  const PositionOn<G>& position = search.position;
  for (const CellId pivot : pivots) {
    const CellSetOn<G> pincers = pincers_of(position, pivot, pairs);
    if (!pincers.several()) continue;
    const Mask own = position.digits(pivot);
    const bool stop = grid.any_around(pivot, pincers, [&](CellId first) {
      return grid.any_around(pivot, pincers, [&](CellId second) {
        const Mask shared = position.digits(first) & position.digits(second);
        const Mask all = position.digits(first) | position.digits(second);
        if (!single(shared) || (own | shared) != all) return false;
        CellSetOn<G> holders = CellSetOn<G>::of(first) | CellSetOn<G>::of(second);
        if ((own & shared) != 0) holders.add(pivot);
        const CellSetOn<G> victims = grid.common_peers(holders) & position.cells_with(lowest_digit(shared));
        if (victims.empty()) return false;
        MoveOn<G> move = move_of<G>(technique);
        move.removed.add(victims, lowest_digit(shared));
        move.key_cells = CellSetOn<G>::of(pivot);
        move.key_digits = shared;
        move.cells = holders | move.key_cells;
        move.digits = all;
        return search.visit(move);
      });
    });
    if (stop) return true;
  }
  return false;
}

}  // namespace

template <typename G>
bool find_xy_wings(const SearchOn<G>& search) {
  const CellSetOn<G> pairs = search.position.cells_with_up_to(2);
  return find_wings(search, Technique::xy_wing, pairs, pairs);
}

template <typename G>
bool find_xyz_wings(const SearchOn<G>& search) {
  const CellSetOn<G> pairs = search.position.cells_with_up_to(2);
  return find_wings(search, Technique::xyz_wing, search.position.cells_with_up_to(3) - pairs, pairs);
}

PENCILMARK_FINDER(find_xy_wings);
PENCILMARK_FINDER(find_xyz_wings);

}  // namespace pencilmark::logic
