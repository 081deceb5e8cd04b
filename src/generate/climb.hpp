// The search for what fresh grids almost never give: very hard puzzles, those of one pattern, and the
// relatives of given puzzles. Its course depends only on the target, its number and the known classes.
#pragma once

#include <deque>
#include <vector>

#include "generate/collect/class_set.hpp"
#include "generate/distance.hpp"

namespace pencilmark::generator {

class Climb {
 public:
  /// `known` may gain the puzzles that this finds. The options have no time limit.
  Climb(const Target& target, const collect::ClassSet& known, std::uint64_t number, const Options& options);

  /// Another puzzle that meets the target, in no known class. Nothing once the deadline has passed, after
  /// which the climb is of no more use.
  std::optional<Found> next(const core::Deadline& deadline);

 private:
  /// A puzzle that changes may start from.
  struct Foothold {
    Generated generated;
    /// From the target. Where toughness leads, only the clues count.
    int distance = 0;
    int toughness = 0;
    int uses = 0;
    bool graded = false;
    /// Random, to order equals.
    int lot = 0;
  };

  void round(const core::Deadline& deadline);
  std::vector<Generated> starts(const core::Deadline& deadline);
  std::vector<Generated> changes();
  void admit(std::span<const Generated> puzzles);
  void rank();
  void choose_to_grade();
  void grade_some(const core::Deadline& deadline);
  void steer(const Foothold& graded, Miss miss);
  int cost_of(const Foothold& foothold) const;

  const Target& target_;
  const collect::ClassSet& known_;
  const Options options_;
  core::Random random_;
  int round_ = 0;
  /// The indexes of the request's starting puzzles that are still to be used.
  std::vector<std::size_t> unused_;

  /// Least cost first, after `rank`.
  std::vector<Foothold> pool_;
  collect::ClassSet seen_;
  std::deque<Foothold> to_grade_;
  std::deque<Found> found_;

  /// The least cost since the last restart, and the rounds for which that has stood.
  int record_;
  int stale_ = 0;
  /// Where toughness leads: the toughness sought, and how many puzzles the next round grades.
  int aim_;
  int gradings_ = 0;
};

}  // namespace pencilmark::generator
