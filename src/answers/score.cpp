#include <algorithm>

#include "pencilmark/datasets.hpp"

namespace pencilmark {
namespace variants {
namespace {

/// The solution that the attempt is held against.
Grid nearest_solution(const Puzzle& puzzle, const Solution& solved, GridView attempt,
                      const Options& options) {
  if (solved.status == Status::unique) return solved.grid;
  Grid cells = puzzle.givens();
  for (std::size_t cell = 0; cell < cells.size(); ++cell)
    cells[cell] = cells[cell] != 0 ? cells[cell] : attempt[cell];
  const Puzzle entered = puzzle.with(cells);
  if (std::ranges::count(cells, 0) == 0) return check(entered).empty() ? cells : solved.grid;
  const Solution fitting = solve(entered, options);
  return fitting.status <= Status::multiple ? fitting.grid : solved.grid;
}

int cells_in_conflict(const Puzzle& tried) {
  std::vector<bool> in_conflict(tried.givens().size());
  for (const Breach& breach : check(tried)) {
    for (const int cell : breach.cells) in_conflict[cell] = tried.givens()[cell] != 0;
  }
  return static_cast<int>(std::count(in_conflict.begin(), in_conflict.end(), true));
}

}  // namespace

Score score(const Puzzle& puzzle, const Solution& solved, GridView attempt, const Options& options) {
  const Grid& givens = puzzle.givens();
  const bool fits = attempt.size() == givens.size() && std::ranges::max(attempt) <= puzzle.rules().size();
  Score result{.status = solved.status, .malformed = !fits};
  if (solved.status > Status::multiple) return result;
  const GridView tried = fits ? attempt : GridView(givens);
  const Grid solution = nearest_solution(puzzle, solved, tried, options);
  for (std::size_t cell = 0; cell < givens.size(); ++cell) {
    if (givens[cell] != 0) {
      result.givens_changed += tried[cell] != givens[cell] ? 1 : 0;
    } else {
      result.cells_right += tried[cell] == solution[cell] ? 1 : 0;
      result.cells_blank += tried[cell] == 0 ? 1 : 0;
    }
  }
  result.correct = std::ranges::equal(attempt, solution);
  result.conflicts = result.correct ? 0 : cells_in_conflict(puzzle.with(tried));
  return result;
}

}  // namespace variants

Score score(const Puzzle& puzzle, const Solution& solved, const std::optional<Puzzle>& attempt,
            const Options& options) {
  return variants::score(*variants::Puzzle::make({}, variants::copy_of(puzzle)),
                         {solved.status, variants::copy_of(solved.grid)},
                         attempt ? variants::GridView(*attempt) : variants::GridView(), options);
}

}  // namespace pencilmark
