#include "logic/general/grade.hpp"

#include "logic/clues/blocking.hpp"
#include "logic/general/course.hpp"
#include "logic/general/prune.hpp"
#include "logic/general/trial.hpp"

namespace pencilmark::logic {
namespace {

/// `moves`, unless it is null, gains those taken.
GeneralGrade follow_course(const Rulebook& book, const GeneralPosition& start,
                           const Course::Settings& settings, std::vector<GeneralMove>* moves) {
  GeneralGrade result;
  Course course(book, start, settings);
  try {
    while (std::optional<GeneralMove> move = course.advance()) {
      if (move->rating > result.rating) {
        result.rating = move->rating;
        result.hardest = move->technique;
      }
      if (moves != nullptr) moves->push_back(*std::move(move));
    }
    if (!course.finished()) result.outcome = Grade::Outcome::above_ceiling;
  } catch (const OutOfTime&) {
    result.outcome = Grade::Outcome::timeout;
  }
  while (result.rating > ratings_of(result.level).highest)
    result.level = static_cast<Level>(static_cast<int>(result.level) + 1);
  result.marks = course.position().marks();
  for (const CellId cell : course.position().blanks()) result.unsolved.push_back(cell);
  return result;
}

/// In hundredths. A step takes longer to find the harder it is, and the more of the grid is still blank.
/// Adding up the cages of a house takes about as long as ten singles.
std::int64_t effort_of_move(const GeneralMove& move, int blanks, int cells) {
  const std::int64_t weight = move.rating - 8 + (move.grounds.trial ? 2 * move.grounds.trial->length : 0);
  const bool adds_up_cages =
      move.technique == Technique::innies_outies || move.technique == Technique::split_cage;
  return weight * (5 + 25 * blanks / cells) + (adds_up_cages ? 800 : 0);
}

void add_rules_of(const General& grid, const GeneralMove& move, Step& cited) {
  if (move.grounds.clue != nullptr) move.grounds.clue->cite_in(cited);
  if (move.grounds.blocking) {
    move.grounds.blocking->clue->cite_in(cited);
    for (const Blocker& blocker : move.grounds.blocking->blockers) {
      if (blocker.clue != nullptr) blocker.clue->cite_in(cited);
    }
  }
  for (const RuleLink& link : move.grounds.links) link.clue->cite_in(cited);
  for (const General::UnitSet* units : {&move.units, &move.cover}) {
    for (const UnitId unit : *units) cited.rules.push_back(grid.rule_of(unit));
  }
  if (!move.grounds.trial) return;
  for (const GeneralMove& inner : move.grounds.trial->moves) add_rules_of(grid, inner, cited);
}

}  // namespace

Grader::Grader(const variants::Rules& rules) : book_(std::make_unique<Rulebook>(rules)) {}

Grader::~Grader() = default;

GeneralGrade Grader::grade(const variants::Grid& givens, const Limits& limits) const {
  return follow_course(*book_, {book_->grid(), givens},
                       {.ceiling = limits.ceiling, .deadline = limits.deadline}, nullptr);
}

GeneralGrade Grader::trace(const variants::Grid& givens, const Limits& limits,
                           const variants::Grid& solution) const {
  const General& grid = book_->grid();
  const GeneralPosition start(grid, givens);
  std::vector<GeneralMove> moves;
  GeneralGrade result = follow_course(
      *book_, start, {.ceiling = limits.ceiling, .deadline = limits.deadline, .solution = solution}, &moves);
  if (result.outcome != Grade::Outcome::rated) return result;
  std::int64_t effort = 0;
  int blanks = start.blank_count();
  Tenths hardest = 0;
  SortedList<int> rules;
  for (const GeneralMove& move : prune(start, moves, Keep::placements)) {
    effort += effort_of_move(move, blanks, grid.cell_count());
    blanks -= static_cast<int>(move.placed != kNone);
    result.used.add(move.technique);
    if (move.rating > hardest) result.hardest = move.technique;
    hardest = std::max(hardest, move.rating);
    Step cited;
    add_rules_of(grid, move, cited);
    for (const int rule : cited.rules) rules.insert(rule);
  }
  std::ranges::remove_copy(rules, std::back_inserter(result.rules), kNone);
  result.effort = static_cast<int>(std::min<std::int64_t>((effort + 99) / 100, INT32_MAX));
  return result;
}

}  // namespace pencilmark::logic
