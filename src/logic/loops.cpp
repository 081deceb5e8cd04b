// Unique rectangles and loops. Take cells that can all hold the same two digits, with two of them or none in
// every unit. If they held only those digits, the two could be swapped for a second solution. So in a puzzle
// with one solution, some cell of the loop takes one of its extra candidates.
#include "logic/choose.hpp"
#include "logic/move.hpp"

namespace pencilmark::logic {
namespace {

Move loop_move(const Position& position, CellSet loop, Mask pair) {
  const int length = loop.size();
  Move move = move_of(length == 4 ? Technique::unique_rectangle : Technique::unique_loop);
  if (length > 6) move.rating += length == 8 ? 1 : 4;
  move.cells = loop;
  move.digits = pair;
  for (const CellId cell : loop) {
    if (position.digits(cell) == pair) continue;
    move.key_cells.add(cell);
    move.key_digits |= position.digits(cell) & ~pair;
  }
  return move;
}

/// Type 3: the two cells with extras act as one cell holding just those extras, in a naked subset.
bool offer_naked(const Search& search, const Move& loop, UnitId unit, int size) {
  const Position& position = search.position;
  const auto rows = digits_along(position, unit);
  const Mask ends = slots_of(unit, loop.key_cells);
  Mask in_both = loop.key_digits;
  for (const int slot : Bits(ends)) in_both &= rows[slot];
  auto visit = [&](Mask slots, Mask digits) {
    Mask covered = in_both;
    for (const int slot : Bits(slots)) covered |= rows[slot];
    if (covered != digits) return false;
    Move move = loop;
    move.rating += size - 1;
    move.subset_cells = cells_at(unit, slots);
    move.subset_digits = digits;
    move.removed.add_present(position, cells_at(unit, kAllNine & ~slots & ~ends), digits);
    return search.offer(move);
  };
  return any_choice(rows.data(), rows_up_to(rows.data(), size) & ~ends, size - 1, size, visit,
                    loop.key_digits);
}

/// Type 3 again: at most one of the two holds a loop digit, so they act as one cell in a hidden subset.
bool offer_hidden(const Search& search, const Move& loop, UnitId unit, int size) {
  const Position& position = search.position;
  const Mask ends = slots_of(unit, loop.key_cells);
  Mask pair_places = 0;
  Mask eligible = 0;
  for (DigitId digit{}; digit < 9; ++digit) {
    if ((loop.digits & bit(digit)) != 0) pair_places |= position.places(unit, digit);
    if (position.places(unit, digit) != 0) eligible |= bit(digit);
  }
  auto visit = [&](Mask digits, Mask slots) {
    Move move = loop;
    move.rating += size - 2;
    move.hidden_subset = true;
    move.subset_cells = cells_at(unit, slots & ~ends);
    move.subset_digits = digits | loop.digits;
    move.removed.add_present(position, move.subset_cells, ~move.subset_digits);
    return search.offer(move);
  };
  return any_choice(position.places_in(unit), eligible & ~loop.digits & ~loop.key_digits, size - 2, size + 1,
                    visit, pair_places);
}

bool offer_subsets(const Search& search, Move loop) {
  loop.type = 3;
  for (int size = size_of(loop.key_digits); size <= 4; ++size) {
    for (const UnitId unit : kUnitsAround[loop.key_cells.first()]) {
      if (!(loop.key_cells - kUnitCells[unit]).empty()) continue;
      loop.units = bit(unit);
      const int blanks = search.position.blanks_in(unit);
      if (2 * size <= blanks && offer_naked(search, loop, unit, size)) return true;
      if (2 * size < blanks && offer_hidden(search, loop, unit, size)) return true;
    }
  }
  return false;
}

/// Type 4: one loop digit is locked into the two cells with extras, so neither holds the other.
bool offer_lock(const Search& search, Move loop) {
  loop.type = 4;
  for (const DigitId digit : Digits(loop.digits)) {
    for (const UnitId unit : kUnitsAround[loop.key_cells.first()]) {
      if ((search.position.cells_with(digit) & kUnitCells[unit]) != loop.key_cells) continue;
      loop.units = bit(unit);
      loop.subset_digits = bit(digit);
      loop.removed.add_present(search.position, loop.key_cells, loop.digits & ~bit(digit));
      return search.offer(loop);
    }
  }
  return false;
}

bool offer_loop(const Search& search, CellSet cells, Mask pair) {
  const Move loop = loop_move(search.position, cells, pair);
  if (loop.key_cells.empty()) return false;
  if (loop.key_cells.single()) {
    Move move = loop;
    move.type = 1;
    move.removed.add_present(search.position, loop.key_cells, pair);
    return search.offer(move);
  }
  if (single(loop.key_digits)) {
    Move move = loop;
    move.type = 2;
    move.removed.add_present(search.position, common_peers(loop.key_cells), loop.key_digits);
    if (search.offer(move)) return true;
  }
  if (loop.key_cells.size() > 2) return false;
  return (several(loop.key_digits) && offer_subsets(search, loop)) || offer_lock(search, loop);
}

/// Drops the cells that are alone in some unit, which no loop can pass through.
CellSet loop_core(CellSet cells) {
  for (CellSet before; cells != before;) {
    before = cells;
    for (const CellId cell : before) {
      const CellSet others = cells - CellSet::of(cell);
      const auto [box, row, column] = kUnitsAround[cell];
      if ((others & kUnitCells[box]).empty() || (others & kUnitCells[row]).empty() ||
          (others & kUnitCells[column]).empty()) {
        cells = others;
      }
    }
  }
  return cells;
}

/// Those `holders` of the pair that a loop can pass through. Either all its cells with extras have the same
/// one, or there are at most two, so that each shares a line with one of the `plain` cells, which have none.
CellSet loop_cells(const Position& position, Mask pair, CellSet holders, CellSet plain,
                   CellSet with_one_extra) {
  CellSet cells;
  if (plain.several()) {
    for (const CellId cell : plain) {
      const auto [box, row, column] = kUnitsAround[cell];
      cells |= holders & (kUnitCells[row] | kUnitCells[column]);
    }
  }
  if (with_one_extra.size() >= 3) {
    for (const DigitId extra : Digits(kAllNine & ~pair)) {
      const CellSet alike = with_one_extra & position.cells_with(extra);
      if (alike.size() >= 3) cells |= alike | plain;
    }
  }
  return loop_core(cells);
}

/// A depth-first walk from a cell with two candidates, through cells that have both.
struct LoopWalk {
  /// A path so far. A loop meets each of its units once at an even step and once at an odd one.
  struct Trail {
    CellSet cells{};
    int length = 0;
    std::array<Mask, 2> units_by_parity{};
    int cells_with_extras = 0;
    /// The extras of its cells and, as in Sudoku Explainer, of the cells it has passed over.
    Mask extras = 0;
    UnitId last_unit = kNoUnit;
  };

