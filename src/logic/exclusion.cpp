// Aligned exclusion. Try every way to fill two or three cells. A way is out if it repeats a digit in a unit,
// or uses up all the candidates of a cell that sees them all. A candidate that is in no other way is false.
#include <bit>
#include <initializer_list>
#include <utility>

#include "logic/move.hpp"

namespace pencilmark::logic {
namespace {

/// By what a witness has left, the digits that one more cell may take without emptying it.
constexpr auto kLeavesSomething = [] {
  std::array<std::uint16_t, kAllNine + 1> table{};
  for (Mask rest = 1; rest <= kAllNine; ++rest) table[rest] = several(rest) ? kAllNine : kAllNine & ~rest;
  return table;
}();

/// The cells that see all of those being filled, and whose candidates these could use up.
class Witnesses {
 public:
  Witnesses(const Position& position, CellSet cells, Mask reachable) {
    for (const CellId cell : cells) {
      digits_[count_] = position.digits(cell);
      count_ += static_cast<int>((position.digits(cell) & ~reachable) == 0);
    }
  }

  /// With fewer than two, an easier technique makes the same eliminations.
  bool too_few() const { return count_ < 2; }

  /// The digits that one more cell may take, once `used` are taken, without emptying a witness.
  Mask digits_left(Mask used) const {
    Mask left = kAllNine;
    for (int i = 0; i < count_; ++i) left &= kLeavesSomething[digits_[i] & ~used];
    return left;
  }

