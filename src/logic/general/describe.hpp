#pragma once

#include "logic/general/position.hpp"

namespace pencilmark::logic {

/// The move as the public sees it, in the position that it is made in.
Step describe(const GeneralPosition& position, const GeneralMove& move);

/// The same for moves that follow one another.
std::vector<Step> describe(GeneralPosition position, std::span<const GeneralMove> moves);

}  // namespace pencilmark::logic
