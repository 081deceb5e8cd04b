// Says how hard any givens are under one set of rules.
#pragma once

#include "generate/general/filling.hpp"
#include "logic/general/grade.hpp"

namespace pencilmark::variants {

class Judge {
 public:
  Judge(Rules rules, const Workshop& shop) : rules_(std::move(rules)), shop_(shop) {}
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;

  const Rules& rules() const { return rules_; }

  /// Whether steps up to the ceiling fill the grid, which proves that there is one solution. With no ceiling
  /// at all, which is kHighestRating, a search proves it.
  bool solves(const Grid& givens, logic::Tenths ceiling);
  /// False also if a search with that budget cannot tell.
  bool is_unique(const Grid& givens, std::uint64_t budget = 2000);
  /// As logic::Grader's.
  logic::GeneralGrade grade(const Grid& givens, logic::Tenths ceiling);
  logic::GeneralGrade trace(const Grid& givens, logic::Tenths ceiling);

 private:
  const logic::Grader& grader();
  const Model& model();

  const Rules rules_;
  const Workshop& shop_;
  std::optional<logic::Grader> grader_;
  std::optional<Model> model_;
};

inline bool is_solved(const logic::GeneralGrade& grade) {
  return grade.outcome == logic::Grade::Outcome::rated;
}

}  // namespace pencilmark::variants
