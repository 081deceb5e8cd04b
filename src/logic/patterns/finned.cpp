// Finned fish: n lines hold a digit within n crossing lines, but for some fins, which lie in one box. Either
// a fin is true or the fish is, so a cell that the fish would clear and that shares the fins' box loses the
// digit. It is called sashimi when, without the fins, one of the lines would have a single place or none.
#include "logic/grids.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;
constexpr std::array kFinned = {T::finned_x_wing, T::finned_swordfish, T::finned_jellyfish};
constexpr std::array kSashimi = {T::sashimi_x_wing, T::sashimi_swordfish, T::sashimi_jellyfish};

/// One digit, with the rows or the columns as its lines.
template <typename G>
struct FishSearch {
  const SearchOn<G>& search;
  int size;
  bool sashimi;
  DigitId digit;
  int square;
  UnitType type;
  const G& grid = search.position.grid();
  std::array<Mask, G::kMostDigits> places{};

  Mask places_in(Mask lines) const {
    Mask all = 0;
    for (const int line : Bits(lines)) all |= places[line];
    return all;
  }

  bool offer(Mask lines, Mask crossing) const {
    bool thin = false;
    for (const int line : Bits(lines)) thin = thin || !several(places[line] & crossing);
    if (thin != sashimi) return false;
    MoveOn<G> move = move_of<G>((sashimi ? kSashimi : kFinned)[size - 2]);
    move.digits = bit(digit);
    move.units = lines_at(grid, square, type, lines);
    move.cover = lines_at(grid, square, across(type), crossing);
    CellSetOn<G> covered;
    for (const UnitId line : G::each(move.cover)) covered |= grid.cells_of(line);
    for (const UnitId line : G::each(move.units))
      move.cells |= grid.cells_of(line) & search.position.cells_with(digit);
    move.key_cells = move.cells - covered;
    const CellSetOn<G> box = grid.cells_of(grid.box_around(move.key_cells.first()));
    move.removed.add_present(search.position, (covered & box) - move.cells, move.digits);
    return search.offer(move);
  }

  /// The fins' box is where some lines, `band`, meet some crossing lines, `stack`.
  bool try_lines(Mask lines, Mask all) const {
    if (G::size_of(all) <= size) return false;
    for (const Mask band : grid.bands(type)) {
      const Mask finnable = all & ~places_in(lines & ~band);
      const Mask exposed = places_in(band & ~lines);
      for (const Mask stack : grid.bands(across(type))) {
        const Mask choice = finnable & stack;
        for (Mask fins = choice; fins != 0; fins = (fins - 1) & choice) {
          const Mask crossing = all & ~fins;
          if (G::size_of(crossing) == size && (crossing & stack & exposed) != 0 && offer(lines, crossing))
            return true;
        }
      }
    }
    return false;
  }

  /// Adds `count` of the lines in `eligible` to `lines`, the highest first.
  bool choose(Mask eligible, int count, Mask lines, Mask all) const {
    if (count == 0) return try_lines(lines, all);
    while (G::size_of(eligible) >= count) {
      const int line = std::bit_width(eligible) - 1;
      eligible ^= bit(line);
      const Mask wider = all | places[line];
      if (G::size_of(wider) <= size + 2 && choose(eligible, count - 1, lines | bit(line), wider)) return true;
    }
    return false;
  }

  bool run() {
    Mask eligible = 0;
    for (int line = 0; line < grid.size(); ++line) {
      places[line] = search.position.places(grid.line(square, type, line), digit);
      if (several(places[line]) && G::size_of(places[line]) <= size + 2) eligible |= bit(line);
    }
    return choose(eligible, size, 0, 0);
  }
};

}  // namespace

template <int kSize, bool kIsSashimi, typename G>
bool find_finned_fish(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  for (int square = 0; square < grid.square_count(); ++square) {
    for (DigitId digit{}; digit < grid.size(); ++digit) {
      for (const UnitType type : {UnitType::row, UnitType::column}) {
        if (FishSearch<G>{search, kSize, kIsSashimi, digit, square, type}.run()) return true;
      }
    }
  }
  return false;
}

PENCILMARK_FINDER_OF(find_finned_fish, 2, false);
PENCILMARK_FINDER_OF(find_finned_fish, 3, false);
PENCILMARK_FINDER_OF(find_finned_fish, 4, false);
PENCILMARK_FINDER_OF(find_finned_fish, 2, true);
PENCILMARK_FINDER_OF(find_finned_fish, 3, true);
PENCILMARK_FINDER_OF(find_finned_fish, 4, true);

}  // namespace pencilmark::logic
