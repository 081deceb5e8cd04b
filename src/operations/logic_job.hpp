// What hint and explain share.
#pragma once

#include "operations/operation.hpp"
#include "pencilmark/variants_logic.hpp"

namespace pencilmark::operations {

/// Why the ladder does not take a puzzle with these rules.
inline std::optional<Error> refusal_of(Ladder ladder, const variants::Rules& rules) {
  if (ladder != Ladder::se || rules.classic()) return std::nullopt;
  return Error::of(
      Code::unsupported,
      "Sudoku Explainer's ladder is for classic 9x9 alone, and this puzzle is " + describe(rules),
      {{"ladder", "player", "takes it"}});
}

}  // namespace pencilmark::operations
