// The public functions: they establish how many solutions there are, then follow the path.
#include "pencilmark/logic.hpp"

#include "core/givens.hpp"
#include "logic/describe.hpp"
#include "logic/grade.hpp"
#include "logic/path.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark {
namespace {

using logic::Path;
using logic::Position;

bool has_solution(Status status) { return status == Status::unique || status == Status::multiple; }

template <typename Grid>
Rating rate_grid(const Grid& grid, Status status, const core::Deadline& deadline) {
  return status == Status::unique ? logic::rate_unique(Position(grid), deadline) : Rating{.status = status};
}

template <typename Grid>
Rating rate_one(const Grid& grid, const Options& options) {
  const core::Deadline deadline(options.time_limit);
  return rate_grid(grid, count(grid, 2, options).status, deadline);
}

/// Appends the path's next step, if it has one.
bool take_step(Path& path, std::vector<Step>& steps) {
  const logic::Move* move = path.solved() ? nullptr : path.find();
  if (move == nullptr) return false;
  steps.push_back(logic::describe(path.position(), *move));
  path.play(*move);
  return true;
}

template <typename Grid>
Explanation explain_grid(const Grid& grid, const Options& options) {
  const core::Deadline deadline(options.time_limit);
  Explanation explanation = {count(grid, 2, options).status, {}};
  if (explanation.status != Status::unique) return explanation;
  Path path(Position{grid}, {.explaining = true, .deadline = deadline});
  while (take_step(path, explanation.steps)) {
  }
  if (!path.solved()) explanation.status = Status::timeout;
  return explanation;
}

/// Gives no steps unless they reach what was asked for.
Hint hint_from(const Position& position, Status status, bool to_placement, const core::Deadline& deadline) {
  Hint result = {status, {}, {}};
  if (!has_solution(status)) return result;
  const bool unique = status == Status::unique;
  // With several solutions there may be nothing to find, and nested chains would look for ever.
  const logic::Tenths ceiling =
      unique ? logic::kHighestRating : logic::info(Technique::nested_chains).ratings.lowest - 1;
  Path path(position, {.ceiling = ceiling, .unique = unique, .explaining = true, .deadline = deadline});
  while (take_step(path, result.steps)) {
    if (!to_placement || !result.steps.back().placements.empty()) return result;
  }
  return {path.timed_out() ? Status::timeout : status, {}, {}};
}

/// The status of the givens, and the cells in which no solution of theirs agrees with `position`.
Hint check_against(const Puzzle& givens, const Candidates& position, const Options& options) {
  const Solution solution = solve(givens, options);
  Hint result = {solution.status, {}, {}};
  if (!has_solution(solution.status)) return result;
  const Candidates open = core::as_candidates(givens);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (position[cell].contains(solution.grid[cell].digit())) continue;
    const Status status = solution.status == Status::unique
                              ? Status::unsolvable
                              : count(open.with(cell, open[cell] & position[cell]), 2, options).status;
    if (status == Status::timeout) return {status, {}, {}};
    if (!has_solution(status)) result.mistakes.push_back(cell);
  }
  return result;
}

bool ends_hint(const Hint& checked) { return !checked.mistakes.empty() || !has_solution(checked.status); }

}  // namespace

Rating rate(const Puzzle& puzzle, const Options& options) { return rate_one(puzzle, options); }
Rating rate(const Candidates& candidates, const Options& options) { return rate_one(candidates, options); }

std::vector<Rating> rate(std::span<const Puzzle> puzzles, const Options& options) {
  const std::vector<Count> counts = count(puzzles, 2, options);
  std::vector<Rating> ratings(puzzles.size());
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for(puzzles.size(), [&](std::size_t index) {
      ratings[index] = rate_grid(puzzles[index], counts[index].status, core::Deadline(options.time_limit));
    });
  });
  return ratings;
}

Explanation explain(const Puzzle& puzzle, const Options& options) { return explain_grid(puzzle, options); }
Explanation explain(const Candidates& candidates, const Options& options) {
  return explain_grid(candidates, options);
}

Hint hint(const Puzzle& position, const std::optional<Puzzle>& givens, const Options& options) {
  const core::Deadline deadline(options.time_limit);
  if (givens) {
    Hint checked = check_against(*givens, core::as_candidates(position), options);
    if (ends_hint(checked)) return checked;
  }
  const Puzzle digits = logic::filled_cells(position, givens.value_or(Puzzle()));
  const Status status = count(digits, 2, options).status;
  if (status == Status::invalid) return {status, {}, {}};
  return hint_from(Position(digits), status, true, deadline);
}

Hint hint(const Candidates& position, const std::optional<Puzzle>& givens, const Options& options) {
  const core::Deadline deadline(options.time_limit);
  Candidates marks = position;
  if (givens) {
    Hint checked = check_against(*givens, position, options);
    if (ends_hint(checked)) return checked;
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (!(*givens)[cell].blank()) marks = marks.with(cell, DigitSet::of((*givens)[cell].digit()));
    }
  }
  const Status status = count(marks, 2, options).status;
  if (!has_solution(status)) return {status, {}, {}};
  const Puzzle digits = logic::filled_cells(marks, givens.value_or(Puzzle()));
  return hint_from(Position(digits, marks), status, false, deadline);
}

}  // namespace pencilmark
