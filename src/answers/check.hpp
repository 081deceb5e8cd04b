#pragma once

#include "core/records.hpp"
#include "pencilmark/check.hpp"

namespace pencilmark::answers {

/// One Check for each classic puzzle. A Start is a Puzzle or Candidates.
template <typename Start>
std::vector<Check> check_each(std::span<const Start> starts, const Options& options, core::Meter& meter);

}  // namespace pencilmark::answers
