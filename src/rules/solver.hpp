// The general engine's answers. A search finds solutions in any order, so each answer here is put together in
// a way that does not depend on which it finds first.
#pragma once

#include <functional>

#include "rules/search.hpp"

namespace pencilmark::variants {

using GridVisitor = std::function<bool(const Grid& solution)>;

/// One call's work on one puzzle, under one deadline. It runs in the caller's threads.
class Solver {
 public:
  /// Both must outlive it.
  Solver(const Puzzle& puzzle, const Options& options);

  Solution solve();
  Count count(std::uint64_t limit);
  Count enumerate(const GridVisitor& visit);
  TrueCandidates true_candidates();
  Minimal minimize();

 private:
  Found search(const Marks& marks, std::uint64_t limit, std::uint64_t kept);
  Status status_of(std::uint64_t solutions) const;
  Grid smallest(Grid best);
  bool ascend(Marks marks, const GridVisitor& visit);

  const core::Deadline deadline_;
  const Puzzle& puzzle_;
  const Options& options_;
  const Model model_;
  const Marks start_;
  bool late_ = false;
};

}  // namespace pencilmark::variants
