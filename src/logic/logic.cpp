// The public functions: they establish how many solutions there are, then follow the path.
#include "pencilmark/logic.hpp"

#include "core/givens.hpp"
#include "core/records.hpp"
#include "logic/describe.hpp"
#include "logic/grade.hpp"
#include "logic/many.hpp"
#include "logic/path.hpp"
#include "logic/short_hint.hpp"
#include "logic/survey.hpp"
#include "search/single.hpp"

namespace pencilmark {
namespace {

using logic::Move;
using logic::Path;
using logic::Position;
using search::deadline_for;

bool has_solution(Status status) { return status == Status::unique || status == Status::multiple; }

template <typename Grid>
Status status_by(const Grid& grid, const core::Deadline& deadline, const Options& options) {
  return search::count_by(grid, 2, deadline, options).status;
}

template <typename Grid>
Rating rate_grid(const Grid& grid, std::optional<Status> known, const Options& options) {
  const core::Deadline deadline = deadline_for(options);
  const Status status = known ? *known : status_by(grid, deadline, options);
  if (status != Status::unique) return {.status = status};
  // Only chains look at the time, and a stopped call must not go on through a million easy puzzles.
  if (options.control != nullptr && options.control->stopped()) return {.status = Status::timeout};
  return logic::rate_unique(Position(grid), deadline);
}

/// The blanks of `digits`, if the ladder has a use for them and they have just one solution.
logic::CellSet open_cells(Ladder ladder, const Puzzle& digits, const core::Deadline& deadline,
                          const Options& options) {
  if (ladder == Ladder::se || status_by(digits, deadline, options) != Status::unique) return {};
  return Position(digits).blanks();
}

template <typename Grid>
Explanation explain_grid(Ladder ladder, const Grid& grid, const Options& options) {
  const core::Deadline deadline = deadline_for(options);
  Explanation explanation = {status_by(grid, deadline, options), {}};
  if (explanation.status != Status::unique) return explanation;
  const logic::CellSet open = open_cells(ladder, logic::filled_cells(grid, {}), deadline, options);
  Path path(Position{grid}, {.explaining = true, .deadline = deadline, .ladder = ladder, .open_cells = open});
  while (const Move* move = path.solved() ? nullptr : path.find()) {
    explanation.steps.push_back(logic::describe(path.position(), *move, ladder));
    path.play(*move);
  }
  if (!path.solved()) explanation.status = Status::timeout;
  return explanation;
}

/// The status of the givens, and the cells in which no solution of theirs agrees with `position`.
Hint check_against(const Puzzle& givens, const Candidates& position, const core::Deadline& deadline,
                   const Options& options) {
  const Solution solution = search::solve_by(givens, deadline, options);
  Hint result = {solution.status, {}, {}};
  if (!has_solution(solution.status)) return result;
  const Candidates open = core::as_candidates(givens);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (position[cell].contains(solution.grid[cell].digit())) continue;
    const Status status = solution.status == Status::unique
                              ? Status::unsolvable
                              : status_by(open.with(cell, open[cell] & position[cell]), deadline, options);
    if (status == Status::timeout) return {status, {}, {}};
    if (!has_solution(status)) result.mistakes.push_back(cell);
  }
  return result;
}

bool ends_hint(const Hint& checked) { return !checked.mistakes.empty() || !has_solution(checked.status); }

/// Where a hint starts from. There is no position if it has mistakes or no solution.
struct HintStart {
  Hint checked{};
  std::optional<Position> position{};
  Path::Settings settings{};
};

Candidates with_givens(Candidates marks, const Puzzle& givens) {
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!givens[cell].blank()) marks = marks.with(cell, DigitSet::of(givens[cell].digit()));
  }
  return marks;
}

Puzzle with_givens(const Puzzle& digits, const Puzzle& givens) { return logic::filled_cells(digits, givens); }

Candidates marks_of(const Puzzle& digits) { return core::as_candidates(digits); }
Candidates marks_of(const Candidates& marks) { return marks; }

template <typename Grid>
HintStart start_from(Ladder ladder, const Grid& position, const std::optional<Puzzle>& givens,
                     const Options& options) {
  const core::Deadline deadline = deadline_for(options);
  HintStart start;
  if (givens) {
    start.checked = check_against(*givens, marks_of(position), deadline, options);
    if (ends_hint(start.checked)) return start;
  }
  const bool givens_suffice = givens && start.checked.status == Status::unique;
  const Grid grid = with_givens(position, givens.value_or(Puzzle()));
  start.checked.status = status_by(grid, deadline, options);
  if (!has_solution(start.checked.status)) return start;
  const Puzzle digits = logic::filled_cells(grid, givens.value_or(Puzzle()));
  start.position = Position(digits, marks_of(grid));
  const bool unique = start.checked.status == Status::unique;
  // With several solutions there may be nothing to find, and nested chains would look for ever.
  const logic::Tenths ceiling =
      unique ? logic::kHighestRating : logic::info(Technique::nested_chains).ratings.lowest - 1;
  start.settings = {ceiling, unique,
                    true,    deadline,
                    ladder,  open_cells(ladder, givens_suffice ? *givens : digits, deadline, options)};
  return start;
}