 private:
  /// Two cells have at most 13 peers in common.
  std::array<Mask, 13> digits_;
  int count_ = 0;
};

/// `digit` where two cells see each other, and so cannot both take it.
Mask clash(CellId a, CellId b, DigitId digit) { return kPeerCells[a].contains(b) ? bit(digit) : 0; }

/// `kept` pairs each cell with the digits that some way gives it.
bool offer_exclusion(const Search& search, Technique technique, CellSet witnesses,
                     std::initializer_list<std::pair<CellId, Mask>> kept) {
  const auto loses = [&](const auto& entry) { return entry.second != search.position.digits(entry.first); };
  if (std::none_of(kept.begin(), kept.end(), loses)) return false;
  Move move = move_of(technique);
  move.key_cells = witnesses;
  for (const auto& [cell, digits] : kept) {
    move.cells.add(cell);
    move.digits |= search.position.digits(cell);
    move.removed.add_present(search.position, CellSet::of(cell), ~digits);
  }
  return search.visit(move);
}

bool offer_pair(const Search& search, CellId a, CellId b, CellSet witnesses) {
  const Position& position = search.position;
  const Witnesses watching(position, witnesses, position.digits(a) | position.digits(b));
  if (watching.too_few()) return false;
  Mask kept_a = 0;
  Mask kept_b = 0;
  for (const DigitId digit : Digits(position.digits(a))) {
    const Mask ways = position.digits(b) & ~clash(a, b, digit) & watching.digits_left(bit(digit));
    if (ways != 0) kept_a |= bit(digit);
    kept_b |= ways;
  }
  return offer_exclusion(search, Technique::aligned_pair_exclusion, witnesses, {{a, kept_a}, {b, kept_b}});
}

bool offer_triplet(const Search& search, CellId a, CellId b, CellId c, CellSet witnesses) {
  const Position& position = search.position;
  const Witnesses watching(position, witnesses, position.digits(a) | position.digits(b) | position.digits(c));
  if (watching.too_few()) return false;
  Mask kept_a = 0;
  Mask kept_b = 0;
  Mask kept_c = 0;
  for (const DigitId first : Digits(position.digits(a))) {
    for (const DigitId second : Digits(position.digits(b) & ~clash(a, b, first))) {
      const Mask ways = position.digits(c) & ~clash(a, c, first) & ~clash(b, c, second) &
                        watching.digits_left(bit(first) | bit(second));
      if (ways == 0) continue;
      kept_a |= bit(first);
      kept_b |= bit(second);
      kept_c |= ways;
    }
  }
  return offer_exclusion(search, Technique::aligned_triplet_exclusion, witnesses,
                         {{a, kept_a}, {b, kept_b}, {c, kept_c}});
}

CellSet seeing_two_of(CellSet cells) {
  CellSet once;
  CellSet twice;
  for (const CellId cell : cells) {
    twice |= once & kPeerCells[cell];
    once |= kPeerCells[cell];
  }
  return twice;
}

/// Calls `visit(a, b, witnesses)` for each two blanks, `a` before `b`, that both see two or more of `small`.
template <typename Visit>
bool any_watched_pair(const Position& position, CellSet small, Visit visit) {
  CellSet earlier;
  for (const CellId b : position.blanks()) {
    const CellSet near = small & kPeerCells[b];
    for (const CellId a : seeing_two_of(near) & earlier) {
      if (visit(a, b, near & kPeerCells[a])) return true;
    }
    earlier.add(b);
  }
  return false;
}

CellSet seeing_one_of(CellSet cells) {
  CellSet seeing;
  for (const CellId cell : cells) seeing |= kPeerCells[cell];
  return seeing;
}

// Most positions have no exclusion. The tests below show that far sooner than the searches, because they take
// all the cells that could lose a digit at once.

/// Whether some candidate leaves another cell no digit, given the witnesses that both see.
bool may_exclude_with_one(const Position& position, CellSet pairs) {
  std::array<std::array<CellSet, 9>, 9> seeing_pair{};
  for (const CellId cell : pairs) {
    const Mask digits = position.digits(cell);
    const int low = lowest(digits);
    const int high = lowest(digits & (digits - 1));
    seeing_pair[low][high] = seeing_pair[high][low] |= kPeerCells[cell];
  }
  for (DigitId lost{}; lost < 9; ++lost) {
    seeing_pair[lost][lost] = kAllCells;
    CellSet emptied = position.blanks();
    for (DigitId digit{}; digit < 9; ++digit)
      emptied = emptied - (position.cells_with(digit) - seeing_pair[lost][digit]);
    for (const CellId cell : emptied) {
      const CellSet witnesses = pairs & position.cells_with(lost) & kPeerCells[cell];
      CellSet losers = position.cells_with(lost);
      for (const DigitId digit : Digits(position.digits(cell)))
        losers &= digit == lost ? kPeerCells[cell] : seeing_one_of(witnesses & position.cells_with(digit));
      if (!(losers - CellSet::of(cell)).empty()) return true;
    }
  }
  return false;
}

/// The digits that could leave `a` and `b` no way, in a third cell that saw them and all their witnesses.
/// Four ways, those of each cell's lowest and highest digit, rule out most.
Mask deadly_digits(const Position& position, CellId a, CellId b, CellSet witnesses) {
  const auto ends_of = [](Mask digits) { return std::array{digits & -digits, std::bit_floor(digits)}; };
  const auto [a_low, a_high] = ends_of(position.digits(a));
  const auto [b_low, b_high] = ends_of(position.digits(b));
  const std::array ways = {a_low | b_low, a_low | b_high, a_high | b_low, a_high | b_high};
  std::array<Mask, 4> harmless = {~ways[0], ~ways[1], ~ways[2], ~ways[3]};
  for (const CellId cell : witnesses) {
    for (int way = 0; way < 4; ++way) harmless[way] &= kLeavesSomething[position.digits(cell) & ~ways[way]];
  }
  const bool apart = !kPeerCells[a].contains(b);
  Mask deadly = kAllNine;
  for (int way = 0; way < 4; ++way)
    deadly &= ~(harmless[way] * static_cast<Mask>(apart | several(ways[way])));
  return deadly;
}

/// The cells in which `lost` leaves `a` and `b` no way.
CellSet losers_of(const Position& position, CellId a, CellId b, CellSet witnesses, DigitId lost) {
  CellSet losers = position.cells_with(lost) - CellSet::of(a) - CellSet::of(b);
  for (const DigitId first : Digits(position.digits(a))) {
    for (const DigitId second : Digits(position.digits(b) & ~clash(a, b, first))) {
      CellSet barred =
          (first == lost ? kPeerCells[a] : CellSet()) | (second == lost ? kPeerCells[b] : CellSet());
      for (const CellId cell : witnesses) {
        if ((position.digits(cell) & ~(bit(first) | bit(second) | bit(lost))) == 0)
          barred |= kPeerCells[cell];
      }
      losers &= barred;
      if (losers.empty()) return losers;
    }
  }
  return losers;
}

bool may_exclude_with_two(const Position& position, CellSet small) {
  return any_watched_pair(position, small, [&](CellId a, CellId b, CellSet witnesses) {
    for (const DigitId lost : Digits(deadly_digits(position, a, b, witnesses))) {
      if (!losers_of(position, a, b, witnesses, lost).empty()) return true;
    }
    return false;
  });
}

}  // namespace

bool find_aligned_pairs(const Search& search) {
  const CellSet pairs = search.position.cells_with_up_to(2);
  if (!may_exclude_with_one(search.position, pairs)) return false;
  return any_watched_pair(search.position, pairs, [&](CellId a, CellId b, CellSet witnesses) {
    return offer_pair(search, a, b, witnesses);
  });
}

bool find_aligned_triplets(const Search& search) {
  const CellSet small = search.position.cells_with_up_to(3);
  if (!may_exclude_with_two(search.position, small)) return false;
  return any_watched_pair(search.position, small, [&](CellId a, CellId b, CellSet witnesses) {
    const auto with_third = [&](CellId c) {
      return offer_triplet(search, a, b, c, witnesses & kPeerCells[c]);
    };
    const CellSet thirds = (small & seeing_two_of(witnesses)) - CellSet::of(a) - CellSet::of(b);
    return any_around(a, thirds, with_third) || any_around(b, thirds - kPeerCells[a], with_third);
  });
}

}  // namespace pencilmark::logic
