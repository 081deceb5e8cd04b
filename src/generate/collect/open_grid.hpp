// What singles leave undecided in a grid: its open candidates, numbered from 0 in row-major order, and the
// groups of them of which exactly one is true. A group is a cell, or a digit's places in a house.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pencilmark/logic.hpp"

namespace pencilmark::collect {

class OpenGrid {
 public:
  using Index = std::uint16_t;

  /// The marks must have a solution.
  explicit OpenGrid(const Candidates& marks);

  /// The marks once singles are done.
  const Candidates& marks() const { return marks_; }
  /// None if singles solve the grid.
  std::span<const Candidate> candidates() const { return candidates_; }
  int size() const { return static_cast<int>(candidates_.size()); }
  int open_cells() const { return open_cells_; }

  /// The members of every group that has this many, one group after another.
  std::span<const Index> groups_of(int members) const { return groups_[members]; }

 private:
  Candidates marks_;
  std::vector<Candidate> candidates_;
  int open_cells_ = 0;
  std::array<std::vector<Index>, 10> groups_;
};

}  // namespace pencilmark::collect
