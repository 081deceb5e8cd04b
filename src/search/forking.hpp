#pragma once

#include "search/context.hpp"

namespace pencilmark::search {

/// Counts one puzzle's solutions up to `limit`, with every lane and, if it lasts, every thread.
Finding find_forking(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
                     const Options& options);

}  // namespace pencilmark::search
