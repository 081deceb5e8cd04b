// The first rounds thin fresh grids, which meets any common target. After that the seeker climbs: it changes
// a few clues of a base puzzle in many ways, and the change nearest to the target becomes the base. It drifts
// across ties, steps back a little when stuck, and at last starts again.

#include "generate/seeker.hpp"

#include "generate/grid.hpp"
#include "search/search.hpp"

namespace pencilmark::generator {
namespace {

using logic::Grade;

/// The drafts in each round before the climb.
constexpr std::array kFreshRounds = {1, 1, 2, 2, 4, 4, 8, 8, 16, 16};
/// In each round of the climb: fresh drafts, refilled ones, moves tried, and the most of those that are kept.
constexpr int kFresh = 8;
constexpr int kRefilled = 24;
constexpr int kMoves = 512;
constexpr std::size_t kMostMoved = 24;

/// Distance is in tenths of a rating, and these are what the other faults count for.
constexpr int kPerClue = 20;
constexpr int kTooHard = 12;
constexpr int kWrongLevel = 2;
constexpr int kNoTechnique = 20;

}  // namespace

bool Seeker::climbing() const { return round_ >= std::ssize(kFreshRounds); }

/// The easier levels keep about as many givens as published puzzles do. Otherwise, as few as are allowed.
int Seeker::usual_floor() {
  constexpr std::array kByLevel = {34, 29, 27, kFewestClues, kFewestClues};
  constexpr int kSpread = 3;
  const auto [fewest, most] = target_->clues;
  const std::optional<Level> level = target_->request.level;
  const int floor = std::clamp(level ? kByLevel[static_cast<int>(*level)] : kFewestClues, fewest, most);
  return floor == kFewestClues ? floor : random_.between(floor, std::min(floor + kSpread, most));
}

int Seeker::floor_near_base() {
  if (random_.below(4) != 0) return usual_floor();
  const int floor = base_->generated.puzzle.given_count() + random_.between(-1, 2);
  return std::clamp(floor, target_->clues.lowest, target_->clues.highest);
}

Draft Seeker::draft_of(const Puzzle& puzzle, const Puzzle& solution, int floor) {
  Draft draft{.puzzle = puzzle, .solution = solution, .floor = floor};
  for (const std::uint8_t leader : target_->orbits.leaders()) {
    if (!puzzle[leader].blank()) draft.order[draft.tries++] = leader;
  }
  random_.shuffle(std::span(draft.order).first(draft.tries));
  return draft;
}

Draft Seeker::fresh() {
  const Puzzle grid = random_grid(random_);
  // The usual number of givens may be what keeps the target out of reach.
  const bool anywhere = climbing() && random_.below(8) == 0;
  return draft_of(grid, grid,
                  anywhere ? random_.between(target_->clues.lowest, target_->clues.highest) : usual_floor());
}

/// The base with a few more givens from its solution. Thinning tries those last, so that they displace
/// others.
Draft Seeker::refilled() {
  const auto& [puzzle, solution] = base_->generated;
  Draft draft = draft_of(puzzle, solution, floor_near_base());
  const auto leaders = target_->orbits.leaders();
  for (int draws = random_.between(2, 6); draws > 0; --draws) {
    const std::uint8_t leader = leaders[random_.below(static_cast<int>(leaders.size()))];
    if (!draft.puzzle[leader].blank()) continue;
    for (const int cell : target_->orbits.of(leader)) draft.puzzle = draft.puzzle.with(cell, solution[cell]);
    draft.order[draft.tries++] = leader;
  }
  return draft;
}

/// Trades one orbit of the base for another with random digits, and keeps the few results that are unique.
/// These have other solutions than the base, so the climb is not held to its first grid.
void Seeker::add_moved(std::vector<Draft>& drafts, const Options& options) {
  const Puzzle& base = base_->generated.puzzle;
  std::array<std::vector<int>, 2> leaders;
  for (const int leader : target_->orbits.leaders()) leaders[base[leader].blank() ? 0 : 1].push_back(leader);
  const auto pick = [&](const std::vector<int>& from) {
    return from[random_.below(static_cast<int>(from.size()))];
  };
  std::vector<Puzzle> moved;
  for (int move = 0; move < kMoves && !leaders[0].empty(); ++move) {
    std::array<Cell, kCellCount> cells = base.cells();
    const int from = pick(leaders[1]);
    for (const int cell : target_->orbits.of(from)) cells[cell] = Cell();
    bool filled = true;
    for (const int cell : target_->orbits.of(random_.below(4) == 0 ? from : pick(leaders[0]))) {
      unsigned seen = 0;
      for (const int peer : core::kPeers[cell]) seen |= 1U << cells[peer].digit();
      const DigitSet free = DigitSet::from_bits(~seen >> 1);
      filled = filled && !free.empty();
      if (filled) cells[cell] = Cell(std::countr_zero(random_.bit_of(free.bits())) + 1);
    }
    if (filled && cells != base.cells()) moved.emplace_back(cells);
  }
  const auto findings = search::find(moved, 2, {.kernel = options.kernel, .stats = options.stats});
  const std::size_t most = drafts.size() + kMostMoved;
  for (std::size_t i = 0; i < moved.size() && drafts.size() < most; ++i) {
    if (findings[i].count == 1) drafts.push_back(draft_of(moved[i], findings[i].solution, floor_near_base()));
  }
}

void Seeker::propose(std::vector<Draft>& drafts, const Options& options) {
  const bool changes = climbing() && base_;
  const int draws = !climbing() ? kFreshRounds[round_] : changes ? kFresh : kFresh + kRefilled;
  for (int i = 0; i < draws; ++i) drafts.push_back(fresh());
  if (!changes) return;
  for (int i = 0; i < kRefilled; ++i) drafts.push_back(refilled());
  add_moved(drafts, options);
}

/// Whoever asks only for a technique is best served by a puzzle that needs nothing harder, so that comes
/// first.
logic::Tenths Seeker::ceiling() const {
  constexpr int kChoosyRounds = 1000;
  const Request& request = target_->request;
  if (!request.technique || request.level || request.min_rating || round_ >= kChoosyRounds) {
    return target_->ratings.highest;
  }
  const Technique hardest = std::max(*request.technique, Technique::hidden_single);
  return std::min(target_->ratings.highest, logic::info(hardest).ratings.highest);
}

int Seeker::distance(const Grade& grade) const {
  const Request& request = target_->request;
  const int lack = request.technique && !grade.used.contains(*request.technique) ? kNoTechnique : 0;
  if (grade.outcome != Grade::Outcome::rated) return lack + kTooHard;
  return lack + target_->ratings.miss(grade.er) +
         (request.level && grade.level != request.level ? kWrongLevel : 0);
}

std::optional<Found> Seeker::judge(std::span<const Draft> drafts, const core::Deadline& deadline) {
  std::optional<Base> nearest;
  for (const Draft& draft : drafts) {
    if (base_ && draft.puzzle == base_->generated.puzzle) continue;
    Found found{{draft.puzzle, draft.solution}, {}};
    int away = kPerClue * target_->clues.miss(draft.puzzle.given_count());
    if (nearest && away > nearest->distance) continue;
    if (target_->graded) {
      found.grade = logic::grade(draft.puzzle, {.ceiling = ceiling(), .deadline = deadline});
      if (found.grade->outcome == Grade::Outcome::timeout) return std::nullopt;
      away += distance(*found.grade);
    }
    if (away == 0) return found;
    if (!nearest || away <= nearest->distance) nearest = {found.generated, away};
  }
  if (nearest) step_to(*nearest);
  ++round_;
  return std::nullopt;
}

void Seeker::step_to(const Base& nearest) {
  constexpr int kPatience = 64;
  if (!base_ || nearest.distance < record_) {
    record_ = nearest.distance;
    stale_ = 0;
  }
  const bool stuck = ++stale_ % 16 == 0;
  if (!base_ || nearest.distance <= base_->distance || stuck) base_ = nearest;
  if (stale_ > kPatience * (1 + restarts_)) {
    base_.reset();
    ++restarts_;
  }
}

}  // namespace pencilmark::generator
