// Making one puzzle with the general engine.
#pragma once

#include "core/deadline.hpp"
#include "pencilmark/variants_generate.hpp"

namespace pencilmark::variants {

/// The rules that the request's puzzles start from, unless it is known that there can be none.
Result<Rules> rules_asked(const Request& request);

/// The request's puzzle of that number. The Error's code is `limit` if the deadline passed.
Result<Generated> set_puzzle(const Request& request, std::uint64_t number, const core::Deadline& deadline,
                             Stats* stats);

}  // namespace pencilmark::variants
