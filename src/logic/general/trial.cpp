// Each candidate is probed: assumed, and followed with no record kept. Those that fail soonest are followed
// again on the record, and cut down to the steps that their contradictions need.
//
// If none fails, a cell or a digit of a house is chosen whose few cases each settle much, as a look-ahead
// solver chooses. One case is assumed, and the same is done under that assumption until it fails.
#include "logic/general/trial.hpp"

#include "logic/general/follower.hpp"
#include "logic/general/prune.hpp"
#include "logic/general/walk.hpp"
#include "logic/premises.hpp"

namespace pencilmark::logic {
namespace {

/// How many refutations are compared for the shortest.
constexpr std::size_t kMostCompared = 12;
/// Inside a trial: how many candidates are probed at a time, and how many failures end that early.
constexpr std::size_t kMostProbedInside = 80, kEnoughFailures = 8;

std::int64_t length_of(const GeneralMove& move) {
  return move.grounds.trial ? move.grounds.trial->length + 1 : 1;
}

/// `moves` lead from the assumption to a contradiction.
GeneralMove trial_move(GeneralPosition position, int candidate, std::span<const GeneralMove> moves) {
  position.place(candidate);
  auto trial = std::make_shared<Trial>(Trial{candidate, prune(position, moves, Keep::last), {}, 0});
  GeneralMove move = move_of<General>(Technique::trial);
  for (auto inner = trial->moves.rbegin(); inner != trial->moves.rend(); ++inner) {
    // A step removes only what a later one rests on.
    inner->removed.erase_if([&](int removed) { return !trial->premises.contains(removed); });
    if (is_idle(*inner)) continue;
    trial->premises.add(premises_of(position.grid(), *inner));
    trial->length += length_of(*inner);
    if (inner->grounds.trial) move.rating = info(Technique::trial).ratings.highest;
  }
  std::erase_if(trial->moves, is_idle);
  move.cells.add(General::cell_of(candidate));
  move.digits = bit(General::digit_of(candidate));
  move.removed.insert(candidate);
  move.grounds.trial = std::move(trial);
  return move;
}

std::vector<int> candidates_of(const GeneralPosition& position) {
  std::vector<int> all;
  for (const CellId cell : position.blanks()) {
    for (const DigitId digit : Digits(position.digits(cell)))
      all.push_back(General::candidate_at(cell, digit));
  }
  return all;
}

/// What is left to settle, in eighths of a bit.
int doubt_in(const GeneralPosition& position) {
  static constexpr std::array<int, General::kMostDigits + 1> kLogarithms = {
      0, 0, 8, 13, 16, 19, 21, 22, 24, 25, 27, 28, 29, 30, 30, 31, 32, 33, 33, 34, 35, 35, 36, 36, 37, 37};
  int doubt = 0;
  for (const CellId cell : position.blanks()) doubt += kLogarithms[General::size_of(position.digits(cell))];
  return doubt;
}

/// The least that `weigh` adds up to over the candidates of its cell, or its digit's places in one house.
template <typename Weigh>
std::int64_t lightest_cases(const GeneralPosition& position, int candidate, Weigh weigh) {
  const CellId cell = General::cell_of(candidate);
  const DigitId digit = General::digit_of(candidate);
  std::int64_t least = 0;
  for (const DigitId other : Digits(position.digits(cell)))
    least += weigh(General::candidate_at(cell, other));
  for (const General::Membership in : position.grid().houses_around(cell)) {
    std::int64_t sum = 0;
    for (const int slot : Bits(position.places(in.house, digit)))
      sum += weigh(General::candidate_at(position.grid().cell_at(in.house, slot), digit));
    least = std::min(least, sum);
  }
  return least;
}

std::int64_t fewest_cases(const GeneralPosition& position, int candidate) {
  return lightest_cases(position, candidate, [](int /*other*/) { return 1; });
}

/// The first `most` by their keys.
template <typename Key>
std::vector<int> best_of(std::vector<int> candidates, std::size_t most, Key key) {
  std::vector<std::pair<std::int64_t, int>> keyed(candidates.size());
  for (std::size_t i = 0; i < keyed.size(); ++i) keyed[i] = {key(candidates[i]), candidates[i]};
  std::ranges::sort(keyed);
  candidates.resize(std::min(most, keyed.size()));
  for (std::size_t i = 0; i < candidates.size(); ++i) candidates[i] = keyed[i].second;
  return candidates;
}

}  // namespace

class Trials::Search {
 public:
  Search(const Rulebook& book, const core::Deadline& deadline)
      : deadline_(deadline), follower_(book), blame_(book.grid().cell_count(), kLeastBlame) {}

  std::optional<GeneralMove> find(const GeneralPosition& position, const variants::Grid& solution) {
    const auto is_true = [&](int candidate) {
      return !solution.empty() && solution[General::cell_of(candidate)] == General::digit_of(candidate) + 1;
    };
    // What failed still fails. Until a digit is placed, little else will.
    std::erase_if(failing_, [&](int candidate) { return !position.has(candidate); });
    if (std::exchange(blanks_, position.blank_count()) != position.blank_count()) failing_.clear();
    if (std::optional<GeneralMove> move = shortest(position)) return move;
    std::vector<int> candidates = candidates_of(position);
    failing_ = best_of(probe(position, candidates), SIZE_MAX,
                       [&](int candidate) { return costs_[candidate] * fewest_cases(position, candidate); });
    if (std::optional<GeneralMove> move = shortest(position)) return move;
    std::erase_if(candidates, is_true);
    return solution.empty() || candidates.empty() ? std::nullopt
                                                  : nested(position, best_case(position, candidates));
  }

