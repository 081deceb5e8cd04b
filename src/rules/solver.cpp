#include "rules/solver.hpp"

#include "rules/board.hpp"

namespace pencilmark::variants {

Solver::Solver(const Puzzle& puzzle, const core::Deadline& deadline, Stats* stats)
    : deadline_(deadline),
      puzzle_(puzzle),
      stats_(stats),
      model_(puzzle.rules(), Strength::full),
      start_(model_.start(puzzle.givens())) {}

Solution Solver::solve() {
  const Found found = search(start_, 2, 2);
  Solution solution{status_of(found.count)};
  if (solution.status == Status::unique) solution.grid = found.grids[0];
  if (solution.status == Status::multiple) solution.grid = smallest(std::min(found.grids[0], found.grids[1]));
  return late_ ? Solution{Status::timeout} : solution;
}

Count Solver::count(std::uint64_t limit) {
  // Two are needed to tell the status.
  return count_up_to(limit,
                     search(start_, limit == 0 ? kUnlimited : std::max<std::uint64_t>(limit, 2), 0).count);
}

Count Solver::enumerate(const GridVisitor& visit) {
  const std::uint64_t known = search(start_, 2, 0).count;
  std::uint64_t calls = 0;
  const bool complete =
      !late_ && (known == 0 || ascend(start_, [&](const Grid& grid) { return ++calls, visit(grid); }));
  return {status_of(known), calls, complete};
}

Found Solver::search(const Model& model, const Marks& marks, Query query) {
  if (late_) return {};
  query.deadline = deadline_;
  query.stats = stats_;
  Found found = find(model, marks, query);
  if (found.cut_short) late_ = true;
  return found;
}

Status Solver::status_of(std::uint64_t solutions) const {
  if (late_) return Status::timeout;
  if (solutions > 0) return solutions == 1 ? Status::unique : Status::multiple;
  return check(puzzle_).empty() ? Status::unsolvable : Status::invalid;
}

Count Solver::count_up_to(std::uint64_t limit, std::uint64_t solutions) const {
  const bool reached = limit != 0 && solutions >= limit;
  return {status_of(solutions), reached ? limit : solutions, !late_ && !reached};
}

/// Fixes the cells in order, each to the least digit that leaves a solution. `best` is one that agrees so
/// far. Backtracking in that order most often ends the matter, but it can go astray.
Grid Solver::smallest(Grid best) {
  Board board(model_, deadline_);
  late_ = !board.load(start_);
  for (int cell = 0; cell < model_.cell_count && !late_; ++cell) {
    if (cell % model_.size == 0) {
      const Query dive{1, 1, deadline_, stats_, 2 * best.size(), nullptr, true};
      if (const Found found = backtrack(model_, board.marks, dive); found.count > 0) return found.grids[0];
    }
    for (Mask rest = board[cell] & up_to(best[cell] - 1); rest != 0; rest &= rest - 1) {
      Marks trial = board.marks;
      trial[cell] = lowest_bit(rest);
      const Found found = search(trial, 1, 1);
      if (found.count == 0) continue;
      best = found.grids[0];
      break;
    }
    if (!board.keep(cell, mask_of(best[cell])) || !board.propagate()) late_ = true;
  }
  return best;
}

/// Splits at the first open cell until a part has few enough solutions to sort. False if it was stopped.
bool Solver::ascend(Marks marks, const GridVisitor& visit) {
  constexpr std::uint64_t kMostSorted = 64;
  Board board(model_, deadline_);
  if (!board.load(marks)) return !(late_ = board.late);
  marks = board.marks;
  Found found = search(marks, kMostSorted, kMostSorted);
  if (late_) return false;
  if (found.count < kMostSorted) {
    std::sort(found.grids.begin(), found.grids.end(),
              [](const Grid& a, const Grid& b) { return std::ranges::lexicographical_compare(a, b); });
    return std::all_of(found.grids.begin(), found.grids.end(), std::cref(visit));
  }
  found = {};
  Mask& first_open = *std::find_if(marks.begin(), marks.end(), several);
  for (Mask rest = first_open; rest != 0; rest &= rest - 1) {
    first_open = lowest_bit(rest);
    if (!ascend(marks, visit)) return false;
  }
  return true;
}

}  // namespace pencilmark::variants
