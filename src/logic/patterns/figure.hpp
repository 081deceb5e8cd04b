// The links and sets that the player's patterns are made of.
#pragma once

#include <span>
#include <vector>

#include "logic/move.hpp"

namespace pencilmark::logic {

/// The claim that one of these cells holds the digit.
template <typename G>
struct TermOn {
  DigitId digit{};
  CellSetOn<G> cells{};

  bool operator==(const TermOn&) const = default;
};

/// At least one of the two terms is true.
template <typename G>
struct StrongLinkOn {
  TermOn<G> from{};
  TermOn<G> to{};
  /// The unit in which the digit has no other place, or kNoUnit.
  UnitId unit = kNoUnit;
  /// Otherwise, the cell or the almost locked set that cannot do without both digits.
  CellSetOn<G> set{};

  StrongLinkOn reversed() const { return {to, from, unit, set}; }
  /// All the cells that it involves.
  CellSetOn<G> cells() const { return from.cells | to.cells | set; }
};

/// How a figure's links are joined.
enum class Form : std::uint8_t {
  chain,   ///< each by a weak link to the next
  loop,    ///< the last to the first as well
  spokes,  ///< each by a weak link to the move's key cell
  web,     ///< by the cells that they share
};

template <typename G>
struct PartOn {
  PatternSet::Role role;
  CellSetOn<G> cells;
  Mask digits;
};

template <typename G>
struct FigureOn {
  Form form = Form::web;
  std::vector<StrongLinkOn<G>> links{};
  /// The sets that the links do not already show.
  std::vector<PartOn<G>> parts{};
};

using Figure = FigureOn<Classic>;
using StrongLink = StrongLinkOn<Classic>;

/// Any run of links passes for it.
template <typename G>
using LinksOn = std::type_identity_t<std::span<const StrongLinkOn<G>>>;

/// The candidates that contradict both terms.
template <typename G>
CandidateSetOn<G> victims_of(const PositionOn<G>& position, const TermOn<G>& a, const TermOn<G>& b);

/// The candidates that see every place of a digit which the link's set has besides the link's two.
template <typename G>
CandidateSetOn<G> victims_of_locked(const PositionOn<G>& position, const StrongLinkOn<G>& link);

/// What follows from a chain or a loop of these links. It has no figure if nothing does. `also` is a
/// candidate that its ends rule out through rules.
template <typename G>
MoveOn<G> chain_move(const PositionOn<G>& position, Technique technique, LinksOn<G> links,
                     Form form = Form::chain, int also = kNone);

/// Whether the position has the link, with just the same terms.
bool has_link(const Position& position, const StrongLink& link);

/// Reports that move if it does anything, and returns true if told to stop.
template <typename G>
bool offer_chain(const SearchOn<G>& search, Technique technique, LinksOn<G> links, Form form = Form::chain);

}  // namespace pencilmark::logic
