#include <numeric>

#include "answers/logic.hpp"
#include "logic/clues/combinations.hpp"
#include "logic/general/course.hpp"
#include "logic/general/describe.hpp"
#include "logic/general/grade.hpp"
#include "logic/general/prune.hpp"
#include "rules/search.hpp"
#include "runtime/tasks.hpp"
#include "search/context.hpp"

namespace pencilmark::answers {
namespace {

using logic::GeneralMove;
using logic::GeneralPosition;
using variants::Grid;
using variants::Marks;

/// How many solutions a puzzle has, with or without further limits on its cells.
class Solutions {
 public:
  Solutions(const variants::Puzzle& puzzle, const Options& options)
      : deadline(search::deadline_for(options)),
        options_(options),
        model_(puzzle.rules(), variants::Strength::full),
        start_(model_.start(puzzle.givens())) {
    status = status_within(start_);
    if (status == Status::unsolvable && !variants::check(puzzle).empty()) status = Status::invalid;
  }

  Status status_within(Marks marks) {
    for (std::size_t cell = 0; cell < marks.size(); ++cell) marks[cell] &= start_[cell];
    if (first_.empty() || status != Status::unique) return search(marks);
    for (std::size_t cell = 0; cell < marks.size(); ++cell) {
      if ((marks[cell] & variants::mask_of(first_[cell])) == 0) return Status::unsolvable;
    }
    return Status::unique;
  }

  /// The cells in which no solution agrees with the marks. Nothing if time runs out.
  std::optional<std::vector<int>> mistakes(const Marks& marks) {
    std::vector<int> cells;
    for (int cell = 0; cell < std::ssize(marks); ++cell) {
      if ((marks[cell] & variants::mask_of(first_[cell])) != 0) continue;
      Marks limited = start_;
      limited[cell] &= marks[cell];
      const Status own = status_within(limited);
      if (own == Status::timeout) return std::nullopt;
      if (own == Status::unsolvable) cells.push_back(cell);
    }
    return cells;
  }

  /// Empty unless the puzzle has just one.
  Grid only() const { return status == Status::unique ? first_ : Grid(); }

  const core::Deadline deadline;
  Status status = Status::unsolvable;

 private:
  Status search(const Marks& marks) {
    variants::Found found;
    runtime::with_threads(options_.threads, [&] {
      found = find(model_, marks, {2, 1, deadline, options_.stats});
    });
    if (found.cut_short) return Status::timeout;
    if (first_.empty() && found.count > 0) first_ = found.grids[0];
    return found.count == 0 ? Status::unsolvable : found.count == 1 ? Status::unique : Status::multiple;
  }

  const Options& options_;
  const variants::Model model_;
  const Marks start_;
  /// Some solution of the puzzle.
  Grid first_;
};

/// Steps name digits by the symbols that the grid shows.
std::string symbols_of(const variants::Puzzle& puzzle, variants::Alphabet alphabet) {
  Grid digits(puzzle.rules().size());
  std::iota(digits.begin(), digits.end(), 1);
  return variants::to_string(digits, alphabet);
}

/// What the position allows each cell.
Marks marks_in(const Playing& playing) {
  const auto& [digits, marks] = playing.position;
  const variants::Mask all = variants::up_to(playing.puzzle.rules().size());
  Marks allowed = marks.empty() ? Marks(playing.puzzle.givens().size(), all) : marks;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    if (digits[cell] != 0) allowed[cell] = variants::mask_of(digits[cell]);
  }
  return allowed;
}

GeneralPosition position_on(const logic::General& grid, const Playing& playing) {
  const auto& [digits, marks] = playing.position;
  Grid entries = playing.puzzle.givens();
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    entries[cell] = entries[cell] != 0 ? entries[cell] : digits[cell];
  return {grid, logic::filled_cells(grid, std::move(entries), marks), marks};
}

/// `find(book, position, settings)` gives the steps, if the position has a solution and no mistakes.
template <typename Answer, typename Find>
Answer answer_at(const Playing& playing, const Options& options, Find find) try {
  Solutions solutions(playing.puzzle, options);
  if (solutions.status > Status::multiple) return {solutions.status, {}, {}};
  const Marks marks = marks_in(playing);
  const std::optional<std::vector<int>> mistakes = solutions.mistakes(marks);
  if (!mistakes || !mistakes->empty())
    return {mistakes ? solutions.status : Status::timeout, mistakes.value_or(std::vector<int>()), {}};
  const bool at_start = playing.position.digits.empty() && playing.position.marks.empty();
  const Status status = at_start ? solutions.status : solutions.status_within(marks);
  if (status > Status::multiple) return {status, {}, {}};
  const logic::Rulebook book(playing.puzzle.rules(), symbols_of(playing.puzzle, playing.alphabet));
  const logic::Course::Settings settings = {
      .unique = status == Status::unique, .deadline = solutions.deadline, .solution = solutions.only()};
  return {status, {}, find(book, position_on(book.grid(), playing), settings)};
} catch (const logic::OutOfTime&) {
  return {Status::timeout, {}, {}};
}

}  // namespace

