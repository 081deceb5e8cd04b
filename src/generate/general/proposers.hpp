// The kinds of rule that a puzzle can be made of. Each only proposes clues that the solution obeys, at the
// places that its Shape says. Which of them stay is the setter's business.
#pragma once

#include "generate/general/filling.hpp"

namespace pencilmark::variants {

struct Proposer {
  Kind kind;
  /// What `--variant` calls it. Two kinds may share a name.
  std::string_view variant;
  /// Of the steps about its clues.
  Technique technique;
  /// The value of its clue on cells that hold these digits, if there is such a clue. Null for a line.
  std::optional<int> (*value)(const std::vector<int>& digits, int size) = nullptr;
  /// The cells of a line on a 9x9.
  Bounds length{};
};

/// Null if the kind has none. Where two kinds want one spot, that at the lower address has it.
const Proposer* proposer_of(Kind kind);

/// A line and its images, which stay or go together, or else one clue. Small clues do not follow the
/// symmetry, since many would then be there for nothing.
struct ClueSet {
  std::string_view variant;
  std::vector<Rule> rules;
  bool lines = false;
};

/// As many clues of the brief's kinds as fit, with lines over about `coverage` percent of the cells. A grid
/// seldom obeys both a long line and its image by chance, so the solution changes to suit the lines.
std::vector<ClueSet> propose(Filling& filling, int coverage, Workshop& shop);

}  // namespace pencilmark::variants
