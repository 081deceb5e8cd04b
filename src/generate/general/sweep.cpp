#include "generate/general/sweep.hpp"

namespace pencilmark::variants {

Level level_of(logic::Tenths rating) {
  Level level = Level::easy;
  while (rating > ceiling_of(level)) level = static_cast<Level>(static_cast<int>(level) + 1);
  return level;
}

Sweep::Sweep(const logic::Rulebook& book, const Grid& givens, const core::Deadline& deadline)
    : walk_(book, {book.grid(), givens}, deadline), aim_(book.grid().all_cells()) {
  placements_.reserve(givens.size());
}

void Sweep::aim_at(const Grid& givens) {
  aim_ = {};
  for (logic::CellId cell{}; cell < std::ssize(givens); ++cell) aim_.flip(cell, givens[cell] != 0);
}

bool Sweep::run(logic::Tenths ceiling, Care care) {
  const auto helps = [&](const logic::GeneralRung& rung) {
    const bool skipped = care == Care::hasty && rung.family >= logic::Family::several_houses;
    return rung.rating <= ceiling && !skipped && take_steps(rung, ceiling);
  };
  try {
    while (walk_.position().blanks().meets(aim_)) {
      if (std::ranges::none_of(logic::general_rungs(), helps)) return false;
    }
  } catch (const logic::OutOfTime&) {
    return false;
  }
  return true;
}

/// Singles are most of a solve, and to make a move of each would double its time.
void Sweep::find_singles(const logic::GeneralRung& rung) {
  using logic::General;
  const logic::GeneralPosition& position = walk_.position();
  const General& grid = position.grid();
  const auto add = [&](int candidate) { return placements_.push_back(candidate), false; };
  const auto add_last = [&](logic::CellId cell) {
    return add(General::candidate_at(cell, logic::lowest_digit(position.digits(cell))));
  };
  // An easier rung of the same technique has only those in a box, or in a cell with a clue.
  const bool all = rung.rating >= logic::info(rung.technique).ratings.highest;
  if (rung.technique == Technique::last_cell) {
    position.any_nearly_full(
        [&](logic::UnitId house) { return add_last((position.blanks() & grid.cells_of(house)).first()); });
  } else if (rung.technique == Technique::hidden_single) {
    position.any_lone_place([&](logic::UnitId house, int candidate) {
      return (all || grid.type_of(house) == logic::UnitType::box) && add(candidate);
    });
  } else {
    position.any_lone_cell(
        [&](logic::CellId cell) { return (all || grid.has_clue(cell)) && add_last(cell); });
  }
}

bool Sweep::take_steps(const logic::GeneralRung& rung, logic::Tenths ceiling) {
  logic::Tenths rating = rung.rating;
  logic::CandidateSetOn<logic::General> removed;
  placements_.clear();
  if (rung.finder != nullptr && rung.technique <= Technique::naked_single) {
    find_singles(rung);
  } else {
    walk_.climb(rung, [&](const logic::GeneralMove& move) {
      if (move.rating > ceiling) return false;
      rating = std::max(rating, move.rating);
      move.placed != logic::kNone ? placements_.push_back(move.placed) : removed.add(move.removed);
      // An extreme step is dear to find, and one is often enough.
      return rating > ceiling_of(Level::expert);
    });
  }
  if (placements_.empty() && removed.empty()) return false;
  hardest_ = std::max(hardest_, rating);
  if (!removed.empty()) walk_.play({.removed = std::move(removed)});
  for (const int candidate : placements_) {
    if (walk_.position().has(candidate)) walk_.place(candidate);
  }
  return true;
}

}  // namespace pencilmark::variants
