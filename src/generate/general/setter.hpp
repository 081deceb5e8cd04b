// Making puzzles of any geometry and rules.
#pragma once

#include <memory>

#include "generate/general/workshop.hpp"

namespace pencilmark::variants {

class Judge;

/// One thread at a time may use it. A puzzle does not depend on those that it made before.
class Setter {
 public:
  /// The brief must outlive it.
  Setter(const Brief& brief, Stats* stats);
  Setter(const Setter&) = delete;
  Setter& operator=(const Setter&) = delete;

  /// The brief's puzzle of that number, with its rating if it is to be `rated`. It is an Error if none is
  /// found in many tries. The answer means nothing once the deadline has passed.
  Result<NewPuzzle> make(std::uint64_t number, bool rated, const core::Deadline& deadline);

 private:
  Workshop shop_;
  /// Of the brief's rules, which are compiled once for all the puzzles.
  std::shared_ptr<Judge> boxed_;
};

}  // namespace pencilmark::variants