  /// A trial with no other inside it.
  std::optional<GeneralMove> flat(const GeneralPosition& position, int candidate) {
    if (deadline_.passed()) throw OutOfTime();
    std::vector<GeneralMove> moves;
    if (follower_.assume(*(scratch_ = position), candidate, &moves)) return std::nullopt;
    return trial_move(position, candidate, moves);
  }

  /// Sets the costs of these candidates, and gives those that fail. It stops at `most` of those.
  std::vector<int> probe(const GeneralPosition& position, std::span<const int> candidates,
                         std::size_t most = SIZE_MAX) {
    costs_.assign(position.grid().candidate_count(), cost_of_gain(0));
    const int before = doubt_in(position);
    std::vector<int> failing;
    for (const int candidate : candidates) {
      if (deadline_.passed()) throw OutOfTime();
      const bool holds = follower_.assume(*(scratch_ = position), candidate, nullptr);
      costs_[candidate] = holds ? cost_of_gain(before - doubt_in(*scratch_)) : follower_.steps() + 1;
      if (!holds) failing.push_back(candidate);
      if (failing.size() == most) break;
    }
    return failing;
  }

 private:
  static constexpr std::int64_t kLeastBlame = 256, kBlameLifetime = 64;

  /// A guess at the length of the refutation of a candidate that settles so much. It is more than the steps
  /// of any that fails at once.
  static std::int64_t cost_of_gain(std::int64_t gain) {
    return 1000 + 9'000'000'000 / ((gain + 90) * (gain + 90));
  }

  /// Of the first that are known to fail. A candidate with few rivals is worth a longer trial.
  std::optional<GeneralMove> shortest(const GeneralPosition& position) {
    std::optional<GeneralMove> best;
    std::int64_t least = INT64_MAX;
    for (const int candidate : std::span(failing_).first(std::min(kMostCompared, failing_.size()))) {
      std::optional<GeneralMove> move = flat(position, candidate);
      const std::int64_t cost = move ? length_of(*move) * fewest_cases(position, candidate) : INT64_MAX;
      if (cost < least) best = std::move(move);
      least = std::min(least, cost);
    }
    return best;
  }

  /// By the costs of the last probe: the cheapest case of the cell or digit whose cases cost least in all.
  std::vector<int> by_cases(const GeneralPosition& position, std::vector<int> candidates,
                            std::size_t most) const {
    return best_of(std::move(candidates), most, [&](int candidate) {
      const auto cost = [&](int other) { return costs_[other]; };
      return 64 * lightest_cases(position, candidate, cost) + cost(candidate);
    });
  }

  int best_case(const GeneralPosition& position, std::vector<int> candidates) const {
    return by_cases(position, std::move(candidates), 1).front();
  }

  /// Those with the fewest rivals, in the cells where trials have lately failed.
  std::vector<int> shortlist(const GeneralPosition& position) const {
    return best_of(candidates_of(position), kMostProbedInside, [&](int candidate) {
      const std::int64_t cases = fewest_cases(position, candidate);
      return (cases * cases << 24) / blame_[General::cell_of(candidate)];
    });
  }

  void blame(const GeneralMove& move) {
    for (std::int64_t& blame : blame_) blame -= (blame - kLeastBlame) / kBlameLifetime;
    blame_[move.cells.first()] += kLeastBlame;
    for (const GeneralMove& inner : move.grounds.trial->moves) {
      for (const CellId cell : inner.cells) blame_[cell] += kLeastBlame / 2 / inner.cells.size();
    }
  }

  /// A trial with others inside it. Nothing if the assumption has a solution.
  std::optional<GeneralMove> nested(const GeneralPosition& start, int candidate) {
    GeneralPosition position = start;
    std::vector<GeneralMove> moves;
    bool holds = follower_.assume(position, candidate, &moves);
    const auto take = [&](GeneralMove move) {
      const int refuted = moves.emplace_back(std::move(move)).grounds.trial->assumed;
      holds = follower_.deny(position, refuted, &moves);
    };
    while (holds) {
      if (position.blank_count() == 0) return std::nullopt;
      const std::vector<int> probed = shortlist(position);
      const std::size_t before = moves.size();
      for (const int failing : by_cases(position, probe(position, probed, kEnoughFailures), SIZE_MAX)) {
        std::optional<GeneralMove> move =
            holds && position.has(failing) ? flat(position, failing) : std::nullopt;
        if (!move) continue;
        blame(*move);
        take(*std::move(move));
      }
      if (moves.size() > before) continue;
      std::optional<GeneralMove> move = nested(position, best_case(position, probed));
      if (!move) return std::nullopt;
      take(*std::move(move));
    }
    return trial_move(start, candidate, moves);
  }

  core::Deadline deadline_;
  Follower follower_;
  std::optional<GeneralPosition> scratch_;
  /// For each candidate: the steps that it took to fail, or else a guess at the length of its refutation.
  std::vector<std::int64_t> costs_;
  /// For each cell, its share in recent refutations.
  std::vector<std::int64_t> blame_;
  /// The candidates that failed when all were last probed, the best first; and the blanks that there were.
  std::vector<int> failing_;
  int blanks_ = kNone;
};

Trials::Trials(const Rulebook& book, const core::Deadline& deadline)
    : search_(std::make_unique<Search>(book, deadline)) {}

Trials::~Trials() = default;

std::optional<GeneralMove> Trials::find(const GeneralPosition& position, const variants::Grid& solution) {
  return search_->find(position, solution);
}

std::vector<GeneralMove> Trials::all(const GeneralPosition& position) {
  std::vector<GeneralMove> moves;
  for (const int candidate : search_->probe(position, candidates_of(position))) {
    if (std::optional<GeneralMove> move = search_->flat(position, candidate))
      moves.push_back(*std::move(move));
  }
  return moves;
}

}  // namespace pencilmark::logic
