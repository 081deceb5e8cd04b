// A path takes whatever is easiest, and most of that has nothing to do with the next digit. So play it again
// on demand: a kept move asks for the candidates that it needs gone, each of those for the move that removed
// it, and so on.
//
// A move about a clue may come later than it did, as it can be read off the clue afresh, and asks only for
// what it cannot do without. A pattern must find its cells as they were. One that would come too late for
// that is kept in its place, and the path is played once more.
#include "logic/general/prune.hpp"

#include <limits>

#include "logic/clues/looks.hpp"
#include "logic/premises.hpp"

namespace pencilmark::logic {
namespace {

bool is_single(const GeneralMove& move) { return move.technique <= Technique::naked_single; }
bool is_pattern(const GeneralMove& move) { return !is_single(move) && move.grounds.clue == nullptr; }

class Pruner {
 public:
  Pruner(const GeneralPosition& start, std::span<const GeneralMove> moves, Keep keep)
      : start_(start),
        position_(start),
        moves_(moves),
        removers_(start.grid().candidate_count(), kNone),
        pinned_(removers_.size()),
        kept_(moves.size()),
        refutes_(!moves.empty() && moves.back().grounds.fails) {
    for (const CellId cell : start.blanks()) {
      for (const DigitId digit : Digits(start.digits(cell)))
        removers_[General::candidate_at(cell, digit)] = kNever;
    }
    for (int index = 0; index < std::ssize(moves); ++index) {
      const GeneralMove& move = moves[index];
      const auto note = [&](int candidate) { removers_[candidate] = index; };
      if (!refutes_ && is_pattern(move)) {
        for (const int premise : premises_of(start.grid(), move))
          pinned_[premise] = pinned_[premise] || position_.has(premise);
      }
      move.placed != kNone ? position_.for_each_displaced(move.placed, note) : move.removed.for_each(note);
      play(move, position_);
      kept_[index] = keep == Keep::last ? index + 1 == std::ssize(moves) : move.placed != kNone;
    }
  }

  std::vector<GeneralMove> run() {
    do {
      position_ = start_;
      played_.clear();
      late_ = ended_ = false;
      for (now_ = 0; now_ < std::ssize(moves_) && !ended_; ++now_) {
        if (kept_[now_]) keep(moves_[now_]);
      }
    } while (late_);
    return std::move(played_);
  }

 private:
  static constexpr int kNever = std::numeric_limits<int>::max();

  /// A candidate of a clue's cell that is still there, though it was gone when the clue was looked at.
  struct Leftover {
    int remover;
    int candidate;
    std::size_t cell;
  };

  void keep(const GeneralMove& move) {
    if (move.grounds.clue == nullptr || move.removed.empty()) return bring(now_, kNone);
    move.removed.for_each([&](int candidate) { need(candidate); });
  }

  void need(int candidate) {
    if (!ended_ && position_.has(candidate)) bring(removers_[candidate], candidate);
  }

  /// Plays the move after what it needs, so that it removes the candidate.
  void bring(int index, int candidate) {
    const GeneralMove& move = moves_[index];
    const bool intact =
        move.grounds.clue != nullptr ? prepare_clue(index, candidate) : prepare_pattern(index);
    if (ended_ || (candidate != kNone && !position_.has(candidate))) return;
    if (!intact && !kept_[index]) kept_[index] = late_ = true;
    add(index, candidate, intact);
  }

  bool prepare_pattern(int index) {
    const GeneralMove& move = moves_[index];
    const CandidateSetOn<General> premises = premises_of(position_.grid(), move);
    for (const int candidate : premises) {
      if (removers_[candidate] < index) need(candidate);
    }
    const auto as_it_was = [&](int candidate) {
      return position_.has(candidate) == (removers_[candidate] >= index);
    };
    return is_single(move) || std::ranges::all_of(premises, as_it_was);
  }

