// The kinds of rule that a puzzle can be made of. Each only proposes clues that the solution obeys, at the
// places that its Shape says. Which of them stay is the setter's business.
#pragma once

#include "generate/general/filling.hpp"

namespace pencilmark::variants {

/// A change of digits that leaves every clue of a kind true, so that it takes a given to rule it out.
enum class Blindness : std::uint8_t {
  none,
  reversal,  ///< the lowest changes places with the highest, and so on inwards
  ends,      ///< those two alone
  partners,  ///< such as 2 with 3 and 8 with 7, which keeps the sums 5 and 10
  parity,    ///< any among the odd, or among the even
};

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
  Blindness blind_to = Blindness::none;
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
/// seldom obeys both a long line and its image by chance, so the solution changes to suit the lines. The
/// lines that are `kept` come first, and the solution must obey them.
std::vector<ClueSet> propose(Filling& filling, int coverage, Workshop& shop, std::vector<ClueSet> kept = {});

}  // namespace pencilmark::variants
