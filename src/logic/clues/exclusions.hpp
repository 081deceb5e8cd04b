// The weak links that clues give: two candidates that one clue does not allow together.
#pragma once

#include "logic/general/position.hpp"
#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {

class Rulebook;

inline bool is_in(const TermOn<General>& term, int candidate) {
  return term.digit == General::digit_of(candidate) && term.cells.contains(General::cell_of(candidate));
}

/// Whether they are in one cell, or are one digit in cells that see each other.
bool are_rivals(const General& grid, int a, int b);

/// They stay true as candidates go, though there may then be more.
class Exclusions {
 public:
  /// Of two clues that give one link, the earlier is kept. With a rulebook there are two further kinds.
  /// Two candidates outside a clue may leave it no way between them. And a candidate that makes a clue settle
  /// a cell also rules out what that cell's digit does through a second clue.
  Exclusions(const GeneralPosition& position, std::span<const Clue* const> clues, const Rulebook* book);

  /// Those from the candidate, by the candidates that they lead to. Some of those may be gone.
  std::span<const RuleLink> of(int candidate) const {
    return std::span(links_).subspan(first_[candidate], first_[candidate + 1] - first_[candidate]);
  }
  /// Null if there is none.
  const RuleLink* between(int from, int to) const;

  /// The candidates that the term rules out wherever its digit is, by sight or through clues, ascending.
  std::vector<int> victims(const GeneralPosition& position, const TermOn<General>& term) const;
  /// Adds the links by which one term rules out another, where they do not simply see each other.
  void add_between(const TermOn<General>& from, const TermOn<General>& to,
                   std::vector<RuleLink>& links) const;
  /// Notes in a chain or loop the links of these that it uses.
  void account_for(GeneralMove& move) const;

 private:
  class Linker;

  void add_second_clues(const Rulebook& book);
  void index();

  const General& grid_;
  std::vector<RuleLink> links_;
  /// Where `to` is true if `from` is.
  std::vector<RuleLink> forced_;
  /// For each candidate, where its links start.
  std::vector<int> first_;
};

/// " Each rules out 5 in r1c1: r1c2 by sight; r2c5 by the arrow from r2c4.", of these candidates.
std::string reasons_text(const General& grid, std::span<const RuleLink> links, std::span<const int> cases,
                         int victim);

/// The cells that see every place of the digit in the house.
std::optional<GeneralMove> common_peers_of(const GeneralPosition& position, UnitId house, DigitId digit);

// A cell has one of its candidates, and a house has a digit in one of its places. These find the candidates
// that every such case rules out: by sight, or with the search's exclusions also through one clue.
bool find_common_peers(const GeneralSearch& search);
bool find_common_eliminations(const GeneralSearch& search);

}  // namespace pencilmark::logic
