// Patterns of cells that have the same two candidates. In a W-wing, two such cells cannot both be x, as that
// would leave some unit no place for it, so one of them is y. In a remote pair, each cell of a chain sees the
// next, so their digits alternate, and two of them an odd number of steps apart hold both digits.
#include "logic/grids.hpp"
#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {
namespace {

/// The cells that have just these two digits.
template <typename G>
CellSetOn<G> cells_with_pair(const PositionOn<G>& position, CellSetOn<G> pairs, Mask pair) {
  return pairs & position.cells_with(lowest_digit(pair)) &
         position.cells_with(lowest_digit(pair & (pair - 1)));
}

/// If the cell is not `from`, it is its other digit.
template <typename G>
StrongLinkOn<G> within(const PositionOn<G>& position, CellId cell, DigitId from) {
  const CellSetOn<G> own = CellSetOn<G>::of(cell);
  return {{from, own}, {lowest_digit(position.digits(cell) & ~bit(from)), own}, kNoUnit, own};
}

template <typename G>
bool offer_w_wings(const SearchOn<G>& search, CellId first, CellId second, DigitId x) {
  const G& grid = search.position.grid();
  const PositionOn<G>& position = search.position;
  const StrongLinkOn<G> start = within(position, first, x).reversed();
  if ((grid.peers(first) & grid.peers(second) & position.cells_with(start.from.digit)).empty()) return false;
  for (UnitId unit{}; unit < grid.house_count(); ++unit) {
    if (G::size_of(position.places(unit, x)) != 2) continue;
    const CellSetOn<G> places = position.cells_with(x) & grid.cells_of(unit);
    if (places.contains(first) || places.contains(second)) continue;
    for (const CellId near : places& grid.peers(first)) {
      const CellSetOn<G> far = places - CellSetOn<G>::of(near);
      if ((far & grid.peers(second)).empty()) continue;
      const std::array links = {start, StrongLinkOn<G>{{x, CellSetOn<G>::of(near)}, {x, far}, unit},
                                within(position, second, x)};
      if (offer_chain(search, Technique::w_wing, links)) return true;
    }
  }
  return false;
}

/// `before` leads from `end` back to the start, whose entry is kNoCell.
template <typename G>
bool offer_remote_pair(const SearchOn<G>& search, CellId end, const std::vector<CellId>& before) {
  const G& grid = search.position.grid();
  const PositionOn<G>& position = search.position;
  MoveOn<G> move = move_of<G>(Technique::remote_pair);
  move.digits = position.digits(end);
  FigureOn<G> figure = {Form::chain};
  std::array<CellSetOn<G>, 2> seen_by_parity{};
  DigitId digit = lowest_digit(move.digits);
  for (CellId cell = end; cell != kNoCell; cell = before[cell]) {
    seen_by_parity[figure.links.size() % 2] |= grid.peers(cell);
    figure.links.push_back(within(position, cell, digit));
    digit = figure.links.back().to.digit;
    move.cells.add(cell);
  }
  move.removed.add_present(position, (seen_by_parity[0] & seen_by_parity[1]) - move.cells, move.digits);
  move.figure = std::make_shared<FigureOn<G>>(std::move(figure));
  return search.offer(move);
}

/// Breadth first, so that each chain is the shortest between its ends.
template <typename G>
bool offer_remote_pairs(const SearchOn<G>& search, CellId start, CellSetOn<G> alike) {
  const G& grid = search.position.grid();
  std::vector<CellId> before(grid.cell_count());
  before[start] = kNoCell;
  CellSetOn<G> frontier = CellSetOn<G>::of(start);
  for (int length = 2; !frontier.empty(); ++length) {
    alike = alike - frontier;
    CellSetOn<G> next;
    for (const CellId cell : frontier) {
      for (const CellId peer : (alike & grid.peers(cell)) - next) before[peer] = cell;
      next |= alike & grid.peers(cell);
    }
    frontier = next;
    if (length < 4 || length % 2 != 0) continue;
    for (const CellId end : frontier) {
      if (end < start && offer_remote_pair(search, end, before)) return true;
    }
  }
  return false;
}

}  // namespace

template <typename G>
bool find_w_wings(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  const CellSetOn<G> pairs = search.position.cells_with_up_to(2);
  for (const CellId first : pairs) {
    const Mask pair = search.position.digits(first);
    for (const CellId second : cells_with_pair(search.position, pairs, pair) - grid.peers(first)) {
      for (const DigitId x : Digits(pair)) {
        if (second > first && offer_w_wings(search, first, second, x)) return true;
      }
    }
  }
  return false;
}

template <typename G>
bool find_remote_pairs(const SearchOn<G>& search) {
  const CellSetOn<G> pairs = search.position.cells_with_up_to(2);
  for (const CellId start : pairs) {
    const CellSetOn<G> alike = cells_with_pair(search.position, pairs, search.position.digits(start));
    if (alike.size() >= 4 && offer_remote_pairs(search, start, alike)) return true;
  }
  return false;
}

PENCILMARK_FINDER(find_w_wings);
PENCILMARK_FINDER(find_remote_pairs);

}  // namespace pencilmark::logic
