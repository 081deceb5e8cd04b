// For those who collect classic puzzles: a puzzle's neighbours, and two measures of how hard it is. Every
// function gives the same answer on any thread count and kernel.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "pencilmark/logic.hpp"
#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark {

/// {-removed+added}, as collectors write it. An added given may be one that was removed.
struct Moves {
  int removed = 1;
  int added = 1;
};

/// Written by Writer<Neighbour>. It may gain members.
struct Neighbour {
  Puzzle puzzle{};
  /// Its only one.
  Puzzle solution{};
};

/// Takes the next few. Returns false to stop.
using NeighbourVisitor = std::function<bool(std::span<const Neighbour> neighbours)>;

/// Hands over every minimal puzzle with one solution that the moves make: one of each class of equivalent
/// puzzles, and none of the puzzle's own class. The puzzle itself may have any number of solutions. `visit`
/// gets one call at a time. Returns how many it handed over, or an Error whose code is `limit` if the time
/// ran out or the Control stopped it first. Progress counts the ways to remove givens.
Result<std::uint64_t> neighbours(const Puzzle& puzzle, Moves moves, const NeighbourVisitor& visit,
                                 const Options& options = {});

/// Which fields of a Measured to work out.
struct Measures {
  bool depth = true;
  bool backdoor = true;
};

/// Written by Writer<Measured>. Only a `unique` puzzle has measures. It may gain members.
struct Measured {
  Status status = Status::unsolvable;
  /// Denis Berthier's trial-and-error depth. It is 0 if naked and hidden singles solve the puzzle. At depth
  /// n, a candidate also goes if assuming it leads to a contradiction at depth n - 1.
  std::optional<int> depth{};
  /// A smallest set of placements after which singles solve the puzzle: the first such in row-major order.
  std::optional<std::vector<Candidate>> backdoor{};
};

/// The measures beside the rating, for Writer<RatedMeasured>. Its status is the first that is not `unique`.
struct RatedMeasured : Measured {
  Rating rating{};
};

Measured measure(const Puzzle& puzzle, Measures measures = {}, const Options& options = {});
Measured measure(const Candidates& candidates, Measures measures = {}, const Options& options = {});

}  // namespace pencilmark
