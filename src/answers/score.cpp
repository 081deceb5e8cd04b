#include <bitset>

#include "core/givens.hpp"
#include "pencilmark/datasets.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark {
namespace {

/// The solution that the attempt is held against.
Puzzle nearest_solution(const Puzzle& puzzle, const Solution& solved, const Puzzle& attempt,
                        const Options& options) {
  if (solved.status == Status::unique) return solved.grid;
  std::array<Cell, kCellCount> cells;
  for (int cell = 0; cell < kCellCount; ++cell)
    cells[cell] = puzzle[cell].blank() ? attempt[cell] : puzzle[cell];
  const Puzzle entered(cells);
  if (!entered.first_blank()) return !core::has_clash(entered) ? entered : solved.grid;
  const Solution fitting = solve(entered, options);
  return fitting.status == Status::unique || fitting.status == Status::multiple ? fitting.grid : solved.grid;
}

}  // namespace

Score score(const Puzzle& puzzle, const Solution& solved, const std::optional<Puzzle>& attempt,
            const Options& options) {
  Score result{.status = solved.status, .malformed = !attempt};
  if (solved.status != Status::unique && solved.status != Status::multiple) return result;
  const Puzzle& tried = attempt ? *attempt : puzzle;
  const Puzzle solution = nearest_solution(puzzle, solved, tried, options);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!puzzle[cell].blank()) {
      result.givens_changed += tried[cell] != puzzle[cell] ? 1 : 0;
    } else {
      result.cells_right += tried[cell] == solution[cell] ? 1 : 0;
      result.cells_blank += tried[cell].blank() ? 1 : 0;
    }
  }
  std::bitset<kCellCount> clashing;
  for (const variants::Breach& breach :
       variants::check(*variants::Puzzle::make({}, variants::copy_of(tried)))) {
    for (const int cell : breach.cells) clashing.set(cell);
  }
  result.conflicts = static_cast<int>(clashing.count());
  result.correct = attempt == solution;
  return result;
}

}  // namespace pencilmark
