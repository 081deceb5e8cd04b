// The clues that a puzzle can spare: those without which it has the very same solutions.
//
// Taking out a given can only add solutions. Taking out a rule can also lose some, as when a negative rule
// comes to hold where a dot was, or a maximum must now exceed its unmarked neighbour. So rules are compared
// both ways.

#include "rules/clues.hpp"

#include "rules/board.hpp"
#include "rules/solver.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::variants {
namespace {

/// The numbers below `count` in a fixed order that is scattered, since reading order would empty the top of
/// every puzzle.
std::vector<int> scattered(std::size_t count) {
  core::Random random(0, 0);
  return shuffled(static_cast<int>(count), random);
}

/// Whether the grid, which is full or else empty, is a solution within these candidates.
bool is_solution(const Grid& grid, const Model& model, Marks marks) {
  if (grid.empty()) return false;
  std::ranges::transform(marks, singles_of(grid), marks.begin(), std::bit_and());
  return Board(model).load(marks);
}

}  // namespace

Rules without_rule(const Rules& rules, std::size_t index) {
  std::vector<Rule> others = rules.list();
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
  return *Rules::on(rules.geometry(), std::move(others));
}

Cells blanked_cells(const Grid& before, const Grid& after) {
  Cells cells = run_of(0, 1, static_cast<int>(before.size()));
  std::erase_if(cells, [&](int cell) { return before[cell] == after[cell]; });
  return cells;
}

std::optional<Clues> Solver::redundant_clues() {
  // So few solutions are quicker to list again for each rule than the rule is to deny.
  constexpr std::uint64_t kFew = 4;
  const Found found = search(start_, kFew, kFew);
  if (late_) return std::nullopt;
  const Grid& givens = puzzle_.givens();
  const Marks solution = singles_of(found.grids[0]);
  const Model plain(puzzle_.rules(), Strength::plain);
  const auto spares_rule = [&](std::size_t index) {
    const Rules fewer = without_rule(puzzle_.rules(), index);
    if (Grid other; found.count < kFew) return has_just(fewer, givens, found.grids, other);
    const Model others(fewer, Strength::plain);
    return implies(others, plain) && implies(plain, others);
  };
  const Cells given = blanked_cells(givens, Grid(givens.size()));
  std::vector<char> spare(given.size() + puzzle_.rules().list().size());
  runtime::parallel_for(spare.size(), [&](std::size_t i) {
    Grid other;
    spare[i] = static_cast<char>(!late_ &&
                                 (i < given.size() ? !needs_given(model_, givens, given[i], solution, other)
                                                   : spares_rule(i - given.size())));
  });
  Clues clues;
  for (std::size_t i = 0; i < spare.size(); ++i) {
    if (spare[i] != 0)
      i < given.size() ? clues.givens.push_back(given[i]) : clues.rules.push_back(i - given.size());
  }
  return late_ ? std::nullopt : std::optional(clues);
}

Minimal Solver::minimize() {
  const Found found = search(start_, 2, 1);
  if (late_ || found.count != 1) return {status_of(found.count)};
  Grid givens = puzzle_.givens();
  std::vector<Grid> others(givens.size());
  thin(model_, givens, singles_of(found.grids[0]), others);
  return late_ ? Minimal{Status::timeout} : Minimal{Status::unique, givens};
}

MinimalClues Solver::minimize_clues() {
  const Found found = search(start_, 2, 1);
  if (late_ || found.count != 1) return {status_of(found.count)};
  Grid givens = puzzle_.givens();
  Rules rules = puzzle_.rules();
  std::vector<int> order = scattered(rules.list().size());
  std::stable_partition(order.begin(), order.end(),
                        [&](int index) { return !rules.list()[index].cells.empty(); });
  std::vector<std::size_t> removed;
  std::vector<Grid> without_given(givens.size()), without_own(order.size());
  // A clue that was needed may be spare once a rule has gone, so it ends with a round that removes no rule.
  for (bool again = true; again && !late_;) {
    thin(Model(rules, Strength::full), givens, singles_of(found.grids[0]), without_given);
    const auto remove_if_spare = [&](std::size_t index) {
      if (late_) return false;
      const auto later = std::ranges::lower_bound(removed, index);
      Rules fewer = without_rule(rules, index - (later - removed.begin()));
      if (!has_just(fewer, givens, found.grids, without_own[index])) return false;
      rules = std::move(fewer);
      removed.insert(later, index);
      return true;
    };
    std::vector<int> kept;
    for (const int index : order) {
      if (!remove_if_spare(index)) kept.push_back(index);
    }
    again = kept.size() < order.size();
    order = std::move(kept);
  }
  if (late_) return {Status::timeout};
  return {Status::unique, *Puzzle::make(rules, givens), {blanked_cells(puzzle_.givens(), givens), removed}};
}

/// Whether the other givens allow another digit in the cell. If so, that is most often near a known solution.
bool Solver::needs_given(const Model& model, Grid givens, int cell, const Marks& solution, Grid& other) {
  const Mask digit = mask_of(std::exchange(givens[cell], 0));
  Marks trial = model.start(givens);
  trial[cell] &= ~digit;
  if (is_solution(other, model, trial)) return true;
  Found found = search(model, trial, {.wanted = &solution});
  if (found.count > 0) other = std::move(found.grids[0]);
  return found.count > 0;
}

void Solver::thin(const Model& model, Grid& givens, const Marks& solution, std::span<Grid> others) {
  for (const int cell : scattered(givens.size())) {
    if (givens[cell] != 0 && !needs_given(model, givens, cell, solution, others[cell])) givens[cell] = 0;
  }
}

/// Whether these are all the solutions. There must be at least one.
bool Solver::has_just(const Rules& rules, const Grid& givens, const std::vector<Grid>& solutions,
                      Grid& other) {
  const Model model(rules, Strength::full);
  const Marks start = model.start(givens), first = singles_of(solutions[0]);
  if (is_solution(other, model, start)) return false;
  const Found found =
      search(model, start, {.limit = solutions.size() + 1, .kept = solutions.size() + 1, .wanted = &first});
  for (const Grid& grid : found.grids) {
    if (std::ranges::count(solutions, grid) == 0) other = grid;
  }
  return found.count == solutions.size() && std::ranges::is_permutation(found.grids, solutions);
}

/// Whether every grid that has the givens and obeys the one plain model's rules obeys the other's too.
bool Solver::implies(const Model& premise, const Model& conclusion) {
  std::unique_ptr<Propagator> denial = breaking(premise, conclusion);
  if (!denial) return true;
  const Model model(premise.rules, Strength::full, std::move(denial));
  return search(model, model.start(puzzle_.givens()), {.kept = 0}).count == 0;
}

}  // namespace pencilmark::variants
