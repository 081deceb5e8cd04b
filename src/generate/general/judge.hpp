// Says how hard any givens are under one set of rules.
#pragma once

#include "generate/general/sweep.hpp"
#include "generate/general/workshop.hpp"
#include "logic/general/grade.hpp"
#include "rules/search.hpp"
#include "runtime/function_ref.hpp"

namespace pencilmark::variants {

/// What a solve has shown of a puzzle's level. A short cut may leave a range.
struct Levels {
  Level least = Level::easy;
  Level most = Level::extreme;
};

/// What it has been asked before changes how soon it answers, and never what.
class Judge {
 public:
  Judge(Rules rules, Workshop& shop) : rules_(std::move(rules)), shop_(shop) {}
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;

  const Rules& rules() const { return rules_; }
  /// The judge of the same rules, less those that `goes` is true of.
  std::shared_ptr<Judge> without(runtime::FunctionRef<bool(const Rule&)> goes);

  /// Nothing unless steps up to the ceiling fill the grid, which proves that there is one solution. With no
  /// ceiling at all, which is kHighestRating, a search proves it. Above `hard` it is always thorough.
  std::optional<Levels> solve(const Grid& givens, logic::Tenths ceiling, Care care = Care::thorough);
  /// The same, for some of the givens of a puzzle that was solved, which is quicker.
  std::optional<Levels> solve_fewer(const Grid& givens, logic::Tenths ceiling, const Grid& more,
                                    Levels of_more);
  /// False also if a search of moderate length cannot tell.
  bool is_unique(const Grid& givens);
  /// Looks for one solution at random, trying the `wanted` digits first.
  Found any_solution(const Grid& givens, std::uint64_t budget, const Marks* wanted = nullptr);
  /// Up to `limit` of the solutions within these candidates. It is cut short about where steps give out too.
  Found search_briefly(const Marks& marks, std::uint64_t limit);

  Sweep sweep(const Grid& givens) { return {grader().book(), givens, shop_.deadline}; }
  /// As logic::Grader's.
  logic::GeneralGrade grade(const Grid& givens, logic::Tenths ceiling);
  logic::GeneralGrade trace(const Grid& givens, logic::Tenths ceiling);

 private:
  const logic::Grader& grader();
  const Model& model();
  /// Whether a solve with this ceiling starts by propagation or a search, and not by a sweep.
  bool has_short_cut(logic::Tenths ceiling) const;
  bool finish(Sweep& sweep, logic::Tenths ceiling, Care care);

  const Rules rules_;
  Workshop& shop_;
  std::optional<logic::Grader> grader_;
  std::optional<Model> model_;
  /// What `without` has given.
  std::vector<std::shared_ptr<Judge>> lesser_;
};

inline bool is_solved(const logic::GeneralGrade& grade) {
  return grade.outcome == logic::Grade::Outcome::rated;
}
inline bool has_one_solution(const Found& found) { return found.count == 1 && !found.cut_short; }

}  // namespace pencilmark::variants
