// Death blossom: each candidate of a stem cell takes its digit from an almost locked set, its petal, which
// then holds all its other digits. If every petal has z, one of them holds it whatever the stem is. A stem
// may have z itself, and needs no petal for it.
#include <algorithm>

#include "logic/grids.hpp"
#include "logic/patterns/als.hpp"

namespace pencilmark::logic {
namespace {

constexpr int kMostPetals = 5;

/// For each digit of the stem, the sets that it would take that digit from, smallest first.
template <typename G>
using Petals = std::array<std::vector<const AlmostLockedSetOn<G>*>, G::kMostDigits>;

template <typename G>
MoveOn<G> blossom(const PositionOn<G>& position, CellId stem, const Petals<G>& petals, DigitId z,
                  CellId victim) {
  const G& grid = position.grid();
  MoveOn<G> move = move_of<G>(Technique::death_blossom);
  move.cells = move.key_cells = CellSetOn<G>::of(stem);
  FigureOn<G> figure = {Form::spokes, {}, {{PatternSet::Role::pivot, move.key_cells, position.digits(stem)}}};
  move.digits = position.digits(stem);
  CellSetOn<G> victims = (move.digits & bit(z)) != 0 ? grid.peers(stem) : grid.all_cells();
  for (const DigitId digit : Digits(position.digits(stem) & ~bit(z))) {
    const auto reaches = [&](const AlmostLockedSetOn<G>* set) { return set->seen[z].contains(victim); };
    const AlmostLockedSetOn<G>& petal = **std::find_if(petals[digit].begin(), petals[digit].end(), reaches);
    figure.links.push_back(petal.link(position, digit, z));
    victims &= petal.seen[z];
    move.cells |= petal.cells;
    move.digits |= petal.digits;
  }
  move.removed.add(victims, z);
  move.figure = std::make_shared<FigureOn<G>>(std::move(figure));
  return move;
}

}  // namespace

template <typename G>
bool find_death_blossoms(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  const PositionOn<G>& position = search.position;
  const std::vector<AlmostLockedSetOn<G>> sets = almost_locked_sets(position);
  Petals<G> petals;
  for (const CellId stem : position.blanks()) {
    const Mask own = position.digits(stem);
    if (!several(own) || G::size_of(own) > kMostPetals) continue;
    std::array<CellSetOn<G>, G::kMostDigits> victims;
    victims.fill(grid.all_cells());
    for (const DigitId digit : Digits(own)) {
      petals[digit].clear();
      std::array<CellSetOn<G>, G::kMostDigits> reach{};
      for (const AlmostLockedSetOn<G>& set : sets) {
        if (!set.seen[digit].contains(stem)) continue;
        petals[digit].push_back(&set);
        for (DigitId z{}; z < grid.size(); ++z) reach[z] |= set.seen[z];
      }
      reach[digit] = G::size_of(own) > 2 ? grid.peers(stem) : CellSetOn<G>();
      for (DigitId z{}; z < grid.size(); ++z) victims[z] &= reach[z];
    }
    for (DigitId z{}; z < grid.size(); ++z) {
      for (const CellId victim : victims[z]) {
        if (search.visit(blossom(position, stem, petals, z, victim))) return true;
      }
    }
  }
  return false;
}

PENCILMARK_FINDER(find_death_blossoms);

}  // namespace pencilmark::logic
