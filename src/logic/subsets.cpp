// Subsets and fish are one idea. If n groups have all their candidates within n slots, they use those slots
// up. For a naked subset the groups are cells and the slots digits; for a hidden subset, the reverse; for a
// fish the groups are one digit's lines and the slots the crossing lines.
#include <algorithm>
#include <tuple>
#include <vector>

#include "logic/choose.hpp"
#include "logic/grids.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;
// By size, from two.
constexpr std::array kDirectHidden = {T::direct_hidden_pair, T::direct_hidden_triple};
constexpr std::array kHidden = {T::hidden_pair, T::hidden_triple, T::hidden_quad};
constexpr std::array kNaked = {T::naked_pair, T::naked_triple, T::naked_quad};
constexpr std::array kFish = {T::x_wing, T::swordfish, T::jellyfish};

/// Calls `visit(chosen, slots)` for each `size` rows that lie within `size` slots. With `shared`, other rows
/// must use those slots too.
template <typename G, typename Visit>
bool any_subset(const G& grid, const typename G::Row* rows, int size, Visit visit, bool shared = true) {
  const Mask eligible = rows_up_to(rows, size, grid);
  if (G::size_of(eligible) < size) return false;
  auto if_shared = [&](Mask chosen, Mask slots) {
    Mask others = 0;
    for (int row = 0; row < grid.size(); ++row) others |= (chosen & bit(row)) != 0 ? 0 : rows[row];
    return (!shared || (others & slots) != 0) && visit(chosen, slots);
  };
  return any_choice<G>(rows, eligible, size, size, if_shared);
}

template <typename G>
MoveOn<G> subset(const G& grid, Technique technique, UnitId unit, Mask slots, Mask digits) {
  MoveOn<G> move = move_of<G>(technique);
  move.cells = grid.cells_at(unit, slots);
  move.digits = digits;
  move.units = G::only(unit);
  return move;
}

struct Fish {
  Mask lines;
  DigitId digit;
  Mask crossing;
};

template <typename G>
MoveOn<G> fish_move(Technique technique, const PositionOn<G>& position, int square, UnitType type,
                    const Fish& fish) {
  const G& grid = position.grid();
  MoveOn<G> move = move_of<G>(technique);
  move.digits = bit(fish.digit);
  move.units = lines_at(grid, square, type, fish.lines);
  move.cover = lines_at(grid, square, across(type), fish.crossing);
  for (const UnitId line : G::each(move.units))
    move.cells |= grid.cells_of(line) & position.cells_with(fish.digit);
  for (const UnitId line : G::each(move.cover))
    move.removed.add_present(position, grid.cells_of(line) - move.cells, move.digits);
  return move;
}

template <int kSize, typename G>
bool find_fish_in(const SearchOn<G>& search, int square, UnitType type) {
  const PositionOn<G>& position = search.position;
  const G& grid = position.grid();
  std::vector<Fish> found;
  for (DigitId digit{}; digit < grid.size(); ++digit) {
    if (search.skip_complements && position.missing(digit) < 2 * kSize) continue;
    RowsOn<G> rows{};
    for (int line = 0; line < grid.size(); ++line)
      rows[line] = static_cast<typename G::Row>(position.places(grid.line(square, type, line), digit));
    any_subset(grid, rows.data(), kSize, [&](Mask lines, Mask crossing) {
      found.push_back({lines, digit, crossing});
      return false;
    });
  }
  std::sort(found.begin(), found.end(), [](const Fish& a, const Fish& b) {
    return std::tie(a.lines, a.digit) < std::tie(b.lines, b.digit);
  });
  return std::any_of(found.begin(), found.end(), [&](const Fish& fish) {
    return search.visit(fish_move(kFish[kSize - 2], position, square, type, fish));
  });
}

}  // namespace

template <int kSize>
bool find_direct_hidden_subsets(const Search& search) {
  const Position& position = search.position;
  return std::any_of(kUnitsInOrder.begin(), kUnitsInOrder.end(), [&](UnitId unit) {
    if (position.blanks_in(unit) <= kSize) return false;
    return any_subset(kClassic, position.places_in(unit), kSize, [&](Mask digits, Mask slots) {
      for (const DigitId digit : Digits(kAllNine & ~digits)) {
        const Mask places = position.places(unit, digit);
        if (!several(places) || !single(places & ~slots)) continue;
        Move move = subset(kClassic, kDirectHidden[kSize - 2], unit, slots, digits);
        move.placed = kMembers[group_at(unit, digit)][lowest(places & ~slots)];
        return search.visit(move);
      }
      return false;
    });
  });
}

template <int kSize, typename G>
bool find_hidden_subsets(const SearchOn<G>& search) {
  const PositionOn<G>& position = search.position;
  const G& grid = position.grid();
  return std::ranges::any_of(grid.houses_in_order(), [&](UnitId unit) {
    if (search.skip_complements && position.blanks_in(unit) <= 2 * kSize) return false;
    return any_subset(grid, position.places_in(unit), kSize, [&](Mask digits, Mask slots) {
      MoveOn<G> move = subset(grid, kHidden[kSize - 2], unit, slots, digits);
      move.removed.add_present(position, move.cells, ~digits);
      return search.visit(move);
    });
  });
}

/// Where there are rules, a cell outside the unit may see the whole subset.
template <int kSize, typename G>
bool find_naked_subsets(const SearchOn<G>& search) {
  const PositionOn<G>& position = search.position;
  const G& grid = position.grid();
  return std::ranges::any_of(grid.units_in_order(), [&](UnitId unit) {
    if (!G::kHasRules && search.skip_complements && position.blanks_in(unit) < 2 * kSize) return false;
    const auto offer = [&](Mask slots, Mask digits) {
      MoveOn<G> move = subset(grid, kNaked[kSize - 2], unit, slots, digits);
      move.removed.add_present(position, grid.rest_of(unit, move.cells), digits);
      return G::kHasRules ? search.offer(move) : search.visit(move);
    };
    return grid.length(unit) >= kSize &&
           any_subset(grid, digits_along(position, unit).data(), kSize, offer, !G::kHasRules);
  });
}

template <int kSize, typename G>
bool find_fish(const SearchOn<G>& search) {
  for (int square = 0; square < search.position.grid().square_count(); ++square) {
    for (const UnitType type : {UnitType::column, UnitType::row}) {
      if (find_fish_in<kSize>(search, square, type)) return true;
    }
  }
  return false;
}

template bool find_direct_hidden_subsets<2>(const Search&);
template bool find_direct_hidden_subsets<3>(const Search&);
PENCILMARK_FINDER_OF(find_hidden_subsets, 2);
PENCILMARK_FINDER_OF(find_hidden_subsets, 3);
PENCILMARK_FINDER_OF(find_hidden_subsets, 4);
PENCILMARK_FINDER_OF(find_naked_subsets, 2);
PENCILMARK_FINDER_OF(find_naked_subsets, 3);
PENCILMARK_FINDER_OF(find_naked_subsets, 4);
PENCILMARK_FINDER_OF(find_fish, 2);
PENCILMARK_FINDER_OF(find_fish, 3);
PENCILMARK_FINDER_OF(find_fish, 4);

}  // namespace pencilmark::logic
