#include "generate/moves.hpp"

#include "generate/collect/draft.hpp"

namespace pencilmark::generator {
namespace {

/// Returns false if a cell has no digit left.
bool give_orbit(collect::Draft& draft, std::span<const std::uint8_t> orbit, core::Random& random) {
  for (const int cell : orbit) {
    if (!draft.blank(cell)) continue;
    const DigitSet free = draft.free_digits(cell);
    if (free.empty()) return false;
    draft.give(cell, std::countr_zero(random.bit_of(free.bits())) + 1);
  }
  return true;
}

}  // namespace

std::vector<Puzzle> random_moves(const Puzzle& base, const Orbits& orbits, Change change, int draws,
                                 core::Random& random) {
  std::vector<int> blank, given;
  for (const int leader : orbits.leaders()) (base[leader].blank() ? blank : given).push_back(leader);
  const auto pick = [&](const std::vector<int>& from) {
    return from[random.below(static_cast<int>(from.size()))];
  };
  const collect::Draft start(base);
  std::vector<int> emptied(change.moves.removed);
  std::vector<Puzzle> moved;
  moved.reserve(draws);
  for (int draw = 0; draw < draws && !blank.empty(); ++draw) {
    collect::Draft draft = start;
    for (int& leader : emptied) {
      leader = pick(given);
      for (const int cell : orbits.of(leader)) draft.clear(cell);
    }
    bool filled = true;
    for (int i = 0; i < change.moves.added && filled; ++i) {
      const bool stays = i < change.moves.removed && (change.in_place || random.below(4) == 0);
      filled = give_orbit(draft, orbits.of(stays ? emptied[i] : pick(blank)), random);
    }
    if (filled && draft.puzzle() != base) moved.push_back(draft.puzzle());
  }
  return moved;
}

}  // namespace pencilmark::generator
