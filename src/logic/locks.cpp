// Pointing and claiming: when a digit's places in one unit all lie in a crossing unit, it is in the triad
// that they share, and so nowhere else in the crossing unit. The direct forms go on to the hidden single that
// this leaves, and need no pencil marks.
#include "logic/grids.hpp"

namespace pencilmark::logic {
namespace {

using Triads = std::array<std::uint32_t, kAllNine + 1>;

/// For the places of a digit in a unit: bit 9 * t is set when there are several, all in triad t.
constexpr Triads triads_by_places(Mask first_triad, int stride) {
  Triads triads{};
  for (Mask places = 0; places <= kAllNine; ++places) {
    for (int triad = 0; triad < 3; ++triad) {
      if (several(places) && (places & ~(first_triad << (triad * stride))) == 0)
        triads[places] = bit(9 * triad);
    }
  }
  return triads;
}

constexpr Triads kRuns = triads_by_places(0b000'000'111, 3);
constexpr Triads kBoxColumns = triads_by_places(0b001'001'001, 1);

struct Crossing {
  UnitId first_unit;
  /// Which of kUnitsAround crosses it.
  int cover_kind;
  const Triads* triads;
  /// The distance between the first slots of its triads.
  int stride;
};

constexpr std::array<Crossing, 4> kCrossings = {{{kFirstBox, 2, &kBoxColumns, 1},
                                                 {kFirstBox, 1, &kRuns, 3},
                                                 {kFirstColumn, 0, &kRuns, 3},
                                                 {kFirstRow, 0, &kRuns, 3}}};

/// Calls `visit(unit, cover, digit)` wherever the digit has places in `cover` outside the triad.
template <typename Visit>
bool any_lock(const Position& position, Visit visit) {
  for (const Crossing& crossing : kCrossings) {
    for (UnitId unit = crossing.first_unit; unit < crossing.first_unit + 9; ++unit) {
      Mask locked = 0;
      for (DigitId digit{}; digit < 9; ++digit)
        locked |= (*crossing.triads)[position.places(unit, digit)] << digit;
      for (const int index : Bits(locked)) {
        const auto digit = static_cast<DigitId>(index % 9);
        const UnitId cover = kUnitsAround[cell_at(unit, index / 9 * crossing.stride)][crossing.cover_kind];
        const bool removes = size_of(position.places(cover, digit)) > size_of(position.places(unit, digit));
        if (removes && visit(unit, cover, digit)) return true;
      }
    }
  }
  return false;
}

template <typename Visit>
bool any_lock(const PositionOn<General>& position, Visit visit) {
  const General& grid = position.grid();
  for (const UnitId unit : grid.houses_in_order()) {
    const std::span<const Mask> segments = grid.segments(unit);
    for (DigitId digit{}; digit < grid.size(); ++digit) {
      const Mask places = position.places(unit, digit);
      for (std::size_t i = 0; several(places) && i < segments.size(); ++i) {
        if ((places & ~segments[i]) != 0) continue;
        const UnitId cover = grid.crossing(unit, i);
        const auto outside = grid.cells_of(cover) - grid.cells_of(unit);
        if (outside.meets(position.cells_with(digit)) && visit(unit, cover, digit)) return true;
      }
    }
  }
  return false;
}

template <typename G>
MoveOn<G> lock(Technique technique, const PositionOn<G>& position, UnitId unit, UnitId cover, DigitId digit) {
  const G& grid = position.grid();
  MoveOn<G> move = move_of<G>(technique);
  move.cells = position.cells_with(digit) & grid.cells_of(unit);
  move.digits = bit(digit);
  move.units = G::only(unit);
  move.cover = G::only(cover);
  return move;
}

}  // namespace

bool find_direct_locks(const Search& search) {
  const Position& position = search.position;
  return any_lock(position, [&](UnitId unit, UnitId cover, DigitId digit) {
    const UnitId first = first_like(unit);
    for (UnitId other = first; other < first + 9; ++other) {
      const CellSet places = position.cells_with(digit) & kUnitCells[other];
      const CellSet left = places - kUnitCells[cover];
      if (left == places || !left.single()) continue;
      Move move = lock(unit >= kFirstBox ? Technique::direct_pointing : Technique::direct_claiming, position,
                       unit, cover, digit);
      move.placed = candidate_at(left.first(), digit);
      if (search.visit(move)) return true;
    }
    return false;
  });
}

template <typename G>
bool find_locks(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  const PositionOn<G>& position = search.position;
  return any_lock(position, [&](UnitId unit, UnitId cover, DigitId digit) {
    MoveOn<G> move = lock(grid.type_of(unit) == UnitType::box ? Technique::pointing : Technique::claiming,
                          position, unit, cover, digit);
    move.removed.add_present(position, grid.cells_of(cover) - grid.cells_of(unit), bit(digit));
    return search.visit(move);
  });
}

PENCILMARK_FINDER(find_locks);

}  // namespace pencilmark::logic
