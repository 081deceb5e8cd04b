#pragma once

#include <array>
#include <cstdint>

#include "logic/classic.hpp"
#include "pencilmark/puzzle.hpp"

namespace pencilmark::logic {

/// A grid part-way through a solve, indexed every way that a technique reads it. A filled cell has no
/// candidates.
template <typename G>
class PositionOn;

template <>
class PositionOn<Classic> {
 public:
  /// The four blocks of 81 groups.
  enum Block : std::uint8_t { cell_block, row_block, column_block, box_block };

  /// The digits must not clash.
  explicit PositionOn(const Puzzle& digits);
  explicit PositionOn(const Candidates& marks);
  /// Those marks that `digits` allow.
  PositionOn(const Puzzle& digits, const Candidates& marks);

  static constexpr const Classic& grid() { return kClassic; }

  Mask slots(int group) const { return slots_[group]; }
  Mask digits(CellId cell) const { return slots_[cell]; }
  Mask places(UnitId unit, DigitId digit) const { return slots_[group_at(unit, digit)]; }
  /// The slots of the nine groups from `first` on.
  const std::uint16_t* nine_from(int first) const { return &slots_[first]; }
  /// The places of each of the nine digits in the unit.
  const std::uint16_t* places_in(UnitId unit) const { return nine_from(group_at(unit, {})); }
  CellSet cells_with(DigitId digit) const { return cells_with_[digit]; }
  /// The candidates of any of the cells.
  Mask digits_in(CellSet cells) const {
    Mask all = 0;
    for (const CellId cell : cells) all |= slots_[cell];
    return all;
  }
  /// The cells that have from two to `most` candidates, for a `most` of 2 or 3.
  CellSet cells_with_up_to(int most) const;

  /// The groups that are down to one candidate, by their index in the block.
  CellSet lone(Block block) const { return lone_[block]; }
  bool has_single() const { return !(lone_[0] | lone_[1] | lone_[2] | lone_[3]).empty(); }
  /// The candidate of a lone group.
  int last_of(int group) const { return kMembers[group][lowest(slots_[group])]; }

  /// The digit of a filled cell.
  DigitId entry(CellId cell) const { return entries_[cell]; }
  CellSet blanks() const { return blanks_; }
  int blank_count() const { return blank_count_; }
  int blanks_in(UnitId unit) const { return blanks_in_[unit]; }
  /// How many times the digit has yet to be placed.
  int missing(DigitId digit) const { return missing_[digit]; }

  // These call `visit` until it is true: with each house that has one blank, with each house and the one
  // candidate that it has for a digit, and with each cell that has one candidate. Boxes come first.
  template <typename Visit>
  bool any_nearly_full(Visit visit) const {
    for (const UnitId first : {kFirstBox, kFirstColumn, kFirstRow}) {
      for (const UnitId unit : Units(nearly_full_ & (kAllNine << first))) {
        if (visit(unit)) return true;
      }
    }
    return false;
  }
  template <typename Visit>
  bool any_lone_place(Visit visit) const {
    for (const Block block : {box_block, column_block, row_block}) {
      for (const int index : lone_[block]) {
        const int group = block * kCellCount + index;
        if (visit(unit_of_group(group), last_of(group))) return true;
      }
    }
    return false;
  }
  template <typename Visit>
  bool any_lone_cell(Visit visit) const {
    for (const CellId cell : lone_[cell_block]) {
      if (visit(cell)) return true;
    }
    return false;
  }

  /// The candidate must be present.
  void remove(int candidate);
  void place(int candidate);

 private:
  void fill(int candidate);

  std::array<std::uint16_t, kGroupCount> slots_{};
  std::array<CellSet, 9> cells_with_{};
  std::array<CellSet, 4> lone_{};
  CellSet blanks_ = kAllCells;
  std::array<std::uint8_t, core::kUnitCount> blanks_in_{};
  std::array<std::uint8_t, 9> missing_{};
  std::array<DigitId, kCellCount> entries_{};
  Mask nearly_full_ = 0;
  int blank_count_ = kCellCount;
};

using Position = PositionOn<Classic>;

/// The givens, and the other cells that count as filled. In a candidate grid those have one digit, which no
/// peer's marks still list; a cell with all nine digits has not been marked.
Puzzle filled_cells(const Puzzle& digits, const Puzzle& givens);
Puzzle filled_cells(const Candidates& marks, const Puzzle& givens);

}  // namespace pencilmark::logic
