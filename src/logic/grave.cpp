// The bivalue universal grave. If every blank had two candidates and every digit two places in each unit, the
// solutions would come in pairs. So in a puzzle with one solution, some candidate beyond that pattern is
// true.
#include <optional>

#include "logic/choose.hpp"
#include "logic/move.hpp"

namespace pencilmark::logic {
namespace {

/// The extra digits of each cell.
using Extras = std::array<Mask, kCellCount>;

/// The candidates whose removal leaves a grave. Each must be the only suspect in one of its units.
std::optional<Extras> find_extras(const Position& position) {
  const CellSet crowded = position.blanks() - position.cells_with_up_to(2);
  Extras extras{};
  std::array<CellSet, 9> left{};
  for (DigitId digit{}; digit < 9; ++digit) {
    left[digit] = position.cells_with(digit);
    for (UnitId unit{}; unit < core::kUnitCount; ++unit) {
      const int count = size_of(position.places(unit, digit));
      if (count == 0 || count == 2) continue;
      const CellSet suspects = position.cells_with(digit) & kUnitCells[unit] & crowded;
      if (suspects.empty()) return std::nullopt;
      if (suspects.several()) continue;
      extras[suspects.first()] |= bit(digit);
      left[digit] = left[digit] - suspects;
    }
    for (const CellSet unit : kUnitCells) {
      const CellSet places = left[digit] & unit;
      if (!places.empty() && places.size() != 2) return std::nullopt;
    }
  }
  for (const CellId cell : crowded) {
    if (size_of(position.digits(cell) & ~extras[cell]) != 2) return std::nullopt;
  }
  return extras;
}

/// Type 4: two cells with extras share a digit that must be in one of them; the other takes an extra.
bool offer_lock(const Search& search, Move grave, const Extras& extras, UnitId unit) {
  Mask shared = kAllNine & ~grave.key_digits;
  for (const CellId cell : grave.key_cells) shared &= search.position.digits(cell);
  if (grave.key_cells.size() != 2 || !single(shared)) return false;
  grave.type = 4;
  grave.rating += 1;
  grave.units = bit(unit);
  grave.subset_digits = shared;
  for (const CellId cell : grave.key_cells) {
    grave.removed.add_present(search.position, CellSet::of(cell), ~shared & ~extras[cell]);
  }
  return search.offer(grave);
}

/// Type 3: the cells with extras act as one cell holding just those extras, in a naked subset.
bool offer_grave_subsets(const Search& search, const Move& grave, UnitId unit) {
  const auto rows = digits_along(search.position, unit);
  const Mask others = kAllNine & ~slots_of(unit, grave.key_cells);
  for (int size = 2; size <= 6; ++size) {
    auto visit = [&](Mask slots, Mask digits) {
      if ((grave.key_digits & ~digits) != 0) return false;
      Move move = grave;
      move.type = 3;
      move.rating += size;
      move.units = bit(unit);
      move.subset_cells = cells_at(unit, slots);
      move.subset_digits = digits;
      move.removed.add_present(search.position, cells_at(unit, others & ~slots), digits);
      return search.offer(move);
    };
    if (any_choice(rows.data(), rows_up_to(rows.data(), size) & others, size - 1, size, visit)) return true;
  }
  return false;
}

}  // namespace

bool find_graves(const Search& search) {
  const Position& position = search.position;
  const std::optional<Extras> extras = find_extras(position);
  if (!extras) return false;
  Move grave = move_of(Technique::bivalue_universal_grave);
  for (const CellId cell : position.blanks()) {
    if ((*extras)[cell] != 0) grave.key_cells.add(cell);
    grave.key_digits |= (*extras)[cell];
  }
  if (grave.key_cells.empty()) return false;
  grave.cells = grave.key_cells;
  grave.digits = grave.key_digits;

  if (grave.key_cells.single()) {
    grave.type = 1;
    grave.removed.add_present(position, grave.key_cells, ~grave.key_digits);
    return search.offer(grave);
  }
  if (single(grave.key_digits)) {
    Move move = grave;
    move.type = 2;
    move.rating += 1;
    move.removed.add_present(position, common_peers(grave.key_cells), grave.key_digits);
    if (search.offer(move)) return true;
  }
  const auto& units = kUnitsAround[grave.key_cells.first()];
  const auto holds_all = [&](UnitId unit) { return (grave.key_cells - kUnitCells[unit]).empty(); };
  const auto shared = std::find_if(units.begin(), units.end(), holds_all);
  if (shared != units.end() && offer_lock(search, grave, *extras, *shared)) return true;
  return several(grave.key_digits) && std::any_of(units.begin(), units.end(), [&](UnitId unit) {
           return holds_all(unit) && offer_grave_subsets(search, grave, unit);
         });
}

}  // namespace pencilmark::logic
