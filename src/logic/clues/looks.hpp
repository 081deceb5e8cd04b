// The steps that rest on one clue, whatever its kind.
#pragma once

#include "logic/clues/clue.hpp"

namespace pencilmark::logic {

/// What that look at the clue finds. A move whose grounds say that it fails is a contradiction.
std::optional<GeneralMove> look_at(const GeneralPosition& position, const Clue& clue, Look look);

/// What the cells around the clue lose, if it requires these digits.
std::optional<GeneralMove> requiring(const GeneralPosition& position, const Clue& clue, Mask digits,
                                     Look look = Look::required);

/// Whether the move's clue, with these marks in its cells, rules out the candidate. For a move that places a
/// digit, or fails, whether it still does that.
bool still_follows(const GeneralMove& move, std::span<const Mask> marks, int candidate);

/// The move as it is in a later position, cut down to one thought that includes ruling out the candidate.
/// That must still follow.
GeneralMove look_again(const GeneralPosition& position, const GeneralMove& move, int candidate);

/// The digits that the move's houses confine to its clue.
Mask locked_digits(const GeneralMove& move);

constexpr Depth depth_of(Look look) { return look == Look::plain ? Depth::plain : Depth::exact; }

}  // namespace pencilmark::logic
