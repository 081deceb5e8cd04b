// Each round changes the best few puzzles of a pool in some thousands of ways, and thins those that have one
// solution. Every use counts against a puzzle, so the climb leaves a dead end, and a long stall starts it
// again.
//
// Rating a hard puzzle costs milliseconds, and hardly tells 9.0 from a neighbour that is on its way to 9.5.
// So for a hard target the pool is ordered by toughness, and only its best are rated.

#include "generate/climb.hpp"

#include <algorithm>
#include <climits>
#include <numeric>

#include "generate/collect/measure.hpp"
#include "generate/grid.hpp"
#include "generate/moves.hpp"
#include "generate/pattern.hpp"
#include "runtime/tasks.hpp"
#include "search/search.hpp"

namespace pencilmark::generator {
namespace {

/// In each round: the puzzles changed, the changes of each, and the most of those that are kept.
constexpr std::size_t kBases = 4;
constexpr int kDraws = 2048;
constexpr std::size_t kMostKept = 64;
/// The puzzles that a climb starts with, and the given ones that join in each later round.
constexpr std::size_t kFirstStarts = 256;
constexpr std::size_t kLaterStarts = 8;

constexpr std::size_t kFootholds = 1024;
constexpr std::size_t kMostSeen = 1 << 17;
/// The rounds without progress after which the climb starts again, and those for which it is choosy.
constexpr int kRoundsOfPatience = 100;
constexpr int kChoosyClimb = 500;

/// Above any puzzle's toughness.
constexpr int kToughest = 1 << 20;
/// The toughness that a step of distance, or a use, is worth.
constexpr int kToughnessPerStep = 100;
constexpr int kMostGradings = 64;

/// The puzzle with more givens from its solution, so that it has the symmetry and at least `floor` of them.
Generated filled_out(Generated start, const Orbits& orbits, int floor, core::Random& random) {
  std::vector<std::uint8_t> leaders(orbits.leaders().begin(), orbits.leaders().end());
  random.shuffle(leaders);
  for (const bool padding : {false, true}) {
    for (const int leader : leaders) {
      const auto is_given = [&](int cell) { return !start.puzzle[cell].blank(); };
      if (padding ? start.puzzle.given_count() >= floor : std::ranges::none_of(orbits.of(leader), is_given))
        continue;
      for (const int cell : orbits.of(leader)) start.puzzle = start.puzzle.with(cell, start.solution[cell]);
    }
  }
  return start;
}

void thin_to_usual(std::span<Generated> puzzles, const Target& target, core::Random& random,
                   const Options& options) {
  if (target.request.pattern) return;
  std::vector<TrialPuzzle> trials;
  for (const Generated& puzzle : puzzles) {
    const int floor = target.usual_floor(random);
    const bool fits = target.request.symmetry == Symmetry::none && puzzle.puzzle.given_count() >= floor;
    trials.push_back(
        target.trial_of(fits ? puzzle : filled_out(puzzle, target.orbits, floor, random), floor, random));
  }
  thin(trials, target.orbits, options);
  for (std::size_t i = 0; i < trials.size(); ++i) puzzles[i].puzzle = trials[i].puzzle;
}

/// A puzzle that has been used before gets larger moves.
std::vector<Generated> changes_of(const Puzzle& base, int uses, const Target& target, core::Random random,
                                  const Options& options) {
  static constexpr Orbits kLoneCells(Symmetry::none);
  const int size = 1 + uses % 2;
  std::vector<Puzzle> moved;
  if (target.request.pattern) {
    moved = random_moves(base, kLoneCells, {{size + 1, size + 1}, true}, kDraws, random);
  } else {
    moved = random_moves(base, target.orbits, {{size, size}}, kDraws * 3 / 4, random);
    std::ranges::copy(random_moves(base, target.orbits, {{size, size + 1}}, kDraws / 4, random),
                      std::back_inserter(moved));
  }
  const std::vector<search::Finding> findings = search::find(moved, 2, options);
  std::vector<Generated> unique;
  for (std::size_t i = 0; i < moved.size() && unique.size() < kMostKept; ++i) {
    if (findings[i].count == 1 && std::ranges::count(unique, moved[i], &Generated::puzzle) == 0)
      unique.push_back({moved[i], findings[i].solution});
  }
  thin_to_usual(unique, target, random, options);
  return unique;
}

}  // namespace

Climb::Climb(const Target& target, const collect::ClassSet& known, std::uint64_t number,
             const Options& options)
    : target_(target),
      known_(known),
      options_(options),
      random_(target.seed, number),
      record_(INT_MAX),
      aim_(kToughest) {}

std::optional<Found> Climb::next(const core::Deadline& deadline) {
  while (true) {
    while (!found_.empty()) {
      const Found found = found_.front();
      found_.pop_front();
      if (!known_.contains(found.generated.puzzle)) return found;
    }
    if (round_ > 0 && deadline.passed()) return std::nullopt;
    to_grade_.empty() ? round(deadline) : grade_some(deadline);
  }
}

void Climb::round(const core::Deadline& deadline) {
  rank();
  if (!pool_.empty() && cost_of(pool_.front()) < record_) {
    record_ = cost_of(pool_.front());
    stale_ = 0;
  }
  if (++stale_ > kRoundsOfPatience) {
    pool_.clear();
    record_ = INT_MAX;
    stale_ = 0;
  }
  if (seen_.size() > kMostSeen || pool_.empty()) seen_ = {};
  std::vector<Generated> puzzles = starts(deadline);
  std::ranges::copy(changes(), std::back_inserter(puzzles));
  admit(puzzles);
  if (target_.tough()) choose_to_grade();
  ++round_;
}

std::vector<Generated> Climb::starts(const core::Deadline& deadline) {
  const Request& request = target_.request;
  std::vector<Generated> puzzles;
  if (!request.from.empty()) {
    if (pool_.empty() && unused_.empty()) {
      unused_.resize(request.from.size());
      std::iota(unused_.begin(), unused_.end(), 0);
    }
    std::vector<Puzzle> drawn;
    while (!unused_.empty() && drawn.size() < (pool_.empty() ? kFirstStarts : kLaterStarts)) {
      std::swap(unused_[random_.below(static_cast<int>(unused_.size()))], unused_.back());
      drawn.push_back(request.from[unused_.back()]);
      unused_.pop_back();
    }
    const std::vector<search::Finding> findings = search::find(drawn, 1, options_);
    for (std::size_t i = 0; i < drawn.size(); ++i) puzzles.push_back({drawn[i], findings[i].solution});
  } else if (pool_.empty() && request.pattern) {
    if (const auto filled = fill_pattern(*request.pattern, random_, deadline, options_))
      puzzles.push_back(*filled);
  } else if (pool_.empty()) {
    while (puzzles.size() < kFirstStarts) {
      const Puzzle grid = random_grid(random_);
      puzzles.push_back({grid, grid});
    }
  }
  thin_to_usual(puzzles, target_, random_, options_);
  return puzzles;
}

std::vector<Generated> Climb::changes() {
  std::vector<std::vector<Generated>> of_each(std::min(kBases, pool_.size()));
  const auto seed = static_cast<std::uint64_t>(random_.below(INT_MAX));
  runtime::parallel_for(of_each.size(), [&](std::size_t i) {
    of_each[i] = changes_of(pool_[i].generated.puzzle, pool_[i].uses++, target_, {seed, i}, options_);
  });
  std::vector<Generated> all;
  for (const std::vector<Generated>& some : of_each) all.insert(all.end(), some.begin(), some.end());
  return all;
}

void Climb::admit(std::span<const Generated> puzzles) {
  std::vector<Foothold> fresh;
  for (const Generated& each : puzzles) {
    if (!seen_.insert(each.puzzle)) continue;
    fresh.push_back(
        {.generated = each, .distance = clue_distance(target_, each.puzzle), .lot = random_.below(INT_MAX)});
  }
  if (!target_.tough()) return void(to_grade_.assign(fresh.begin(), fresh.end()));
  runtime::parallel_for(fresh.size(), [&](std::size_t i) {
    fresh[i].toughness = collect::toughness(fresh[i].generated.puzzle);
  });
  pool_.insert(pool_.end(), fresh.begin(), fresh.end());
}

int Climb::cost_of(const Foothold& foothold) const {
  const int steps = foothold.distance + foothold.uses;
  return target_.tough() ? kToughnessPerStep * steps + std::abs(aim_ - foothold.toughness) : steps;
}

void Climb::rank() {
  std::vector<std::array<int, 3>> keys;
  keys.reserve(pool_.size());
  for (const Foothold& each : pool_) keys.push_back({cost_of(each), each.lot, static_cast<int>(keys.size())});
  std::ranges::sort(keys);
  keys.resize(std::min(keys.size(), kFootholds));
  std::vector<Foothold> ranked;
  ranked.reserve(keys.size());
  for (const auto& [cost, lot, index] : keys) ranked.push_back(pool_[index]);
  pool_ = std::move(ranked);
}

/// The higher the target, the more a rating costs, so only every few rounds grade a puzzle. Each find lets
/// the next round grade two more.
void Climb::choose_to_grade() {
  // Puzzles rated 9.4 or more have twice the toughness of most that need forcing chains at all.
  const int excess = target_.tough_rating - kToughRating;
  const int least = std::min(excess > 0 ? 2000 : 1000, aim_ / 2);
  const int due = round_ % (1 + excess / 2) == 0 ? 1 : 0;
  const int wanted = std::min(due + std::exchange(gradings_, 0), kMostGradings);
  rank();
  for (Foothold& each : pool_) {
    if (std::ssize(to_grade_) == wanted) break;
    if (each.distance > 0 || each.toughness < least) continue;
    if (std::exchange(each.graded, true) || known_.contains(each.generated.puzzle)) continue;
    to_grade_.push_back(each);
  }
}

/// How many it grades at once changes nothing but how soon it returns.
void Climb::grade_some(const core::Deadline& deadline) {
  const auto threads = static_cast<std::size_t>(runtime::concurrency());
  std::vector<Found> graded(std::min(to_grade_.size(), target_.tough() ? threads : 8 * threads));
  std::vector<std::optional<Miss>> misses(graded.size());
  runtime::parallel_for(graded.size(), [&](std::size_t i) {
    graded[i].generated = to_grade_[i].generated;
    const Miss miss = grade_miss(target_, graded[i], round_ < kChoosyClimb, deadline);
    if (!target_.graded || !deadline.passed()) misses[i] = miss;
  });
  // What follows a grading that was cut short would be out of order.
  for (std::size_t i = 0; i < graded.size() && misses[i]; ++i) {
    Foothold foothold = to_grade_.front();
    to_grade_.pop_front();
    foothold.distance += misses[i]->distance;
    if (foothold.distance == 0) {
      found_.push_back(graded[i]);
      stale_ = 0;
    }
    target_.tough() ? steer(foothold, *misses[i]) : pool_.push_back(foothold);
  }
}

/// The aim comes down below a puzzle that is too hard, and creeps up again while those near it are too easy.
void Climb::steer(const Foothold& graded, Miss miss) {
  if (miss.distance == 0) {
    gradings_ += 2;
  } else if (miss.too_hard) {
    aim_ = graded.toughness - graded.toughness / 8;
  } else if (graded.toughness > aim_ - aim_ / 8) {
    aim_ = std::min(kToughest, aim_ + aim_ / 16 + 1);
  }
}

}  // namespace pencilmark::generator
