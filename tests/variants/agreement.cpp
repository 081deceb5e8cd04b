#include "variants/agreement.hpp"

#include <algorithm>

#include "rules/search.hpp"

namespace pencilmark::variants {
namespace {

Puzzle without_given(const Puzzle& puzzle, int cell) {
  Grid givens = puzzle.givens();
  givens[cell] = 0;
  return puzzle.with(givens);
}

Puzzle without_rule_at(const Puzzle& puzzle, std::size_t index) {
  std::vector<Rule> list = puzzle.rules().list();
  list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
  return *Puzzle::make(*Rules::on(puzzle.geometry(), list), puzzle.givens());
}

/// Gives the true candidates.
Marks check_candidates(const Puzzle& puzzle, const std::vector<Grid>& solutions) {
  std::vector counts(puzzle.givens().size(), std::vector<std::uint64_t>(puzzle.rules().size()));
  Marks seen(counts.size());
  for (const Grid& grid : solutions) {
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      ++counts[cell][grid[cell] - 1];
      seen[cell] |= 1U << (grid[cell] - 1);
    }
  }
  REQUIRE(true_candidates(puzzle, kOneThread).marks == seen);
  REQUIRE(count_candidates(puzzle, 0, kOneThread).counts == counts);
  // A limit this far below the number of solutions takes a search for each candidate.
  const std::uint64_t limit = 1 + solutions.size() / 20;
  for (auto& digits : counts) {
    for (std::uint64_t& count : digits) count = std::min(count, limit);
  }
  const CandidateCounts limited = count_candidates(puzzle, limit, kOneThread);
  REQUIRE((limited.counts == counts && limited.marks() == seen && limited.solutions == limit &&
           !limited.complete));
  return seen;
}

/// The clues without which the referee's solutions pass the test.
Clues clues_where(const Puzzle& puzzle, const std::function<bool(const std::vector<Grid>&)>& test) {
  const auto passes = [&](const Puzzle& fewer) { return test(referee::solutions(fewer, 1000000).value()); };
  Clues clues;
  for (int cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
    if (puzzle.givens()[cell] != 0 && passes(without_given(puzzle, cell))) clues.givens.push_back(cell);
  }
  for (std::size_t index = 0; index < puzzle.rules().list().size(); ++index) {
    if (passes(without_rule_at(puzzle, index))) clues.rules.push_back(index);
  }
  return clues;
}

}  // namespace

std::string text_of(const Puzzle& puzzle) { return *write({puzzle, Form::definition}); }

Puzzle empty_grid(int size, std::vector<Rule> rules) {
  return *Puzzle::make(*Rules::make(Box::usual(size), std::move(rules)),
                       Grid(static_cast<std::size_t>(size) * size));
}

std::vector<Grid> first_solutions(const Puzzle& puzzle, std::size_t most, const Options& options) {
  std::vector<Grid> grids;
  enumerate(
      puzzle, [&](const Grid& grid) { return grids.push_back(grid), grids.size() < most; }, options);
  return grids;
}

void check_answers(const planter::Case& planted) {
  const auto& [puzzle, solutions, fillings] = planted;
  INFO(text_of(puzzle));
  const Solution solution = solve(puzzle, kOneThread);
  const Status none = check(puzzle).empty() ? Status::unsolvable : Status::invalid;
  REQUIRE(solution.status == (solutions.empty()       ? none
                              : solutions.size() == 1 ? Status::unique
                                                      : Status::multiple));
  REQUIRE(solution.grid == (solutions.empty() ? Grid() : solutions[0]));
  REQUIRE(count(puzzle, 0, kOneThread).solutions == solutions.size());
  REQUIRE(first_solutions(puzzle, kUnlimited) == solutions);
  if (const Model model(puzzle.rules(), Strength::full); model.suits_learner) {
    std::vector<Grid> learnt = learn(model, model.start(puzzle.givens()), {kUnlimited, kUnlimited}).grids;
    std::sort(learnt.begin(), learnt.end());
    REQUIRE(learnt == solutions);
  }
  for (std::size_t i = 0; i < fillings.size(); i += 1 + fillings.size() / 4)
    REQUIRE(check(puzzle.with(fillings[i])).empty() == referee::solves(puzzle, fillings[i]));
  if (solutions.empty()) return;
  REQUIRE(check(puzzle).empty());
  const Marks seen = check_candidates(puzzle, solutions);
  REQUIRE(
      std::ranges::equal(marks(puzzle), seen, [](auto shown, auto real) { return (real & ~shown) == 0; }));
}

Check check_diagnosis(const planter::Case& planted) {
  const auto& [puzzle, solutions, fillings] = planted;
  INFO(text_of(puzzle));
  Check found = diagnose(puzzle, kOneThread);
  REQUIRE(found.status == solve(puzzle, kOneThread).status);
  std::vector<int> ambiguous;
  for (int cell = 0; cell < puzzle.geometry().cell_count(); ++cell) {
    const auto differs = [&, &first = solutions](const Grid& grid) { return grid[cell] != first[0][cell]; };
    if (std::ranges::any_of(solutions, differs)) ambiguous.push_back(cell);
  }
  REQUIRE(found.ambiguous == ambiguous);
  const Clues blamed =
      solutions.empty() ? clues_where(puzzle, [](auto& grids) { return !grids.empty(); }) : Clues();
  REQUIRE(found.suspects == blamed.givens);
  REQUIRE(found.suspect_rules == blamed.rules);
  return found;
}

Clues check_redundant(const Puzzle& puzzle, const std::vector<Grid>& solutions) {
  INFO(text_of(puzzle));
  const Clues spare =
      solutions.empty() ? Clues() : clues_where(puzzle, [&](auto& grids) { return grids == solutions; });
  const ClueCheck found = check_clues(puzzle, kOneThread);
  REQUIRE(found.redundant.givens == spare.givens);
  REQUIRE(found.redundant.rules == spare.rules);
  return found.redundant;
}

}  // namespace pencilmark::variants
