// Making puzzles to order. The puzzles depend only on the Request, never on the thread count, the kernel or
// the standard library.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/logic.hpp"
#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/solve.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark {

/// Of the pattern of givens, and of cages, lines and a jigsaw's regions.
enum class Symmetry : std::uint8_t {
  none,
  rotate180,
  rotate90,
  mirror,    ///< left and right
  flip,      ///< top and bottom
  diagonal,  ///< about the line from the top left to the bottom right
};

/// The enumerator's name.
std::string_view to_string(Symmetry symmetry);

/// The cells that are given.
using Pattern = std::bitset<kCellCount>;

/// What every puzzle must be. The ranges include both ends. It may gain members.
struct Request {
  std::uint64_t seed = 0;
  /// It gives the size, to a jigsaw too.
  variants::Box box{};
  /// Rules that every puzzle has, such as `variant_named` gives.
  std::vector<variants::Rule> rules{};
  /// Cages cover the grid, and there are no givens unless `min_clues` asks for some.
  bool killer = false;
  bool jigsaw = false;
  std::optional<Level> level{};
  /// Bounds on Rating::er, which only classic puzzles have.
  std::optional<double> min_rating{};
  std::optional<double> max_rating{};
  /// One that `explain` uses.
  std::optional<Technique> technique{};
  Symmetry symmetry = Symmetry::rotate180;
  /// Bounds on the number of givens.
  std::optional<int> min_clues{};
  std::optional<int> max_clues{};
  /// The ladder whose explanation must use `technique`, as `ladder_for` settles it. It does not affect
  /// levels and ratings.
  std::optional<Ladder> ladder{};
  /// Overlapping grids, each of the size that `box` gives.
  variants::Layout layout{};
  /// The kinds of clue that every puzzle is made of, such as `clue_kinds_named` gives.
  std::vector<variants::Kind> clue_kinds{};
  /// Whether the run leaves out each puzzle that is equivalent to an earlier one.
  bool distinct = false;

  // Only a classic request may have the rest. The puzzles that they view must outlive the call.

  /// Exactly where the givens stand. It must have the `symmetry`, which may be `none`.
  std::optional<Pattern> pattern{};
  /// Puzzles with one solution to climb from, in place of random grids. No new puzzle is then equivalent to
  /// one of them, or to another that the same call makes.
  std::span<const Puzzle> from{};
  /// No new puzzle is equivalent to one of these.
  std::span<const Puzzle> against{};

  bool classic() const {
    return box == variants::Box() && rules.empty() && !killer && !jigsaw && layout.size() <= 1 &&
           clue_kinds.empty();
  }
};

/// Why no puzzle can meet the request, if that is known.
std::optional<Error> why_impossible(const Request& request);
/// "puzzle with level hard, 24 to 26 clues and rotate180 symmetry", or "6x6 killer puzzle with...".
std::string to_string(const Request& request);

struct Generated {
  Puzzle puzzle;
  /// Its only one.
  Puzzle solution;
};

namespace variants {

struct Generated {
  Puzzle puzzle;
  Grid solution;
};

}  // namespace variants

/// The first `count` puzzles of a classic request's seed, or an Error for a request known to be impossible.
/// There are fewer when a puzzle outlasts the time limit, which here is 60 seconds unless the options set
/// one.
Result<std::vector<Generated>> generate(const Request& request, std::size_t count,
                                        const Options& options = {});

/// Some consecutive puzzles of a request's endless run, which are numbered from 0.
struct Portion {
  std::uint64_t first = 0;
  std::uint64_t count = 1;
  /// Whether each must come with its rating.
  bool rated = false;
};

/// It may gain members.
struct NewPuzzle {
  Puzzle puzzle{};
  Puzzle solution{};
  std::uint64_t seed = 0;
  /// Its status is `unique` when the rating was asked for.
  Rating rating{};
  /// Takes the place of `puzzle` and `solution`, unless the request is classic.
  std::shared_ptr<const variants::Generated> variant{};
};

/// Takes the next few puzzles. Returns false to stop.
using PuzzleVisitor = std::function<bool(std::span<const NewPuzzle> puzzles)>;

/// Makes puzzles on every thread and hands them over in order, one call at a time, in constant memory
/// unless they must be distinct. Returns how many it handed over: fewer than asked after a timeout or a stop.
/// Rules that no grid obeys, or a small grid with no more such puzzles, are an Error once that is found out.
Result<std::uint64_t> generate_each(const Request& request, const Portion& portion,
                                    const PuzzleVisitor& visit, const Options& options = {});

struct Minimal {
  Status status = Status::unsolvable;
  /// For `unique`, some of the givens, with the same solution and none to spare. Otherwise blank.
  Puzzle puzzle;
};

Minimal minimize(const Puzzle& puzzle, const Options& options = {});
/// One Minimal for each puzzle, in order. Several times as fast as a call for each.
std::vector<Minimal> minimize(std::span<const Puzzle> puzzles, const Options& options = {});
/// A grid of pencil marks has no givens to take out, and is `invalid`.
Results<Minimal, variants::Minimal> minimize(const Batch& batch, const Options& options = {});

}  // namespace pencilmark
