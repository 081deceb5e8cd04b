// Positions and sets of candidates on a general grid. Those of the classic grid say what the members mean.
#pragma once

#include "logic/general/grid.hpp"
#include "logic/move.hpp"

namespace pencilmark::logic {

template <>
class PositionOn<General> {
 public:
  /// A cell with no candidate, or else a house with no place for a digit.
  struct Gap {
    CellId cell = kNoCell;
    UnitId house = kNoUnit;
    DigitId digit{};
  };

  /// Those of `marks` that the entries allow; with no marks, all. The grid must outlive it.
  PositionOn(const General& grid, const variants::Grid& entries, const variants::Marks& marks = {});

  const General& grid() const { return *grid_; }

  Mask digits(CellId cell) const { return digits_[cell]; }
  /// As `digits`, but a filled cell has its own.
  Mask marks(CellId cell) const { return digits_[cell] | (bit(entries_[cell]) >> 1); }
  variants::Marks marks() const;
  bool has(int candidate) const {
    return (digits_[General::cell_of(candidate)] & bit(General::digit_of(candidate))) != 0;
  }
  Mask places(UnitId house, DigitId digit) const { return places_in(house)[digit]; }
  const Mask* places_in(UnitId house) const { return &places_[house * grid_->size()]; }
  const WideCellSet& cells_with(DigitId digit) const { return cells_with_[digit]; }
  Mask digits_in(const WideCellSet& cells) const;
  WideCellSet cells_with_up_to(int most) const;

  /// Digits from 1, and 0 for a blank.
  const variants::Grid& entries() const { return entries_; }
  const WideCellSet& blanks() const { return blanks_; }
  int blank_count() const { return blank_count_; }
  int blanks_in(UnitId house) const { return grid_->size() - General::size_of(placed_[house]); }
  /// At least as many as any one square has.
  int missing(DigitId /*digit*/) const { return grid_->size(); }
  /// The first that arose, if the position has no solution for so plain a reason.
  const std::optional<Gap>& gap() const { return gap_; }

  template <typename Visit>
  bool any_nearly_full(Visit visit) const {
    return std::ranges::any_of(grid_->houses_in_order(), [&](UnitId house) {
      return single(placed_[house] ^ grid_->all_digits()) && visit(house);
    });
  }
  template <typename Visit>
  bool any_lone_place(Visit visit) const {
    for (const UnitId house : grid_->houses_in_order()) {
      for (const DigitId digit : Digits(lone_places_[house])) {
        const CellId cell = grid_->cell_at(house, lowest(places(house, digit)));
        if (visit(house, General::candidate_at(cell, digit))) return true;
      }
    }
    return false;
  }
  template <typename Visit>
  bool any_lone_cell(Visit visit) const {
    for (const CellId cell : lone_cells_) {
      if (visit(cell)) return true;
    }
    return false;
  }

  /// Calls `visit` with each candidate that placing this one takes away, itself included.
  template <typename Visit>
  void for_each_displaced(int candidate, Visit visit) const {
    const CellId cell = General::cell_of(candidate);
    const DigitId digit = General::digit_of(candidate);
    for (const DigitId other : Digits(digits_[cell])) visit(General::candidate_at(cell, other));
    for (const CellId peer : cells_with_[digit] & grid_->peers(cell))
      visit(General::candidate_at(peer, digit));
  }

  void remove(int candidate);
  void place(int candidate);

 private:
  void fill(CellId cell, DigitId digit);

  const General* grid_;
  std::vector<Mask> digits_;
  std::vector<Mask> places_;
  std::vector<WideCellSet> cells_with_;
  variants::Grid entries_;
  /// For each house: the digits that it holds, and those with one place left.
  std::vector<Mask> placed_;
  std::vector<Mask> lone_places_;
  WideCellSet lone_cells_;
  WideCellSet blanks_;
  int blank_count_;
  std::optional<Gap> gap_;
};

template <>
class CandidateSetOn<General> : public SortedList<int> {
 public:
  void add(const WideCellSet& cells, DigitId digit) {
    for (const CellId cell : cells) insert(General::candidate_at(cell, digit));
  }
  void add(CellId cell, Mask digits) {
    for (const DigitId digit : Digits(digits)) insert(General::candidate_at(cell, digit));
  }
  void add(const CandidateSetOn& other) { *this |= other; }
  void add_present(const PositionOn<General>& position, const WideCellSet& cells, Mask digits) {
    for (const CellId cell : cells) add(cell, digits & position.digits(cell));
  }
  Mask digits() const {
    Mask all = 0;
    for (const int candidate : *this) all |= bit(General::digit_of(candidate));
    return all;
  }
  bool includes(const CandidateSetOn& other) const {
    return std::includes(begin(), end(), other.begin(), other.end());
  }
  template <typename Visit>
  void for_each(Visit visit) const {
    for (const int candidate : *this) visit(candidate);
  }
};

using GeneralPosition = PositionOn<General>;
using GeneralMove = MoveOn<General>;
using GeneralSearch = SearchOn<General>;

/// The move that finds that a position with this gap has no solution.
GeneralMove contradiction_at(const GeneralPosition::Gap& gap);

/// Whether the move is left with nothing to place, to remove or to refute.
inline bool is_idle(const GeneralMove& move) {
  return move.placed == kNone && move.removed.empty() && !move.grounds.fails;
}

/// Makes the move's placement, or those of its eliminations that are still to be made.
void play(const GeneralMove& move, GeneralPosition& position);

/// The entries, and the other cells that count as filled: those with one mark, which no peer's marks still
/// list. A cell with every digit has not been marked.
variants::Grid filled_cells(const General& grid, variants::Grid entries, const variants::Marks& marks);

}  // namespace pencilmark::logic
