#pragma once

#include "logic/general/position.hpp"

namespace pencilmark::logic {

enum class Keep : std::uint8_t { last, placements };

/// The moves to keep, each after just those others that it needs. `moves` follow one another from `start`.
std::vector<GeneralMove> prune(const GeneralPosition& start, std::span<const GeneralMove> moves, Keep keep);

}  // namespace pencilmark::logic
