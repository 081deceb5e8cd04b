#pragma once

#include "search/context.hpp"

namespace pencilmark::search {

/// Finds up to `limit` solutions, a few at most, by learning from conflicts. It is about a hundred times
/// slower than the kernel on an ordinary puzzle, but no slower on the grids that defeat a branching rule.
Finding learn(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
              const Options& options);

}  // namespace pencilmark::search
