// Singles: a group that is down to one candidate must take it.
#include "logic/grids.hpp"

namespace pencilmark::logic {
namespace {

constexpr Tenths kHiddenSingleInLine = 15;

template <typename G>
int last_in(const PositionOn<G>& position, CellId cell) {
  return G::candidate_at(cell, lowest_digit(position.digits(cell)));
}

}  // namespace

template <typename G>
bool find_last_cells(const SearchOn<G>& search) {
  const PositionOn<G>& position = search.position;
  return position.any_nearly_full([&](UnitId unit) {
    const CellId cell = (position.blanks() & position.grid().cells_of(unit)).first();
    return search.visit(placing<G>(Technique::last_cell, last_in(position, cell), unit));
  });
}

template <typename G>
bool find_hidden_singles(const SearchOn<G>& search) {
  return search.position.any_lone_place([&](UnitId unit, int candidate) {
    MoveOn<G> move = placing<G>(Technique::hidden_single, candidate, unit);
    if (search.position.grid().type_of(unit) != UnitType::box) move.rating = kHiddenSingleInLine;
    return search.visit(move);
  });
}

template <typename G>
bool find_naked_singles(const SearchOn<G>& search) {
  return search.position.any_lone_cell([&](CellId cell) {
    return search.visit(placing<G>(Technique::naked_single, last_in(search.position, cell), kNoUnit));
  });
}

PENCILMARK_FINDER(find_last_cells);
PENCILMARK_FINDER(find_hidden_singles);
PENCILMARK_FINDER(find_naked_singles);

}  // namespace pencilmark::logic
