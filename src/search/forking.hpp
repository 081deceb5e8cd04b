#pragma once

#include <vector>

#include "search/budgets.hpp"
#include "search/context.hpp"

namespace pencilmark::search {

/// A search as far as the band kernel took it. The solutions that it has not found are in the open nodes.
struct Opening {
  Finding found;
  std::vector<Candidates> open;
};

/// Counts one puzzle's solutions up to `limit`, with every lane and, if it lasts, every thread.
Finding find_forking(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
                     const Options& options, std::uint64_t patience = budget::kForkingPatience);

/// The same, going on from an opening that has open nodes.
Finding find_forking(const Candidates& start, Opening opening, std::uint64_t limit,
                     const core::Deadline& deadline, const Options& options,
                     std::uint64_t patience = budget::kForkingPatience);

Candidates candidates_of(const kernel::CellNode& node);

}  // namespace pencilmark::search
