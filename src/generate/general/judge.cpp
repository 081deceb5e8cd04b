#include "generate/general/judge.hpp"

#include "rules/board.hpp"

namespace pencilmark::variants {

const logic::Grader& Judge::grader() { return grader_ ? *grader_ : grader_.emplace(rules_); }
const Model& Judge::model() { return model_ ? *model_ : model_.emplace(rules_, Strength::full); }

std::shared_ptr<Judge> Judge::without(runtime::FunctionRef<bool(const Rule&)> goes) {
  std::vector<Rule> rest = rules_.list();
  std::erase_if(rest, goes);
  for (const std::shared_ptr<Judge>& known : lesser_) {
    if (known->rules_.list() == rest) return known;
  }
  return lesser_.emplace_back(std::make_shared<Judge>(*Rules::on(rules_.geometry(), std::move(rest)), shop_));
}

logic::GeneralGrade Judge::grade(const Grid& givens, logic::Tenths ceiling) {
  return grader().grade(givens, {.ceiling = ceiling, .deadline = shop_.deadline});
}

logic::GeneralGrade Judge::trace(const Grid& givens, logic::Tenths ceiling) {
  return grader().trace(givens, {.ceiling = ceiling, .deadline = shop_.deadline});
}

bool Judge::is_unique(const Grid& givens) {
  constexpr std::uint64_t kModerate = 2000;
  return has_one_solution(
      find(model(), model().start(givens), {2, 0, shop_.deadline, shop_.stats, kModerate}));
}

Found Judge::any_solution(const Grid& givens, std::uint64_t budget, const Marks* wanted) {
  return find(model(), model().start(givens),
              {.deadline = shop_.deadline,
               .stats = shop_.stats,
               .budget = budget,
               .random = &shop_.random,
               .wanted = wanted});
}

Found Judge::search_briefly(const Marks& marks, std::uint64_t limit) {
  constexpr std::uint64_t kBrief = 60;
  Marks start = model().start(Grid(marks.size()));
  std::ranges::transform(start, marks, start.begin(), std::bit_and());
  return find(model(), start, {limit, 2, shop_.deadline, shop_.stats, kBrief + limit});
}

bool Judge::has_short_cut(logic::Tenths ceiling) const {
  // Without clues, propagation finds only what hard steps do, and much sooner.
  return ceiling > logic::kHardestWithoutTrial ||
         (ceiling >= ceiling_of(Level::hard) &&
          std::ranges::all_of(rules_.list(), &Cells::empty, &Rule::cells));
}

bool Judge::finish(Sweep& sweep, logic::Tenths ceiling, Care care) {
  const logic::Tenths hard = ceiling_of(Level::hard);
  if (ceiling <= hard) return sweep.run(ceiling, care);
  // Trying every harder step in vain takes far longer than a brief search.
  return sweep.run(hard, Care::hasty) ||
         (has_one_solution(search_briefly(sweep.marks(), 2)) && sweep.run(ceiling));
}

std::optional<Levels> Judge::solve(const Grid& givens, logic::Tenths ceiling, Care care) {
  const auto answer = [](bool solved, Levels levels) {
    return solved ? std::optional(levels) : std::nullopt;
  };
  if (!has_short_cut(ceiling)) {
    Sweep steps = sweep(givens);
    const bool solved = finish(steps, ceiling, care);
    return answer(solved, {steps.level(), steps.level()});
  }
  if (ceiling > logic::kHardestWithoutTrial)
    return answer(
        is_unique(givens) && (ceiling == logic::kHighestRating || is_solved(grade(givens, ceiling))), {});
  Board board(model());
  board.load(model().start(givens));
  if (board.solved()) return Levels{.most = Level::hard};
  if (ceiling > ceiling_of(Level::hard) && !has_one_solution(search_briefly(board.marks, 2)))
    return std::nullopt;
  Sweep rest = sweep(grid_of(board.marks));
  const bool solved = rest.run(ceiling);
  return answer(solved, {rest.level(), std::max(rest.level(), Level::hard)});
}

std::optional<Levels> Judge::solve_fewer(const Grid& givens, logic::Tenths ceiling, const Grid& more,
                                         Levels of_more) {
  if (has_short_cut(ceiling)) return solve(givens, ceiling);
  Sweep steps = sweep(givens);
  steps.aim_at(more);
  if (!finish(steps, ceiling, Care::thorough)) return std::nullopt;
  return Levels{std::max(steps.level(), of_more.least), std::max(steps.level(), of_more.most)};
}

}  // namespace pencilmark::variants