Rating rate_general(const variants::Puzzle& puzzle, bool level_only, const Options& options) {
  const Solutions solutions(puzzle, options);
  if (solutions.status != Status::unique) return {.status = solutions.status};
  const logic::Grader grader(puzzle.rules());
  const logic::GeneralGrade grade =
      level_only
          ? grader.grade(puzzle.givens(), {logic::ratings_of(Level::expert).highest, solutions.deadline})
          : grader.trace(puzzle.givens(), {.deadline = solutions.deadline}, solutions.only());
  if (grade.outcome == logic::Grade::Outcome::timeout) return {.status = Status::timeout};
  const bool rated = grade.outcome == logic::Grade::Outcome::rated;
  return {.status = Status::unique,
          .effort = grade.effort,
          .level = rated ? grade.level : Level::extreme,
          .technique = grade.hardest};
}

Explanation explain_general(const variants::Puzzle& puzzle, variants::Alphabet alphabet,
                            const Options& options) {
  const Solutions solutions(puzzle, options);
  Explanation explanation = {solutions.status, {}};
  if (solutions.status != Status::unique) return explanation;
  const logic::Rulebook book(puzzle.rules(), symbols_of(puzzle, alphabet));
  const GeneralPosition start(book.grid(), puzzle.givens());
  logic::Course course(book, start, {.deadline = solutions.deadline, .solution = solutions.only()});
  std::vector<GeneralMove> moves;
  try {
    while (std::optional<GeneralMove> move = course.advance()) moves.push_back(*std::move(move));
  } catch (const logic::OutOfTime&) {
    explanation.status = Status::timeout;
  }
  explanation.steps = logic::describe(start, logic::prune(start, moves, logic::Keep::placements));
  return explanation;
}

Hint hint_general(const Playing& playing, const Options& options) {
  return answer_at<Hint>(
      playing, options, [&](const auto& book, const GeneralPosition& position, const auto& settings) {
        return logic::describe(position,
                               logic::hint_moves(book, position, settings, !playing.position.marks.empty()));
      });
}

StepList list_general(const Playing& playing, std::optional<Technique> technique, const Options& options) {
  return answer_at<StepList>(
      playing, options, [&](const auto& book, const GeneralPosition& position, const auto& settings) {
        std::vector<Step> steps;
        for (const GeneralMove& move : logic::survey(book, position, settings, technique))
          steps.push_back(logic::describe(position, move));
        return steps;
      });
}

variants::CombinationList combinations_general(const Playing& playing) {
  const logic::Rulebook book(playing.puzzle.rules());
  const GeneralPosition position = position_on(book.grid(), playing);
  variants::CombinationList list;
  for (const logic::RuleSum* sum : book.sums()) {
    if (!sum->all_differ()) continue;
    logic::ClueMarks marks(position, *sum);
    const auto sets = logic::Combinations(marks.all()).list(sum->equation.total, 0);
    auto& item = list.items.emplace_back(
        variants::CombinationList::Item{sum->source.rule, sum->cells, {}, sets.has_value()});
    for (const logic::Mask digits : sets.value_or(std::vector<logic::Mask>()))
      item.sets.push_back(WideDigitSet::from_bits(digits));
  }
  return list;
}

}  // namespace pencilmark::answers
