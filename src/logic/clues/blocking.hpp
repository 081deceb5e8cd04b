// Blocked combinations: the ways to fill a clue that would leave something else impossible.
#pragma once

#include "logic/clues/clue.hpp"

namespace pencilmark::logic {

/// Another clue that would have no way to be filled, or else the gap that would open.
struct Blocker {
  const Clue* clue = nullptr;
  GeneralPosition::Gap gap{};
};

/// All the ways to fill a clue that allow the candidate which the move removes.
struct Blocking {
  struct Way {
    Filling digits;
    /// An index into `blockers`.
    std::size_t blocker;
    /// Whether it stands for every order of its digits.
    bool any_order = false;
  };

  const Clue* clue;
  std::vector<Blocker> blockers{};
  std::vector<Way> ways{};
};

bool find_blocked_combinations(const GeneralSearch& search);

/// Cites the move's clues and houses, and says all but its outcome.
void describe_blocking(const GeneralPosition& position, const GeneralMove& move, Step& step);

}  // namespace pencilmark::logic
