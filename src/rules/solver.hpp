// The general engine's answers. A search finds solutions in any order, so each answer here is put together in
// a way that does not depend on which it finds first.
#pragma once

#include <atomic>
#include <functional>

#include "rules/search.hpp"

namespace pencilmark::variants {

using GridVisitor = std::function<bool(const Grid& solution)>;

/// One call's work on one puzzle, under one deadline. It runs in the caller's threads.
class Solver {
 public:
  /// The puzzle must outlive it.
  Solver(const Puzzle& puzzle, const core::Deadline& deadline, Stats* stats);

  Solution solve();
  Count count(std::uint64_t limit);
  Count enumerate(const GridVisitor& visit);

  // In candidates.cpp.
  TrueCandidates true_candidates();
  CandidateCounts count_candidates(std::uint64_t limit);

  // In clues.cpp.
  /// The puzzle must have a solution. Nothing if time runs out.
  std::optional<Clues> redundant_clues();
  Minimal minimize();
  MinimalClues minimize_clues();

 private:
  /// Once time has run out, every search finds nothing at once.
  Found search(const Model& model, const Marks& marks, Query query);
  Found search(const Marks& marks, std::uint64_t limit, std::uint64_t kept) {
    return search(model_, marks, {limit, kept});
  }
  Status status_of(std::uint64_t solutions) const;
  Count count_up_to(std::uint64_t limit, std::uint64_t solutions) const;

  Grid smallest(Grid best);
  bool ascend(Marks marks, const GridVisitor& visit);

  void top_up(Tally& tally, std::uint64_t limit);

  // `other` is the solution that last showed the clue to be needed, or is empty. It most often does so again,
  // which spares a search. `others` has one for each cell.
  bool needs_given(const Model& model, Grid givens, int cell, const Marks& solution, Grid& other);
  void thin(const Model& model, Grid& givens, const Marks& solution, std::span<Grid> others);
  bool has_just(const Rules& rules, const Grid& givens, const std::vector<Grid>& solutions, Grid& other);

  bool implies(const Model& premise, const Model& conclusion);

  const core::Deadline deadline_;
  const Puzzle& puzzle_;
  Stats* const stats_;
  const Model model_;
  const Marks start_;
  std::atomic<bool> late_ = false;
};

}  // namespace pencilmark::variants
