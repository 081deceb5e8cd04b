// Finding some of a model's solutions, in no particular order.
#pragma once

#include <cstdint>
#include <limits>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "rules/model.hpp"

namespace pencilmark::variants {

inline constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

struct Query {
  /// The search ends when it has found this many.
  std::uint64_t limit = 1;
  /// How many of them to hand back.
  std::uint64_t kept = 1;
  core::Deadline deadline{};
  Stats* stats = nullptr;
  /// The most guesses to take back, or for the learner the most conflicts. With a budget the search stays on
  /// one thread, so that it always ends in the same way.
  std::uint64_t budget = kUnlimited;
  /// Varies the choices. It needs a budget.
  core::Random* random = nullptr;
  /// For `backtrack` with a budget: solutions come in ascending order.
  bool ascending = false;
  /// For each cell, the digits to try first.
  const Marks* wanted = nullptr;
  /// Whether to fill in Found::tally.
  bool tallied = false;
};

/// For each cell, how many solutions have each digit there.
using Tally = std::vector<std::array<std::uint64_t, kLargestSize>>;

struct Found {
  /// Never above the limit.
  std::uint64_t count = 0;
  std::vector<Grid> grids{};
  /// The deadline passed or the budget ran out, so there may be more though the limit was not reached.
  bool cut_short = false;
  /// Of the solutions that were counted. Empty if there are none.
  Tally tally{};
};

/// The numbers below `count`, in a random order.
Cells shuffled(int count, core::Random& random);

/// By whichever of the two methods below suits the model.
Found find(const Model& model, const Marks& start, const Query& query);

/// Depth first, forking when the search is long.
Found backtrack(const Model& model, const Marks& start, const Query& query);

/// By clause learning, forking when the search is long. The model must suit it.
Found learn(const Model& model, const Marks& start, const Query& query);

}  // namespace pencilmark::variants
