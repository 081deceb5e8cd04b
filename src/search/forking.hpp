#pragma once

#include "search/context.hpp"

namespace pencilmark::search {

/// Branches without a solution before the branching rule is distrusted: several times what the hardest
/// known puzzles take, and about half a millisecond.
inline constexpr std::uint64_t kForkingPatience = 4096;

/// Counts one puzzle's solutions up to `limit`, with every lane and, if it lasts, every thread.
Finding find_forking(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
                     const Options& options, std::uint64_t patience = kForkingPatience);

}  // namespace pencilmark::search
