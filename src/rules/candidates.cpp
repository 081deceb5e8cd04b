// Which digits the solutions have in each cell, and how often. Each search is for a candidate that is still
// in doubt, and tries the others in doubt first, so that its solutions settle many.

#include "rules/board.hpp"
#include "rules/solver.hpp"

namespace pencilmark::variants {
namespace {

/// The candidates that no solution has yet shown.
class Doubts {
 public:
  /// No solution has a candidate outside the board's.
  explicit Doubts(Board& board) : left(board.marks), board_(board), open_(board.marks) {}

  /// Settles the solution's candidates, and those of the solutions that one swap makes of it.
  void settle(const Grid& solution) {
    const Model& model = board_.model;
    std::vector<Cells> holders(model.size + 1);
    for (int cell = 0; cell < model.cell_count; ++cell) {
      holders[solution[cell]].push_back(cell);
      left[cell] &= ~mask_of(solution[cell]);
    }
    singles_ = singles_of(solution);
    for (int low = 1; low <= model.size; ++low) {
      for (int high = low + 1; high <= model.size; ++high) {
        const Mask pair = mask_of(low) | mask_of(high);
        CellSet visited;
        for (const int digit : {low, high}) {
          for (const int cell : holders[digit]) {
            if ((left[cell] & pair) != 0 && !visited[cell]) try_swap(cell, pair, visited);
          }
        }
      }
    }
  }

  Marks left;

 private:
  /// Two digits may change places along a whole chain of cells that see each other, and still repeat nowhere.
  /// Where there are few givens, most such swaps are solutions, and far cheaper than a search.
  void try_swap(int first, Mask pair, CellSet& visited) {
    chain_.assign(1, first);
    visited[first] = true;
    bool possible = true;
    for (std::size_t i = 0; i < chain_.size(); ++i) {
      possible = possible && (open_[chain_[i]] & pair) == pair;
      for (const int peer : board_.model.peers[chain_[i]]) {
        if ((singles_[peer] & pair) == 0 || visited[peer]) continue;
        visited[peer] = true;
        chain_.push_back(peer);
      }
    }
    if (!possible) return;
    Marks swapped = singles_;
    for (const int cell : chain_) swapped[cell] ^= pair;
    if (!board_.load(swapped)) return;
    for (const int cell : chain_) left[cell] &= ~pair;
  }

  Board& board_;
  const Marks open_;
  Marks singles_;
  Cells chain_;
};

/// The candidates whose tally is below the limit.
Marks short_of(const Tally& tally, std::uint64_t limit, int size) {
  Marks marks(tally.size());
  for (std::size_t cell = 0; cell < tally.size(); ++cell) {
    for (int digit = 1; digit <= size; ++digit)
      marks[cell] |= tally[cell][digit - 1] < limit ? mask_of(digit) : 0;
  }
  return marks;
}

}  // namespace

TrueCandidates Solver::true_candidates() {
  const Found found = search(start_, 2, 2);
  if (late_ || found.count == 0) return {status_of(0)};
  if (found.count == 1) return {Status::unique, singles_of(found.grids[0])};
  Board board(model_, deadline_);
  if (!board.load(start_)) return {Status::timeout};
  Marks open = board.marks;
  Doubts doubts(board);
  for (const Grid& solution : found.grids) doubts.settle(solution);
  for (std::size_t cell = 0; cell < open.size() && !late_; ++cell) {
    for (Marks trial = open; (trial[cell] = doubts.left[cell]) != 0;) {
      const Found more = search(model_, trial, {.wanted = &doubts.left});
      if (more.count == 0) break;
      doubts.settle(more.grids[0]);
    }
    open[cell] &= ~std::exchange(doubts.left[cell], 0);
  }
  return late_ ? TrueCandidates{Status::timeout} : TrueCandidates{Status::multiple, open};
}

CandidateCounts Solver::count_candidates(std::uint64_t limit) {
  // Going through every solution once is quicker than a search for each candidate, unless there are many.
  constexpr std::uint64_t kLimitsInAll = 16;
  const std::uint64_t most =
      limit == 0 || limit > kUnlimited / kLimitsInAll ? kUnlimited : limit * kLimitsInAll;
  Found found = search(model_, start_, {.limit = most, .kept = 0, .tallied = true});
  if (found.count == most) top_up(found.tally, limit);
  CandidateCounts counted{count_up_to(limit, found.count)};
  if (late_) return counted;
  for (const auto& digits : found.tally) {
    for (std::uint64_t& count : counted.counts.emplace_back(digits.begin(), digits.begin() + model_.size))
      count = limit == 0 ? count : std::min(count, limit);
  }
  return counted;
}

/// Raises a tally of some solutions until each candidate has all of its own, or the limit. Two searches may
/// meet the same solution, so their tallies cannot be added. But once all of a candidate's solutions have
/// been found it is ruled out, and then no later search meets those.
void Solver::top_up(Tally& tally, std::uint64_t limit) {
  Tally ruled_out(tally.size());
  Marks open = start_, wanted = short_of(tally, limit, model_.size);
  for (std::size_t cell = 0; cell < open.size() && !late_; ++cell) {
    for (Mask digit = 0; (digit = lowest_bit(open[cell] & wanted[cell])) != 0;) {
      Marks trial = open;
      trial[cell] = digit;
      const Found found =
          search(model_, trial, {.limit = limit, .kept = 0, .wanted = &wanted, .tallied = true});
      const bool exhausted = found.count < limit;
      if (exhausted) open[cell] &= ~digit;
      if (found.count == 0) continue;
      for (std::size_t at = 0; at < tally.size(); ++at) {
        for (int i = 0; i < model_.size; ++i) {
          const std::uint64_t known = ruled_out[at][i] + found.tally[at][i];
          tally[at][i] = std::max(tally[at][i], known);
          if (exhausted) ruled_out[at][i] = known;
        }
      }
      wanted = short_of(tally, limit, model_.size);
    }
  }
}

Marks CandidateCounts::marks() const {
  Marks seen(counts.size());
  for (std::size_t cell = 0; cell < counts.size(); ++cell) {
    for (std::size_t i = 0; i < counts[cell].size(); ++i)
      seen[cell] |= counts[cell][i] > 0 ? Mask{1} << i : 0;
  }
  return seen;
}

}  // namespace pencilmark::variants
