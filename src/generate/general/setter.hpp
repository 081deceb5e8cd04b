// Making one puzzle of any geometry and rules.
#pragma once

#include "core/deadline.hpp"
#include "generate/general/brief.hpp"

namespace pencilmark::variants {

/// The brief's puzzle of that number, with its rating if it is to be `rated`. It is an Error if none is found
/// in many tries. The answer means nothing once the deadline has passed.
Result<NewPuzzle> set_puzzle(const Brief& brief, std::uint64_t number, bool rated,
                             const core::Deadline& deadline, Stats* stats);

}  // namespace pencilmark::variants
