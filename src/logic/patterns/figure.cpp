// If the first term of an alternating chain is false, each strong link makes a term true, and each weak link
// makes the next false. So one of its two ends is true, and a candidate that contradicts both is false.
// In a loop every weak link joins two such ends, and every strong link has exactly one true term, so an
// almost locked set in it holds all of its other digits.
#include "logic/patterns/figure.hpp"

#include "logic/grids.hpp"

namespace pencilmark::logic {

template <typename G>
CandidateSetOn<G> victims_of(const PositionOn<G>& position, const TermOn<G>& a, const TermOn<G>& b) {
  const G& grid = position.grid();
  CandidateSetOn<G> victims;
  if (a.digit == b.digit) {
    victims.add_present(position, grid.common_peers(a.cells | b.cells), bit(a.digit));
  } else if (a.cells == b.cells && a.cells.single()) {
    victims.add_present(position, a.cells, ~(bit(a.digit) | bit(b.digit)));
  } else {
    if (a.cells.single()) victims.add_present(position, a.cells & grid.common_peers(b.cells), bit(b.digit));
    if (b.cells.single()) victims.add_present(position, b.cells & grid.common_peers(a.cells), bit(a.digit));
  }
  return victims;
}

template <typename G>
CandidateSetOn<G> victims_of_locked(const PositionOn<G>& position, const StrongLinkOn<G>& link) {
  const G& grid = position.grid();
  CandidateSetOn<G> victims;
  const Mask locked = position.digits_in(link.set) & ~bit(link.from.digit) & ~bit(link.to.digit);
  for (const DigitId digit : Digits(locked))
    victims.add_present(position, grid.common_peers(link.set & position.cells_with(digit)), bit(digit));
  return victims;
}

template <typename G>
MoveOn<G> chain_move(const PositionOn<G>& position, Technique technique, LinksOn<G> links, Form form,
                     int also) {
  MoveOn<G> move = move_of<G>(technique);
  const TermOn<G>& first = links.front().from;
  if (form == Form::loop) {
    for (std::size_t i = 0; i < links.size(); ++i) {
      move.removed.add(victims_of(position, links[i].to, links[(i + 1) % links.size()].from));
      move.removed.add(victims_of_locked(position, links[i]));
    }
  } else if (first == links.back().to && first.cells.single()) {
    move.placed = G::candidate_at(first.cells.first(), first.digit);
  } else {
    move.removed = victims_of(position, first, links.back().to);
    if (also != kNone) move.removed.add(CellSetOn<G>::of(G::cell_of(also)), G::digit_of(also));
  }
  if (move.placed == kNone && move.removed.empty()) return move;
  for (const StrongLinkOn<G>& link : links) {
    move.cells |= link.cells();
    move.digits |= bit(link.from.digit) | bit(link.to.digit) | position.digits_in(link.set);
  }
  move.figure = std::make_shared<FigureOn<G>>(FigureOn<G>{form, {links.begin(), links.end()}});
  return move;
}

bool has_link(const Position& position, const StrongLink& link) {
  const auto places = [&](const TermOn<Classic>& term, CellSet within) {
    return position.cells_with(term.digit) & within;
  };
  if (link.unit != kNoUnit) return places(link.from, kUnitCells[link.unit]) == link.cells();
  return size_of(position.digits_in(link.set)) == link.set.size() + 1 &&
         places(link.from, link.set) == link.from.cells && places(link.to, link.set) == link.to.cells;
}

template <typename G>
bool offer_chain(const SearchOn<G>& search, Technique technique, LinksOn<G> links, Form form) {
  const MoveOn<G> move = chain_move(search.position, technique, links, form);
  return move.figure && search.visit(move);
}

template CandidateSetOn<Classic> victims_of(const PositionOn<Classic>&, const TermOn<Classic>&,
                                            const TermOn<Classic>&);
template CandidateSetOn<General> victims_of(const PositionOn<General>&, const TermOn<General>&,
                                            const TermOn<General>&);
template CandidateSetOn<Classic> victims_of_locked(const PositionOn<Classic>&, const StrongLinkOn<Classic>&);
template CandidateSetOn<General> victims_of_locked(const PositionOn<General>&, const StrongLinkOn<General>&);
template MoveOn<Classic> chain_move(const PositionOn<Classic>&, Technique, LinksOn<Classic>, Form, int);
template MoveOn<General> chain_move(const PositionOn<General>&, Technique, LinksOn<General>, Form, int);
template bool offer_chain(const SearchOn<Classic>&, Technique, LinksOn<Classic>, Form);
template bool offer_chain(const SearchOn<General>&, Technique, LinksOn<General>, Form);

}  // namespace pencilmark::logic
