// The search for one puzzle of a run, in rounds: it proposes drafts, the caller thins them, and it judges
// them. Its course depends only on the target and the puzzle's number, so any seekers may share a thinning.
#pragma once

#include <optional>
#include <vector>

#include "generate/draft.hpp"
#include "generate/random.hpp"
#include "generate/target.hpp"
#include "logic/grade.hpp"

namespace pencilmark::generator {

struct Found {
  Generated generated;
  /// When judging needed it.
  std::optional<logic::Grade> grade;
};

class Seeker {
 public:
  Seeker(const Target& target, std::uint64_t number)
      : target_(&target), random_(target.request.seed, number) {}

  /// Whether fresh grids have failed, and it now proposes enough drafts to fill the lanes alone.
  bool climbing() const;
  /// Appends this round's drafts.
  void propose(std::vector<Draft>& drafts, const Options& options);
  /// The first of the thinned drafts that meets the target. After the deadline, the seeker is of no more use.
  std::optional<Found> judge(std::span<const Draft> drafts, const core::Deadline& deadline);

 private:
  /// The draft that changes start from.
  struct Base {
    Generated generated;
    int distance;
  };

  Draft draft_of(const Puzzle& puzzle, const Puzzle& solution, int floor);
  Draft fresh();
  Draft refilled();
  void add_moved(std::vector<Draft>& drafts, const Options& options);
  int usual_floor();
  int floor_near_base();
  logic::Tenths ceiling() const;
  int distance(const logic::Grade& grade) const;
  void step_to(const Base& nearest);

  const Target* target_;
  Random random_;
  int round_ = 0;
  std::optional<Base> base_;
  /// Since the last restart: the least distance, and the rounds for which it has stood.
  int record_ = 0;
  int stale_ = 0;
  int restarts_ = 0;
};

}  // namespace pencilmark::generator
