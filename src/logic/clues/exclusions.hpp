// The weak links that clues give: two candidates that one clue does not allow together.
#pragma once

#include "logic/general/position.hpp"
#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {

class Rulebook;

inline bool is_just(const TermOn<General>& term, int candidate) {
  return term.digit == General::digit_of(candidate) &&
         term.cells == WideCellSet::of(General::cell_of(candidate));
}

/// They stay true as candidates go, though there may then be more.
class Exclusions {
 public:
  /// Of two clues that give one link, the earlier is kept. With a rulebook, a candidate that makes a clue
  /// settle another cell also rules out what that cell's digit does through a second clue.
  Exclusions(const GeneralPosition& position, std::span<const Clue* const> clues, const Rulebook* book);

  /// Those from the candidate, by the candidates that they lead to. Some of those may be gone.
  std::span<const RuleLink> of(int candidate) const {
    return std::span(links_).subspan(first_[candidate], first_[candidate + 1] - first_[candidate]);
  }
  /// Null if there is none.
  const RuleLink* between(int from, int to) const;

  /// The candidates that both terms rule out, one of them through a clue.
  std::vector<int> victims(const GeneralPosition& position, const TermOn<General>& a,
                           const TermOn<General>& b) const;
  /// Notes in a chain or loop the links of these that it uses.
  void account_for(GeneralMove& move) const;

 private:
  void add_links_of(const GeneralPosition& position, const Clue& clue);
  void add_second_clues(const Rulebook& book);
  void index();
  bool rules_out(const TermOn<General>& term, int candidate) const;

  const General& grid_;
  std::vector<RuleLink> links_;
  /// Where `to` is true if `from` is.
  std::vector<RuleLink> forced_;
  /// For each candidate, where its links start.
  std::vector<int> first_;
};

// A cell has one of its candidates, and a house has a digit in one of its places. These find the candidates
// that every such case rules out: by sight, or with the search's exclusions also through one clue.
bool find_common_peers(const GeneralSearch& search);
bool find_common_eliminations(const GeneralSearch& search);

}  // namespace pencilmark::logic