/// Gives no steps unless they reach what was asked for.
Hint hint_from(const HintStart& start, bool to_placement) {
  Hint result = start.checked;
  if (!start.position) return result;
  Path path(*start.position, start.settings);
  std::vector<logic::PlayedMove> moves;
  while (moves.empty() || (to_placement && moves.back().move.placed == logic::kNone)) {
    const Move* move = path.solved() ? nullptr : path.find();
    if (move == nullptr) return {path.timed_out() ? Status::timeout : result.status, {}, {}};
    moves.push_back({path.position(), *move});
    path.play(*move);
  }
  if (start.settings.ladder == Ladder::player && !logic::shorten_hint(moves, start.settings))
    return {Status::timeout, {}, {}};
  for (const auto& [position, move] : moves)
    result.steps.push_back(logic::describe(position, move, start.settings.ladder));
  return result;
}

StepList list_from(const HintStart& start, std::optional<Technique> technique) {
  StepList list = {start.checked.status, start.checked.mistakes};
  if (!start.position) return list;
  const std::optional<std::vector<Move>> moves = logic::survey(*start.position, start.settings, technique);
  if (!moves) return {Status::timeout};
  for (const Move& move : *moves)
    list.steps.push_back(logic::describe(*start.position, move, start.settings.ladder));
  return list;
}

}  // namespace

std::vector<Technique> all_techniques() {
  std::vector<Technique> all(logic::techniques().size());
  std::ranges::transform(logic::techniques(), all.begin(), &logic::TechniqueInfo::technique);
  return all;
}

Rating rate(const Puzzle& puzzle, const Options& options) { return rate_grid(puzzle, {}, options); }
Rating rate(const Candidates& candidates, const Options& options) {
  return rate_grid(candidates, {}, options);
}

std::vector<Rating> rate(std::span<const Puzzle> puzzles, const Options& options) {
  core::Meter meter(options.control, puzzles.size());
  return logic::rate_each(puzzles, options, meter);
}

template <typename Start>
std::vector<Rating> logic::rate_each(std::span<const Start> starts, const Options& options,
                                     core::Meter& meter) {
  return search::after_triage(starts, options, meter, rate_grid<Start>);
}

template std::vector<Rating> logic::rate_each(std::span<const Puzzle>, const Options&, core::Meter&);
template std::vector<Rating> logic::rate_each(std::span<const Candidates>, const Options&, core::Meter&);

std::optional<Level> rate_level(const Puzzle& puzzle, const Options& options) {
  if (count(puzzle, 2, options).status != Status::unique) return std::nullopt;
  return logic::level_of(puzzle);
}

Explanation explain(const Puzzle& puzzle, const Options& options) {
  return explain_grid(Ladder::player, puzzle, options);
}

Explanation explain_with(Ladder ladder, const Puzzle& puzzle, const Options& options) {
  return explain_grid(ladder, puzzle, options);
}

Explanation explain(const Candidates& candidates, const Options& options) {
  return explain_grid(Ladder::player, candidates, options);
}

Explanation explain_with(Ladder ladder, const Candidates& candidates, const Options& options) {
  return explain_grid(ladder, candidates, options);
}

Hint hint(const Puzzle& position, const std::optional<Puzzle>& givens, const Options& options) {
  return hint_with(Ladder::player, position, givens, options);
}

Hint hint_with(Ladder ladder, const Puzzle& position, const std::optional<Puzzle>& givens,
               const Options& options) {
  return hint_from(start_from(ladder, position, givens, options), true);
}

StepList all_steps(Ladder ladder, const Puzzle& position, std::optional<Technique> technique,
                   const std::optional<Puzzle>& givens, const Options& options) {
  return list_from(start_from(ladder, position, givens, options), technique);
}

Hint hint(const Candidates& position, const std::optional<Puzzle>& givens, const Options& options) {
  return hint_with(Ladder::player, position, givens, options);
}

Hint hint_with(Ladder ladder, const Candidates& position, const std::optional<Puzzle>& givens,
               const Options& options) {
  return hint_from(start_from(ladder, position, givens, options), false);
}

StepList all_steps(Ladder ladder, const Candidates& position, std::optional<Technique> technique,
                   const std::optional<Puzzle>& givens, const Options& options) {
  return list_from(start_from(ladder, position, givens, options), technique);
}

}  // namespace pencilmark
