// Checks steps of any puzzle by brute force: from only the cells, houses and rules that a step cites, nothing
// but its outcome is possible. It knows no solution, and shares nothing with the engine.
#pragma once

#include <string>
#include <vector>

#include "pencilmark/variants_logic.hpp"

namespace checker {

/// Comparing with this, a failed test shows the fault.
inline const std::string kNoFault;

/// A puzzle's pencil marks, in which a filled cell has one digit that its peers lack.
class Sheet {
 public:
  /// The puzzle must outlive it.
  explicit Sheet(const pencilmark::variants::Puzzle& puzzle);

  /// What is wrong with the step, if anything.
  std::string fault(const pencilmark::Step& step) const;
  void follow(const pencilmark::Step& step);

  const pencilmark::variants::Marks& marks() const { return marks_; }
  const pencilmark::variants::Grid& digits() const { return digits_; }

 private:
  void place(pencilmark::Candidate candidate);
  void check(const pencilmark::Step& step) const;
  void check_trial(const pencilmark::Step& step) const;

  const pencilmark::variants::Rules* rules_;
  /// For each two cells that must differ, the rules that say so; -1 stands for a row, column or region.
  std::shared_ptr<const std::vector<std::vector<std::pair<int, int>>>> peers_;
  pencilmark::variants::Marks marks_;
  pencilmark::variants::Grid digits_;
};

/// What is wrong with the first bad step, or with where they end. Empty if they fill the grid soundly.
std::string faults(const pencilmark::variants::Puzzle& puzzle, const std::vector<pencilmark::Step>& steps);

}  // namespace checker
