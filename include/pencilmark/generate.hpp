// Making puzzles to order. The puzzles depend only on the Request, never on the thread count, the kernel or
// the standard library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pencilmark/logic.hpp"
#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark {

/// Of the pattern of givens.
enum class Symmetry : std::uint8_t {
  none,
  rotate180,
  rotate90,
  mirror,    ///< left and right
  flip,      ///< top and bottom
  diagonal,  ///< about the line from r1c1 to r9c9
};

/// What every puzzle must be. The ranges include both ends.
struct Request {
  std::uint64_t seed = 0;
  std::optional<Level> level{};
  /// Bounds on Rating::er.
  std::optional<double> min_rating{};
  std::optional<double> max_rating{};
  /// One that `explain` uses.
  std::optional<Technique> technique{};
  Symmetry symmetry = Symmetry::rotate180;
  int min_clues = 17;
  int max_clues = 80;
};

struct Generated {
  Puzzle puzzle;
  /// Its only one.
  Puzzle solution;
};

/// The first `count` puzzles of the request's seed, or an Error for a request known to be impossible.
/// There are fewer when a puzzle outlasts the time limit, which here is 60 seconds unless the options set
/// one.
Result<std::vector<Generated>> generate(const Request& request, std::size_t count,
                                        const Options& options = {});

struct Minimal {
  Status status = Status::unsolvable;
  /// For `unique`, some of the givens, with the same solution and none to spare. Otherwise blank.
  Puzzle puzzle;
};

Minimal minimize(const Puzzle& puzzle, const Options& options = {});
/// One Minimal for each puzzle, in order. Several times as fast as a call for each.
std::vector<Minimal> minimize(std::span<const Puzzle> puzzles, const Options& options = {});

}  // namespace pencilmark
