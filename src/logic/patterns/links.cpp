#include "logic/patterns/links.hpp"

#include <utility>

#include "logic/clues/exclusions.hpp"
#include "logic/grids.hpp"
#include "logic/patterns/als.hpp"

namespace pencilmark::logic {
namespace {

/// Through a rule, a cell may see places that share no segment. They too make a group, against one other
/// place.
void add_scattered_links(const GeneralPosition& position, UnitId house, DigitId digit,
                         std::vector<StrongLinkOn<General>>& links) {
  const General& grid = position.grid();
  const Mask places = position.places(house, digit);
  for (const int slot : Bits(General::size_of(places) <= 4 ? places : 0)) {
    const WideCellSet rest = grid.cells_at(house, places ^ bit(slot));
    if ((grid.common_peers(rest) - grid.cells_of(house)).meets(position.cells_with(digit)))
      links.push_back({{digit, grid.cells_at(house, bit(slot))}, {digit, rest}, house});
  }
}

}  // namespace

template <typename G>
void add_conjugate_links(const PositionOn<G>& position, DigitId digit, std::vector<StrongLinkOn<G>>& links) {
  const G& grid = position.grid();
  for (UnitId unit{}; unit < grid.house_count(); ++unit) {
    if (G::size_of(position.places(unit, digit)) != 2) continue;
    const CellSetOn<G> places = position.cells_with(digit) & grid.cells_of(unit);
    const CellSetOn<G> first = CellSetOn<G>::of(places.first());
    links.push_back({{digit, first}, {digit, places - first}, unit});
  }
}

template <typename G>
void add_group_links(const PositionOn<G>& position, DigitId digit, std::vector<StrongLinkOn<G>>& links) {
  const G& grid = position.grid();
  for (UnitId unit{}; unit < grid.house_count(); ++unit) {
    const Mask places = position.places(unit, digit);
    if (G::size_of(places) < 3) continue;
    if constexpr (G::kHasRules) add_scattered_links(position, unit, digit, links);
    for (const Mask segment : grid.segments(unit)) {
      const Mask rest = places & ~segment;
      const auto holds_rest = [rest](Mask other) { return (rest & ~other) == 0; };
      if (rest == places || rest == 0) continue;
      if (single(rest) || std::ranges::any_of(grid.segments(unit), holds_rest))
        links.push_back(
            {{digit, grid.cells_at(unit, places & segment)}, {digit, grid.cells_at(unit, rest)}, unit});
    }
  }
}

template <typename G>
void add_cell_links(const PositionOn<G>& position, std::vector<StrongLinkOn<G>>& links) {
  for (const CellId cell : position.cells_with_up_to(2)) {
    const Mask pair = position.digits(cell);
    const CellSetOn<G> own = CellSetOn<G>::of(cell);
    links.push_back({{lowest_digit(pair), own}, {lowest_digit(pair & (pair - 1)), own}, kNoUnit, own});
  }
}

template <typename G>
void add_set_links(const PositionOn<G>& position, std::vector<StrongLinkOn<G>>& links) {
  for (const AlmostLockedSetOn<G>& set : almost_locked_sets(position)) {
    if (set.cells.single()) continue;
    for (const DigitId high : Digits(set.digits)) {
      for (const DigitId low : Digits(set.digits & (bit(high) - 1)))
        links.push_back(set.link(position, low, high));
    }
  }
}

template <typename G>
LinkGraph<G>::LinkGraph(const PositionOn<G>& position, std::vector<StrongLinkOn<G>> links,
                        const Exclusions* exclusions)
    : position_(position),
      exclusions_(exclusions),
      links_(std::move(links)),
      first_alike_(position.grid().candidate_count(), kNone) {
  edges_.reserve(links_.size());
  for (const StrongLinkOn<G>& link : links_) edges_.push_back({node_of(link.from), node_of(link.to), kNone});
  strong_ = BitMatrix(size());
  first_edge_.assign(terms_.size(), kNone);
  for (int index = static_cast<int>(edges_.size()) - 1; index >= 0; --index) {
    Edge& edge = edges_[index];
    edge.next = std::exchange(first_edge_[edge.from], index);
    strong_.set(edge.from, edge.to);
    strong_.set(edge.to, edge.from);
  }
  add_weak_links();
  if (exclusions_ != nullptr) add_rule_links();
}

template <typename G>
int LinkGraph<G>::node_of(const TermOn<G>& term) {
  int& first = first_alike_[G::candidate_at(term.cells.first(), term.digit)];
  for (int node = first; node != kNone; node = next_alike_[node]) {
    if (terms_[node].cells == term.cells) return node;
  }
  next_alike_.push_back(first);
  first = size();
  terms_.push_back(term);
  seen_.push_back(position_.grid().common_peers(term.cells) & position_.cells_with(term.digit));
  return first;
}

template <typename G>
void LinkGraph<G>::add_weak_links() {
  weak_ = BitMatrix(size());
  for (int node = 0; node < size(); ++node) {
    const auto add_within = [&](CellSetOn<G> cells, int candidate) {
      for (int other = first_alike_[candidate]; other != kNone; other = next_alike_[other]) {
        if ((terms_[other].cells - cells).empty()) weak_.set(node, other);
      }
    };
    const TermOn<G>& own = terms_[node];
    for (const CellId cell : seen_[node]) add_within(seen_[node], G::candidate_at(cell, own.digit));
    if (own.cells.several()) continue;
    const CellId cell = own.cells.first();
    for (const DigitId digit : Digits(position_.digits(cell) & ~bit(own.digit)))
      add_within(own.cells, G::candidate_at(cell, digit));
  }
}

template <typename G>
void LinkGraph<G>::add_rule_links() {
  if constexpr (G::kHasRules) {
    BitMatrix against(position_.grid().candidate_count(), size());
    for (int node = 0; node < size(); ++node) {
      for (const int victim : victims_.emplace_back(exclusions_->victims(position_, terms_[node]))) {
        against.set(victim, node);
        for (int other = first_alike_[victim]; other != kNone; other = next_alike_[other]) {
          if (terms_[other].cells.several()) continue;
          weak_.set(node, other);
          weak_.set(other, node);
        }
      }
    }
    shares_victim_ = BitMatrix(size());
    for (int node = 0; node < size(); ++node) {
      for (const int victim : victims_[node]) shares_victim_.add(node, against.row(victim));
    }
  }
}

template <typename G>
StrongLinkOn<G> LinkGraph<G>::link(int from, int to) const {
  const auto first_between = [this](int a, int b) {
    int index = first_edge_[a];
    while (index != kNone && edges_[index].to != b) index = edges_[index].next;
    return index;
  };
  const int forward = first_between(from, to);
  const int backward = first_between(to, from);
  return backward == kNone || (forward != kNone && forward < backward) ? links_[forward]
                                                                       : links_[backward].reversed();
}

template <typename G>
bool LinkGraph<G>::conclusive(int a, int b) const {
  const TermOn<G>& one = terms_[a];
  const TermOn<G>& other = terms_[b];
  if (one.digit == other.digit) return a == b || !(seen_[a] & seen_[b]).empty();
  return (!(one.cells & seen_[b]).empty() && one.cells.single()) ||
         (!(other.cells & seen_[a]).empty() && other.cells.single());
}

template <typename G>
int LinkGraph<G>::victim_by_rules(int a, int b) const {
  if (victims_.empty() || a == b || !shares_victim_.has(a, b)) return kNone;
  const auto sees = [&](int node, int victim) {
    const TermOn<G>& own = terms_[node];
    return own.digit == G::digit_of(victim) ? seen_[node].contains(G::cell_of(victim))
                                            : own.cells == CellSetOn<G>::of(G::cell_of(victim));
  };
  for (const int victim : victims_[a]) {
    if (std::ranges::binary_search(victims_[b], victim) && !(sees(a, victim) && sees(b, victim)))
      return victim;
  }
  return kNone;
}

template class LinkGraph<Classic>;
template class LinkGraph<General>;
template void add_conjugate_links(const PositionOn<Classic>&, DigitId, std::vector<StrongLinkOn<Classic>>&);
template void add_conjugate_links(const PositionOn<General>&, DigitId, std::vector<StrongLinkOn<General>>&);
template void add_group_links(const PositionOn<Classic>&, DigitId, std::vector<StrongLinkOn<Classic>>&);
template void add_group_links(const PositionOn<General>&, DigitId, std::vector<StrongLinkOn<General>>&);
template void add_cell_links(const PositionOn<Classic>&, std::vector<StrongLinkOn<Classic>>&);
template void add_cell_links(const PositionOn<General>&, std::vector<StrongLinkOn<General>>&);
template void add_set_links(const PositionOn<Classic>&, std::vector<StrongLinkOn<Classic>>&);
template void add_set_links(const PositionOn<General>&, std::vector<StrongLinkOn<General>>&);

}  // namespace pencilmark::logic
