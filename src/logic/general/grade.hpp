// Grading any puzzle, for callers inside the library. No words are made.
#pragma once

#include <memory>

#include "logic/grade.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark::logic {

class Rulebook;

struct GeneralGrade {
  /// With `above_ceiling`, the next three are of the steps taken.
  Grade::Outcome outcome = Grade::Outcome::rated;
  Level level = Level::easy;
  /// The first of the hardest steps.
  Tenths rating = 0;
  Technique hardest = Technique::last_cell;
  /// The candidates where it stopped, and the cells that were still blank.
  variants::Marks marks{};
  std::vector<int> unsolved{};

  // Only `trace` sets the rest. They are of the steps that `explain` gives.

  int effort = 0;
  TechniqueSet used{};
  /// The rules whose clues or groups those steps are about, ascending.
  std::vector<int> rules{};
};

/// Grades any givens under one set of rules, which must outlive it. One thread at a time may use it.
///
/// No step counts on there being one solution. So givens that it rates have just one, and those with none or
/// several end `above_ceiling`, which is quick only below kHardestWithoutTrial. They must not clash.
class Grader {
 public:
  explicit Grader(const variants::Rules& rules);
  ~Grader();

  /// It tries no step above the ceiling. A level's is `ratings_of(level).highest`.
  GeneralGrade grade(const variants::Grid& givens, const Limits& limits = {}) const;
  /// `solution`, if it is known, spares trials a search.
  GeneralGrade trace(const variants::Grid& givens, const Limits& limits = {},
                     const variants::Grid& solution = {}) const;

  const Rulebook& book() const { return *book_; }

 private:
  std::unique_ptr<const Rulebook> book_;
};

}  // namespace pencilmark::logic
