// The last resort: assume a candidate, and follow it to a contradiction.
#pragma once

#include "logic/general/position.hpp"

namespace pencilmark::logic {

class Walk;

struct Trial {
  int assumed;
  /// Only those that the contradiction needs, which is the last. They may be trials themselves.
  std::vector<GeneralMove> moves;
  CandidateSetOn<General> premises;
  /// The number of moves, those of nested trials included.
  std::int64_t length;
};

/// A short trial. With the position's one solution there always is one; without, none has another inside it.
std::optional<GeneralMove> find_trial(const Walk& walk, const variants::Grid& solution);

/// A trial for each candidate that one with no other inside it refutes.
std::vector<GeneralMove> every_trial(const Walk& walk);

}  // namespace pencilmark::logic
