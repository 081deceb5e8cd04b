// What the solutions of many puzzles are: the first few, or the digits that they have in each cell.
#pragma once

#include "pencilmark/solve.hpp"

namespace pencilmark {

struct Listing {
  Status status = Status::unsolvable;
  /// Ascending. After a timeout, those found in time.
  std::vector<Puzzle> solutions{};
};

namespace variants {

struct Listing {
  Status status = Status::unsolvable;
  std::vector<Grid> solutions{};
};

/// For each cell, bit `d - 1` is set if digit `d` is a candidate.
using Marks = std::vector<std::uint32_t>;

struct TrueCandidates {
  Status status = Status::unsolvable;
  /// Empty unless the status is `unique` or `multiple`.
  Marks marks{};
};

}  // namespace variants

/// The `limit` smallest solutions of each record; 0 is no limit. For a small limit it is many times as fast
/// as enumerating each.
Results<Listing, variants::Listing> list_solutions(const Batch& batch, std::uint64_t limit,
                                                   const Options& options = {});

struct TrueMarks {
  Status status = Status::unsolvable;
  /// For `unique` and `multiple`, the candidates that occur in some solution.
  Candidates marks{};
};

Results<TrueMarks, variants::TrueCandidates> true_marks(const Batch& batch, const Options& options = {});

}  // namespace pencilmark
