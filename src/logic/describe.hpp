// Moves as the public sees them. Rating never comes here.
#pragma once

#include <span>

#include "logic/move.hpp"
#include "logic/words.hpp"
#include "pencilmark/logic.hpp"

namespace pencilmark::logic {

struct Fact;
class General;

/// A step with its technique, outcome and notation, and nothing else.
template <typename G>
Step outcome_of(const PositionOn<G>& position, const MoveOn<G>& move);

/// `position` is the one that the move was found in, by a Path that was explaining.
template <typename G>
Step describe(const PositionOn<G>& position, const MoveOn<G>& move, Ladder ladder);

/// Sets the step's pattern, links and words.
void describe_chain(const Position& position, const Proof& proof, Ladder ladder, Step& step);

/// The same for a move that has a figure. The text stops short of what the move removes.
template <typename G>
void describe_figure(const PositionOn<G>& position, const MoveOn<G>& move, std::size_t room, Step& step);

/// The reasoning of a move whose figure is a chain, a loop or spokes, in `room` characters if it can be.
/// `sets` are its almost locked sets, which it calls a, b, c and so on.
template <typename G>
std::string tell_links(const PositionOn<G>& position, const MoveOn<G>& move,
                       std::span<const CellSetOn<G>> sets, std::size_t room);

/// What follows from the two ends of a chain: " So r1c2 or r3c4 is 5."
template <typename G>
std::string chain_verdict(const Words<G>& say, const FigureOn<G>& figure);

/// A forcing chain as its conclusion, and under that an indented tree.
std::string tell_as_tree(const Proof& proof);

/// Why a fact holds, in brackets after a space. Empty for a fact that rests on a rival or a nested chain.
std::string reason_for(const Proof& proof, const Fact& fact, Ladder ladder);

/// Names a unit in the step, as one that the pattern lies in or else as one that it acts on.
inline void cite(const Classic& /*grid*/, UnitId unit, Step& step, bool cover = false) {
  (cover ? step.cover : step.units).push_back(unit);
}
void cite(const General& grid, UnitId unit, Step& step, bool cover = false);

template <typename Cells>
PatternSet to_public(PatternSet::Role role, const Cells& cells, Mask digits) {
  PatternSet set = {role, {}, WideDigitSet::from_bits(digits)};
  for (const CellId cell : cells) set.cells.push_back(cell);
  return set;
}

template <typename G = Classic>
constexpr Candidate to_public(int candidate) {
  return {G::cell_of(candidate), G::digit_of(candidate) + 1};
}

}  // namespace pencilmark::logic
