// Solutions in row-major order, whatever order the search meets them in.
#pragma once

#include <optional>
#include <vector>

#include "search/context.hpp"

namespace pencilmark::search {

/// Tries row-major branching, whose first solution is the smallest, on each start. It is quick as a rule but
/// has no bound, so it gives up early, leaving nothing.
std::vector<std::optional<Puzzle>> try_smallest(std::span<const Candidates> starts, const Options& options);

/// The smallest solution, given any one; nothing when the deadline passes. Slower, but never slow.
std::optional<Puzzle> smallest(const Candidates& start, Puzzle witness, const core::Deadline& deadline,
                               const Options& options);

/// Visits solutions in ascending order until `visit` returns false. False when the deadline passed.
bool visit_ascending(const Candidates& start, const SolutionVisitor& visit, const core::Deadline& deadline,
                     const Options& options);

}  // namespace pencilmark::search
