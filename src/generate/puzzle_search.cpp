// The first rounds thin fresh grids, which meets any common target. After that the search climbs: it keeps a
// pool of the puzzles nearest to the target, and each round changes a few clues of the best in many ways.
// Every use counts against that puzzle, so the climb leaves a dead end, and a long stall starts it again.

#include "generate/puzzle_search.hpp"

#include "generate/grid.hpp"
#include "generate/moves.hpp"
#include "search/search.hpp"

namespace pencilmark::generator {
namespace {

/// The trials in each round before the climb.
constexpr std::array kFreshRounds = {1, 1, 2, 2, 4, 4, 8, 8, 16, 16};
/// In each round of the climb: fresh trials, refilled ones, moves tried, and the most of those that are kept.
constexpr int kFresh = 8;
constexpr int kRefilled = 24;
constexpr int kMoves = 512;
constexpr std::size_t kMostMoved = 24;

constexpr std::size_t kPoolSize = 32;
/// The rounds without progress after which the climb starts again.
constexpr int kPatience = 500;
/// For this many rounds, a puzzle asked for by technique must need nothing harder.
constexpr int kChoosyRounds = 1000;

}  // namespace

bool PuzzleSearch::climbing() const { return round_ >= std::ssize(kFreshRounds); }

int PuzzleSearch::floor_near(const Puzzle& base) {
  if (random_.below(4) != 0) return target_->usual_floor(random_);
  const int floor = base.given_count() + random_.between(-1, 2);
  return std::clamp(floor, target_->clues.lowest, target_->clues.highest);
}

TrialPuzzle PuzzleSearch::fresh() {
  const Puzzle grid = random_grid(random_);
  // The usual number of givens may be what keeps the target out of reach.
  const bool anywhere = climbing() && random_.below(8) == 0;
  const auto [fewest, most] = target_->clues;
  return target_->trial_of({grid, grid},
                           anywhere ? random_.between(fewest, most) : target_->usual_floor(random_), random_);
}

/// The base with a few more givens from its solution. Thinning tries those last, so that they displace
/// others.
TrialPuzzle PuzzleSearch::refilled(const Generated& base) {
  const auto& [puzzle, solution] = base;
  TrialPuzzle trial = target_->trial_of(base, floor_near(puzzle), random_);
  const auto leaders = target_->orbits.leaders();
  for (int draws = random_.between(2, 6); draws > 0; --draws) {
    const std::uint8_t leader = leaders[random_.below(static_cast<int>(leaders.size()))];
    if (!trial.puzzle[leader].blank()) continue;
    for (const int cell : target_->orbits.of(leader)) trial.puzzle = trial.puzzle.with(cell, solution[cell]);
    trial.order[trial.tries++] = leader;
  }
  return trial;
}

/// Trades one orbit of the base for another with random digits, and keeps the few results that are unique.
/// These have other solutions than the base, so the climb is not held to its first grid.
void PuzzleSearch::add_moved(const Puzzle& base, std::vector<TrialPuzzle>& trials, const Options& options) {
  const std::vector<Puzzle> moved = random_moves(base, target_->orbits, {}, kMoves, random_);
  const auto findings = search::find(moved, 2, {.kernel = options.kernel, .stats = options.stats});
  const std::size_t most = trials.size() + kMostMoved;
  for (std::size_t i = 0; i < moved.size() && trials.size() < most; ++i) {
    if (findings[i].count == 1)
      trials.push_back(target_->trial_of({moved[i], findings[i].solution}, floor_near(base), random_));
  }
}

void PuzzleSearch::propose(std::vector<TrialPuzzle>& trials, const Options& options) {
  const bool changes = climbing() && !pool_.empty();
  const int draws = !climbing() ? kFreshRounds[round_] : changes ? kFresh : kFresh + kRefilled;
  for (int i = 0; i < draws; ++i) trials.push_back(fresh());
  if (!changes) return;
  const NearPuzzle base = pool_.front();
  pool_.erase(pool_.begin());
  keep({base.generated, base.distance + 1});
  for (int i = 0; i < kRefilled; ++i) trials.push_back(refilled(base.generated));
  add_moved(base.generated.puzzle, trials, options);
}

std::optional<Found> PuzzleSearch::judge(std::span<const TrialPuzzle> trials,
                                         const core::Deadline& deadline) {
  for (const TrialPuzzle& trial : trials) {
    if (climbing() && !seen_.insert(trial.puzzle).second) continue;
    Found found{{trial.puzzle, trial.solution}, {}};
    int away = clue_distance(*target_, trial.puzzle);
    if (pool_.size() == kPoolSize && away > pool_.back().distance) continue;
    away += grade_miss(*target_, found, round_ < kChoosyRounds, deadline).distance;
    if (away == 0 && !known_->contains(trial.puzzle)) return found;
    if (deadline.passed()) return std::nullopt;
    if (away < record_) {
      record_ = away;
      stale_ = 0;
    }
    keep({found.generated, away});
  }
  ++round_;
  if (++stale_ > kPatience) {
    pool_.clear();
    seen_.clear();
    record_ = INT_MAX;
  }
  return std::nullopt;
}

/// Of equals the newest comes first, so that the climb drifts across a plateau.
void PuzzleSearch::keep(const NearPuzzle& base) {
  pool_.insert(std::ranges::lower_bound(pool_, base.distance, {}, &NearPuzzle::distance), base);
  if (pool_.size() > kPoolSize) pool_.pop_back();
}

}  // namespace pencilmark::generator
