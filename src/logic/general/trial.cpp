// Candidates are tried from the cells with the fewest, first with easy steps alone. If none fails, the most
// telling candidate is assumed, and the same is done under that assumption until it does fail.
#include "logic/general/trial.hpp"

#include "logic/general/prune.hpp"
#include "logic/general/walk.hpp"
#include "logic/premises.hpp"

namespace pencilmark::logic {
namespace {

/// The steps that may follow an assumption: the hard ones, and failing those most of the expert ones.
constexpr std::array<Tenths, 2> kTrialCeilings = {28, 36};
/// How many refutations are compared for the shortest, and how many candidates are tried inside a trial.
constexpr int kMostCompared = 12;
constexpr std::size_t kMostTriedInside = 60;

std::int64_t length_of(const GeneralMove& move) {
  return move.grounds.trial ? move.grounds.trial->length + 1 : 1;
}

GeneralMove trial_move(const Walk& walk, int candidate, std::span<const GeneralMove> moves) {
  GeneralPosition assuming = walk.position();
  assuming.place(candidate);
  auto trial = std::make_shared<Trial>(Trial{candidate, prune(assuming, moves, Keep::last), {}, 0});
  GeneralMove move = move_of<General>(Technique::trial);
  for (const GeneralMove& inner : trial->moves) {
    trial->premises.add(premises_of(assuming.grid(), inner));
    trial->length += length_of(inner);
    if (inner.grounds.trial) move.rating = info(Technique::trial).ratings.highest;
  }
  move.cells.add(General::cell_of(candidate));
  move.digits = bit(General::digit_of(candidate));
  move.removed.insert(candidate);
  move.grounds.trial = std::move(trial);
  return move;
}

/// The trials of one position.
class Prober {
 public:
  Prober(const Walk& walk, const variants::Grid& solution)
      : walk_(walk), solution_(solution), scratch_(walk), yields_(walk.position().grid().candidate_count()) {
    const GeneralPosition& position = walk.position();
    for (const CellId cell : position.blanks()) {
      for (const DigitId digit : Digits(position.digits(cell)))
        order_.push_back(General::candidate_at(cell, digit));
    }
    std::ranges::stable_sort(order_, {}, [&](int candidate) { return rivals_of(candidate); });
  }

  /// Calls `visit` with each refutation until it is true.
  template <typename Visit>
  void probe(Tenths ceiling, std::size_t most, Visit visit) {
    std::vector<bool> harmless(yields_.size());
    for (std::size_t i = 0; i < order_.size() && most > 0; ++i) {
      const int candidate = order_[i];
      if (harmless[candidate] || is_true(candidate)) continue;
      --most;
      scratch_ = walk_;
      scratch_.place(candidate);
      moves_.clear();
      if (follow(scratch_, ceiling, moves_)) {
        if (visit(trial_move(walk_, candidate, moves_))) return;
        continue;
      }
      // What follows from a candidate that does not fail cannot fail either.
      for (const GeneralMove& move : moves_) {
        if (move.placed != kNone) harmless[move.placed] = true;
      }
      yields_[candidate] = static_cast<int>(moves_.size()) + 1;
    }
  }

  /// A trial with others inside it. Nothing if the assumption has a solution.
  std::optional<GeneralMove> nested() {
    const int candidate = most_telling();
    Walk inner = walk_;
    inner.place(candidate);
    std::vector<GeneralMove> moves;
    const variants::Grid unknown;
    while (!follow(inner, kTrialCeilings.back(), moves)) {
      if (inner.solved()) return std::nullopt;
      const auto prober = std::make_unique<Prober>(inner, unknown);
      std::optional<GeneralMove> move;
      prober->probe(kTrialCeilings.front(), kMostTriedInside,
                    [&](GeneralMove found) { return move = std::move(found), true; });
      if (!move && !(move = prober->nested())) return std::nullopt;
      inner.play(moves.emplace_back(*std::move(move)));
    }
    return trial_move(walk_, candidate, moves);
  }

 private:
  /// Returns whether it ends in a contradiction.
  static bool follow(Walk& walk, Tenths ceiling, std::vector<GeneralMove>& moves) {
    while (std::optional<GeneralMove> move = walk.find(ceiling, true)) {
      if (moves.emplace_back(*std::move(move)).grounds.fails) return true;
      walk.play(moves.back());
    }
    return false;
  }

  bool is_true(int candidate) const {
    return !solution_.empty() && solution_[General::cell_of(candidate)] == General::digit_of(candidate) + 1;
  }

  /// How few candidates its cell has, or places its digit in one of its houses. A cell wins a tie.
  int rivals_of(int candidate) const {
    const GeneralPosition& position = walk_.position();
    int fewest = 2 * General::size_of(position.digits(General::cell_of(candidate)));
    for (const General::Membership in : position.grid().houses_around(General::cell_of(candidate)))
      fewest =
          std::min(fewest, 2 * General::size_of(position.places(in.house, General::digit_of(candidate))) + 1);
    return fewest;
  }

  /// The candidate from which the most follows, for the fewest other cases.
  int most_telling() const {
    const auto worth = [&](int candidate) {
      const int rivals = rivals_of(candidate) / 2;
      return is_true(candidate) ? -1 : 1000 * (yields_[candidate] + 4) / (rivals * rivals * rivals);
    };
    return *std::ranges::max_element(order_, {}, worth);
  }

  const Walk& walk_;
  const variants::Grid& solution_;
  Walk scratch_;
  std::vector<int> order_;
  std::vector<GeneralMove> moves_;
  /// For each candidate that has been tried, one more than the moves that followed.
  std::vector<int> yields_;
};

}  // namespace

std::optional<GeneralMove> find_trial(const Walk& walk, const variants::Grid& solution) {
  Prober prober(walk, solution);
  std::optional<GeneralMove> best;
  for (const Tenths ceiling : kTrialCeilings) {
    int compared = 0;
    prober.probe(ceiling, SIZE_MAX, [&](GeneralMove move) {
      if (!best || length_of(move) < length_of(*best)) best = std::move(move);
      return ++compared == kMostCompared;
    });
    if (best) return best;
  }
  return solution.empty() ? std::nullopt : prober.nested();
}

std::vector<GeneralMove> every_trial(const Walk& walk) {
  const variants::Grid unknown;
  std::vector<GeneralMove> moves;
  Prober(walk, unknown).probe(kTrialCeilings.back(), SIZE_MAX, [&](GeneralMove move) {
    moves.push_back(std::move(move));
    return false;
  });
  return moves;
}

}  // namespace pencilmark::logic