  const Search& search;
  CellId start;
  Mask pair;
  CellSet holders;
  CellSet core;

  bool step(CellId cell, Trail trail) const {
    const auto [box, row, column] = kUnitsAround[cell];
    const Mask units = bit(box) | bit(row) | bit(column);
    Mask& met = trail.units_by_parity[trail.length++ % 2];
    if ((met & units) != 0) return false;
    met |= units;
    trail.cells.add(cell);
    if (trail.length >= 4 && trail.units_by_parity[0] == trail.units_by_parity[1]) {
      const CellSet onward = kPeerCells[cell] - kUnitCells[trail.last_unit];
      return onward.contains(start) && offer_loop(search, trail.cells, pair);
    }
    for (const UnitId unit : kUnitsAround[cell]) {
      if (unit == trail.last_unit) continue;
      for (const CellId next : (holders & kUnitCells[unit]) - trail.cells) {
        const Mask extras = search.position.digits(next) & ~pair;
        trail.extras |= extras;
        if (!core.contains(next) || (extras != 0 && several(trail.extras) && trail.cells_with_extras >= 2))
          continue;
        Trail longer = trail;
        longer.cells_with_extras += static_cast<int>(extras != 0);
        longer.last_unit = unit;
        if (step(next, longer)) return true;
      }
    }
    return false;
  }
};

}  // namespace

bool find_unique_loops(const Search& search) {
  const Position& position = search.position;
  const CellSet pairs = position.cells_with_up_to(2);
  const CellSet triples = position.cells_with_up_to(3) - pairs;
  for (const CellId start : pairs) {
    const Mask pair = position.digits(start);
    const CellSet holders =
        position.cells_with(lowest_digit(pair)) & position.cells_with(lowest_digit(pair & (pair - 1)));
    const LoopWalk walk{search, start, pair, holders,
                        loop_cells(position, pair, holders, holders & pairs, holders & triples)};
    if (walk.core.contains(start) && walk.step(start, {})) return true;
  }
  return false;
}

}  // namespace pencilmark::logic
