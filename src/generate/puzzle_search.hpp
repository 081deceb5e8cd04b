// The search for one puzzle of a run, in rounds: it proposes trials, the caller thins them, and it judges
// them. Its course depends only on the target and the puzzle's number, so any searches may share a thinning.
#pragma once

#include <climits>
#include <optional>
#include <set>
#include <vector>

#include "generate/collect/class_set.hpp"
#include "generate/distance.hpp"

namespace pencilmark::generator {

class PuzzleSearch {
 public:
  PuzzleSearch(const Target& target, const collect::ClassSet& known, std::uint64_t number)
      : target_(&target), known_(&known), random_(target.seed, number) {}

  /// Whether fresh grids have failed, and it now proposes enough trials to fill the lanes alone.
  bool climbing() const;
  /// Appends this round's trials.
  void propose(std::vector<TrialPuzzle>& trials, const Options& options);
  /// The first of the thinned trials that meets the target, in no known class. After the deadline, the search
  /// is of no more use.
  std::optional<Found> judge(std::span<const TrialPuzzle> trials, const core::Deadline& deadline);

 private:
  /// A puzzle that changes may start from.
  struct NearPuzzle {
    Generated generated;
    int distance;
  };

  int floor_near(const Puzzle& base);
  TrialPuzzle fresh();
  TrialPuzzle refilled(const Generated& base);
  void add_moved(const Puzzle& base, std::vector<TrialPuzzle>& trials, const Options& options);
  void keep(const NearPuzzle& base);

  const Target* target_;
  const collect::ClassSet* known_;
  core::Random random_;
  int round_ = 0;
  /// Since the last restart: the nearest puzzles, nearest first; every puzzle of the climb; the least
  /// distance; and the rounds for which that has stood.
  std::vector<NearPuzzle> pool_;
  std::set<Puzzle> seen_;
  int record_ = INT_MAX;
  int stale_ = 0;
};

}  // namespace pencilmark::generator
