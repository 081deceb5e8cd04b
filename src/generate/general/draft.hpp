// A puzzle while it is made, and what it is made of.
#pragma once

#include "generate/general/cages.hpp"
#include "generate/general/proposers.hpp"

namespace pencilmark::variants {

/// What a player is told.
struct Draft {
  Grid givens;
  /// Indexes of the proposals.
  Cells clues;
  std::optional<Cages> cages;
  /// Of its rules. Drafts that differ only in their givens share it.
  std::shared_ptr<Judge> judge;
  /// Once it is solved.
  Levels levels{};
};

/// A solution, and the clues that it obeys. Several drafts are made from one stock.
struct Stock {
  Filling filling;
  std::vector<ClueSet> proposals{};
  /// With every proposal, these are enough. They are the whole solution, unless the stock is enriched.
  Grid givens{};

  /// With all of those givens and proposals, and no cages or judge.
  Draft fullest_draft() const;
  std::shared_ptr<Judge> judge_of(const Draft& draft, Workshop& shop) const;
};

// These two are false if their changes stop getting nearer.

/// Changes the solution and the proposals until steps of the brief's level need no more givens than it
/// allows.
bool enrich(Stock& stock, Workshop& shop);
/// Changes the draft's cages until steps of the brief's level solve it.
bool recut_until_solved(Draft& draft, const Stock& stock, Workshop& shop);

}  // namespace pencilmark::variants
