#pragma once

#include "core/records.hpp"
#include "pencilmark/logic.hpp"

namespace pencilmark::logic {

/// One Rating for each classic puzzle. A Start is a Puzzle or Candidates.
template <typename Start>
std::vector<Rating> rate_each(std::span<const Start> starts, const Options& options, core::Meter& meter);

}  // namespace pencilmark::logic
