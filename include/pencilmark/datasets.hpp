// Tools for data sets: disguising puzzles, finding their classes, and marking attempts at them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pencilmark/batch.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark {

/// Written by Writer<Shuffled>. It may gain members.
struct Shuffled {
  Status status = Status::unique;
  Puzzle puzzle{};
  std::optional<Puzzle> solution{};
  /// Determines the relabelling and the reordering.
  std::uint64_t key = 0;
};

/// A random equivalent: digits relabelled, bands, stacks and their lines reordered, and perhaps transposed.
/// The solution, if given, is changed alike. Which equivalent depends only on the puzzle, the seed and
/// `copy`. The status is `invalid` if givens repeat; nothing is solved, so otherwise it is `unique`.
Shuffled shuffle_puzzle(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t copy = 0,
                        const std::optional<Puzzle>& solution = {}, Kernel kernel = {});

/// The origin's members, with each full grid in them changed as the puzzle was. A member that spells one in
/// a way that cannot be changed in place becomes null.
std::vector<Member> shuffle_members(const Origin& origin, const Shuffled& shuffled);

/// `canonical` of each, on every thread. Once the options' Control stops, the rest get nothing.
std::vector<std::optional<Puzzle>> canonical_each(std::span<const Puzzle> puzzles,
                                                  const Options& options = {});

/// Written by Writer<Score>. It may gain members.
struct Score {
  /// Of the puzzle. The rest is set only when it has a solution.
  Status status = Status::unsolvable;
  /// Whether the attempt is a solution: any one, if there are several.
  bool correct = false;
  /// Of the puzzle's blanks: those that the attempt has right, and those that it leaves blank. With several
  /// solutions, entries are right if they all fit one, and are otherwise compared with the smallest.
  int cells_right = 0;
  int cells_blank = 0;
  /// The givens that the attempt alters or leaves out.
  int givens_changed = 0;
  /// The attempt's cells that repeat a digit in a row, column or box.
  int conflicts = 0;
  /// Whether there was no attempt that could be read. It then counts as the puzzle left untouched.
  bool malformed = false;
};

/// `solved` is `solve(puzzle)`, which is quicker to find for many puzzles at once.
Score score(const Puzzle& puzzle, const Solution& solved, const std::optional<Puzzle>& attempt,
            const Options& options = {});

}  // namespace pencilmark
