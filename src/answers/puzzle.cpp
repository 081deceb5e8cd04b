// Where one puzzle goes to the classic engine or to the general one.

#include "pencilmark/generate.hpp"
#include "pencilmark/variants_answers.hpp"
#include "rules/clues.hpp"
#include "rules/solver.hpp"
#include "runtime/tasks.hpp"
#include "search/context.hpp"
#include "search/many.hpp"

namespace pencilmark::variants {
namespace {

template <typename Answer, typename... Parameters, typename... Arguments>
Answer ask(const Puzzle& puzzle, const Options& options, Answer (Solver::*question)(Parameters...),
           const Arguments&... arguments) {
  Answer answer;
  runtime::with_threads(options.threads, [&] {
    answer = (Solver(puzzle, search::deadline_for(options), options.stats).*question)(arguments...);
  });
  return answer;
}

}  // namespace

Solution solve(const Puzzle& puzzle, const Options& options) {
  if (!puzzle.rules().classic()) return ask(puzzle, options, &Solver::solve);
  const auto [status, grid] = pencilmark::solve(to_classic(puzzle.givens()), options);
  return {status, status <= Status::multiple ? copy_of(grid) : Grid()};
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Options& options) {
  if (!puzzle.rules().classic()) return ask(puzzle, options, &Solver::count, limit);
  return pencilmark::count(to_classic(puzzle.givens()), limit, options);
}

Count enumerate(const Puzzle& puzzle, const GridVisitor& visit, const Options& options) {
  if (!puzzle.rules().classic()) return ask(puzzle, options, &Solver::enumerate, visit);
  const auto pass_on = [&](const pencilmark::Puzzle& grid) { return visit(copy_of(grid)); };
  return pencilmark::enumerate(to_classic(puzzle.givens()), pass_on, options);
}

Count enumerate(const Record& record, const std::function<bool(GridView)>& visit, const Options& options) {
  if (record.variant != nullptr) return enumerate(record.variant->puzzle, visit, options);
  return record.visit([&](const auto& start) { return pencilmark::enumerate(start, visit, options); });
}

Marks marks(const Record& record, const Options& options) {
  if (record.variant != nullptr) return marks(record.variant->puzzle);
  return marks_of(record.puzzle != nullptr ? pencilmark::marks(*record.puzzle, options) : *record.candidates);
}

TrueCandidates true_candidates(const Puzzle& puzzle, const Options& options) {
  if (!puzzle.rules().classic()) return ask(puzzle, options, &Solver::true_candidates);
  const pencilmark::Puzzle classic = to_classic(puzzle.givens());
  core::Meter silent(nullptr, 1);
  const auto [status, found] = search::true_marks_each(std::span(&classic, 1), options, silent)[0];
  return {status, status <= Status::multiple ? marks_of(found) : Marks()};
}

CandidateCounts count_candidates(const Puzzle& puzzle, std::uint64_t limit, const Options& options) {
  return ask(puzzle, options, &Solver::count_candidates, limit);
}

Minimal minimize(const Puzzle& puzzle, const Options& options) {
  if (!puzzle.rules().classic()) return ask(puzzle, options, &Solver::minimize);
  const auto [status, givens] = pencilmark::minimize(to_classic(puzzle.givens()), options);
  return {status, status == Status::unique ? copy_of(givens) : Grid()};
}

MinimalClues minimize_clues(const Puzzle& puzzle, const Options& options) {
  if (!puzzle.rules().list().empty()) return ask(puzzle, options, &Solver::minimize_clues);
  const auto [status, givens] = minimize(puzzle, options);
  if (status != Status::unique) return {status};
  return {status, puzzle.with(givens), {blanked_cells(puzzle.givens(), givens)}};
}

}  // namespace pencilmark::variants