  bool prepare_clue(int index, int candidate) {
    const GeneralMove& move = moves_[index];
    for (const auto& [house, digit] : move.grounds.locks) {
      for (const CellId cell : position_.grid().cells_of(house) - move.cells)
        need(General::candidate_at(cell, digit));
    }
    for (const Leftover& leftover : indispensable(index, candidate)) need(leftover.candidate);
    if (still_follows(move, marks_of(*move.grounds.clue), candidate)) return true;
    // A long sum is weighed in groups, and fewer candidates may group it less well.
    prepare_pattern(index);
    return still_follows(move, marks_of(*move.grounds.clue), candidate);
  }

  std::vector<Mask> marks_of(const Clue& clue) const {
    std::vector<Mask> marks(clue.cells.size());
    for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = position_.marks(clue.cell(i));
    return marks;
  }

  /// Whole moves are spared first, the latest first, and then single candidates.
  std::vector<Leftover> indispensable(int index, int candidate) const {
    const GeneralMove& move = moves_[index];
    const Clue& clue = *move.grounds.clue;
    std::vector<Mask> marks = marks_of(clue);
    std::vector<Leftover> leftovers;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      for (const DigitId digit : Digits(position_.digits(clue.cell(i)))) {
        const int own = General::candidate_at(clue.cell(i), digit);
        if (removers_[own] < index && moves_[removers_[own]].placed != own)
          leftovers.push_back({removers_[own], own, i});
      }
    }
    if (leftovers.empty() || still_follows(move, marks, candidate)) return {};
    std::ranges::stable_sort(leftovers, std::greater(), &Leftover::remover);
    const auto flip = [&](std::span<const Leftover> some) {
      for (const Leftover& one : some) marks[one.cell] ^= bit(General::digit_of(one.candidate));
    };
    flip(leftovers);
    for (const bool whole : {true, false}) {
      for (auto first = leftovers.begin(); first != leftovers.end();) {
        auto end = first + 1;
        while (whole && end != leftovers.end() && end->remover == first->remover) ++end;
        flip({first, end});
        const bool spare = still_follows(move, marks, candidate);
        if (!spare) flip({first, end});
        first = spare ? leftovers.erase(first, end) : end;
      }
    }
    std::ranges::reverse(leftovers);
    return leftovers;
  }

  void add(int index, int candidate, bool intact) {
    const GeneralMove& original = moves_[index];
    GeneralMove move =
        intact && original.grounds.clue != nullptr ? look_again(position_, original, candidate) : original;
    // A candidate may go sooner than it did, unless a pattern that is kept in its place must still find it.
    // On the way to a contradiction none may, or that could come early and unannounced.
    move.removed.erase_if([&](int other) {
      const int remover = removers_[other];
      if (!position_.has(other) || remover == index) return !position_.has(other);
      return remover >= now_ ? refutes_ || pinned_[other] : moves_[remover].placed == other;
    });
    ended_ = move.grounds.fails;
    if (is_idle(move)) return;
    const bool joins = completes_last(move);
    play(move, position_);
    if (!joins) return played_.push_back(std::move(move));
    played_.back().placed = move.placed;
    played_.back().removed = {};
  }

  /// Whether the move only fills in what the last one has left in a clue's one blank.
  bool completes_last(const GeneralMove& move) const {
    if (move.technique != Technique::naked_single || played_.empty()) return false;
    const GeneralMove& last = played_.back();
    return last.grounds.clue != nullptr && last.placed == kNone && last.rating >= move.rating &&
           last.technique != Technique::required_digit && (last.cells & position_.blanks()) == move.cells;
  }

  const GeneralPosition& start_;
  GeneralPosition position_;
  std::span<const GeneralMove> moves_;
  /// For each candidate, the move that takes it away; kNone if the start lacks it.
  std::vector<int> removers_;
  /// The candidates that some pattern had among its cells.
  std::vector<bool> pinned_;
  std::vector<bool> kept_;
  /// Whether the moves end in a contradiction.
  const bool refutes_;
  std::vector<GeneralMove> played_;
  /// The kept move in hand.
  int now_ = 0;
  /// Whether a pattern came too late, and whether the contradiction has been reached.
  bool late_ = false;
  bool ended_ = false;
};

}  // namespace

std::vector<GeneralMove> prune(const GeneralPosition& start, std::span<const GeneralMove> moves, Keep keep) {
  return Pruner(start, moves, keep).run();
}

}  // namespace pencilmark::logic
