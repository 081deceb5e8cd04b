#include "generate/general/judge.hpp"

#include "rules/board.hpp"

namespace pencilmark::variants {

const logic::Grader& Judge::grader() { return grader_ ? *grader_ : grader_.emplace(rules_); }
const Model& Judge::model() { return model_ ? *model_ : model_.emplace(rules_, Strength::full); }

logic::GeneralGrade Judge::grade(const Grid& givens, logic::Tenths ceiling) {
  return grader().grade(givens, {.ceiling = ceiling, .deadline = shop_.deadline});
}

logic::GeneralGrade Judge::trace(const Grid& givens, logic::Tenths ceiling) {
  return grader().trace(givens, {.ceiling = ceiling, .deadline = shop_.deadline});
}

bool Judge::is_unique(const Grid& givens, std::uint64_t budget) {
  const Found found = find(model(), model().start(givens), {2, 0, shop_.deadline, shop_.stats, budget});
  return found.count == 1 && !found.cut_short;
}

bool Judge::solves(const Grid& givens, logic::Tenths ceiling) {
  const logic::Tenths hard = logic::ratings_of(Level::hard).highest;
  if (ceiling == logic::kHighestRating) return is_unique(givens);
  if (ceiling < hard) return is_solved(grade(givens, ceiling));
  Grid known = givens;
  if (std::ranges::all_of(rules_.list(), &Cells::empty, &Rule::cells)) {
    // Without clues, propagation finds only what hard steps do, and much sooner.
    Board board(model());
    board.load(model().start(givens));
    if (board.solved()) return true;
    known = grid_of(board.marks);
  } else if (ceiling > hard) {
    const logic::GeneralGrade first = grade(givens, hard);
    if (is_solved(first)) return true;
    known = grid_of(first.marks);
  }
  // Trying every harder step in vain takes far longer than a short search, and steps seldom finish what that
  // cannot.
  constexpr std::uint64_t kShort = 60;
  return (ceiling == hard || is_unique(known, kShort)) && is_solved(grade(known, ceiling));
}

}  // namespace pencilmark::variants
