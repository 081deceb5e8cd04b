#pragma once

#include "core/deadline.hpp"
#include "generate/general/brief.hpp"

namespace pencilmark::variants {

/// What the making of a puzzle draws on. Budgets count steps and never time, so a seed always gives the same
/// puzzle. What is made after the deadline has passed is thrown away.
struct Workshop {
  const Brief& brief;
  Stats* stats;
  /// These two are new for each puzzle.
  core::Random random{0, 0};
  core::Deadline deadline{};
};

}  // namespace pencilmark::variants
