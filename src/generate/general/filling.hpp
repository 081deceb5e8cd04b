// Random solutions.
#pragma once

#include "generate/general/judge.hpp"

namespace pencilmark::variants {

struct Filling {
  /// Of the brief's rules, with a jigsaw's regions.
  std::shared_ptr<Judge> judge;
  /// A full grid that obeys them.
  Grid solution;

  const Rules& rules() const { return judge->rules(); }
};

/// `boxed` is the judge of the brief's rules as they are.
Result<Filling> fill(const std::shared_ptr<Judge>& boxed, Workshop& shop);
/// Places a third of the digits afresh, if it can.
void stir_digits(Filling& filling, Workshop& shop);

}  // namespace pencilmark::variants
