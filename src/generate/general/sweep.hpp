// How far the steps up to a ceiling get. That does not depend on their order, so a sweep takes all the steps
// of a rung at once, where an explanation takes one and looks again from the easiest.
#pragma once

#include "logic/general/walk.hpp"

namespace pencilmark::variants {

inline logic::Tenths ceiling_of(Level level) { return logic::ratings_of(level).highest; }
/// Of a puzzle whose hardest step has this rating.
Level level_of(logic::Tenths rating);

enum class Care : std::uint8_t {
  thorough,
  /// Without the sums of several houses. To derive those takes longer than all the other hard steps.
  hasty,
};

class Sweep {
 public:
  /// The givens must have a solution, and the rulebook must outlive it.
  Sweep(const logic::Rulebook& book, const Grid& givens, const core::Deadline& deadline);

  /// From now on it is enough to fill the cells that are given in this grid.
  void aim_at(const Grid& givens);
  /// Goes on until its aim, at first the whole grid, is filled. False if it gets stuck, or is late.
  bool run(logic::Tenths ceiling, Care care = Care::thorough);

  /// That of the hardest step that was needed so far.
  Level level() const { return level_of(hardest_); }
  Marks marks() const { return walk_.position().marks(); }

 private:
  void find_singles(const logic::GeneralRung& rung);
  bool take_steps(const logic::GeneralRung& rung, logic::Tenths ceiling);

  logic::Walk walk_;
  logic::WideCellSet aim_;
  logic::Tenths hardest_ = 0;
  /// The candidates that the rung in hand places. One may come several times.
  std::vector<int> placements_;
};

}  // namespace pencilmark::variants
