// Tools for data sets: disguising puzzles, finding their classes, splitting them, and marking attempts at
// them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pencilmark/batch.hpp"
#include "pencilmark/solve.hpp"
#include "pencilmark/variants_text.hpp"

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
  /// The attempt's cells that repeat a digit in a row, column or region, or break another rule.
  int conflicts = 0;
  /// Whether there was no attempt that could be read. It then counts as the puzzle left untouched.
  bool malformed = false;
};

/// `solved` is `solve(puzzle)`, which is quicker to find for many puzzles at once.
Score score(const Puzzle& puzzle, const Solution& solved, const std::optional<Puzzle>& attempt,
            const Options& options = {});

/// One part of a data set, such as {"train", 0.9}. Shares count in proportion to their sum.
struct Part {
  std::string name;
  double share = 0;
};

/// Written by Writer<Placed>. It may gain members.
struct Placed {
  /// Of the puzzle. For `invalid` and `timeout`, its class is not known and it has no part.
  Status status = Status::invalid;
  /// The index of its part, and that part's name.
  std::size_t part = 0;
  std::string name{};
};

/// A part for each record, which depends only on the shares, the seed and the class of its solution. So parts
/// share no class, across any number of calls. A puzzle without exactly one solution goes by the solution in
/// its Origin, if that is one, and otherwise by its own class. There must be a part with a positive share.
std::vector<Placed> split(const Batch& batch, std::span<const Part> parts, std::uint64_t seed,
                          const Options& options = {});

// The same for every puzzle. A classic one gets the answers above.
namespace variants {

/// Written by Writer<variants::Shuffled>. It may gain members.
struct Shuffled {
  /// `invalid` if the givens break a rule. Nothing is solved, so otherwise it is `unique`.
  Status status = Status::invalid;
  /// It has the title and the author, but no prose or drawing, as those cannot be changed alike.
  std::optional<Document> document{};
  /// Its givens again, if it is classic.
  std::optional<pencilmark::Puzzle> classic{};
  /// Empty unless one was given.
  Grid solution{};
  /// Changes any other grid of the puzzle alike.
  std::function<Grid(GridView)> change{};
};

/// A random equivalent, by only those changes of the grid and of the digits that keep the rules true. Where
/// digits cannot be relabelled freely there are at most 16, which `copy` goes through in turn, ending with
/// the puzzle as it is.
Shuffled shuffle(const Document& document, std::uint64_t seed, std::uint64_t copy = 0,
                 GridView solution = {});

/// `origin` and `source` are those of the puzzle that was shuffled.
std::vector<Member> shuffle_members(const Origin& origin, const Document& source, const Shuffled& shuffled);

/// Written by Writer<variants::Canonical>.
struct Canonical {
  Status status = Status::invalid;
  Grid form{};
};

/// An attempt that is empty, or does not fit the puzzle, is `malformed`.
Score score(const Puzzle& puzzle, const Solution& solved, GridView attempt, const Options& options = {});

}  // namespace variants
}  // namespace pencilmark
