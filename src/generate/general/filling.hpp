// Random solutions.
#pragma once

#include "generate/general/brief.hpp"
#include "rules/search.hpp"

namespace pencilmark::variants {

/// What the making of one puzzle draws on. Budgets count steps and never time, so a seed always gives the
/// same puzzle. What is made after the deadline has passed is thrown away.
struct Workshop {
  const Brief& brief;
  core::Random random;
  core::Deadline deadline;
  Stats* stats;

  /// Looks for one solution at random, trying the `wanted` digits first.
  Found any_solution(const Rules& rules, const Grid& givens, std::uint64_t budget,
                     const Marks* wanted = nullptr);
};

/// The brief's rules, with a jigsaw's regions, and a full grid that obeys them.
struct Filling {
  Rules rules;
  Grid solution;
};

Result<Filling> fill(Workshop& shop);

}  // namespace pencilmark::variants
