#include "logic/position.hpp"

#include <algorithm>

namespace pencilmark::logic {

Position::PositionOn(const Puzzle& digits) : PositionOn(digits, Candidates()) {}

Position::PositionOn(const Candidates& marks) : PositionOn(filled_cells(marks, {}), marks) {}

Position::PositionOn(const Puzzle& digits, const Candidates& marks) {
  blanks_in_.fill(9);
  missing_.fill(9);
  std::array<Mask, core::kUnitCount> taken{};
  for (CellId cell{}; cell < kCellCount; ++cell) {
    if (digits[cell].blank()) continue;
    const auto digit = static_cast<DigitId>(digits[cell].digit() - 1);
    fill(candidate_at(cell, digit));
    for (const UnitId unit : kUnitsAround[cell]) taken[unit] |= bit(digit);
  }
  for (const CellId cell : blanks_) {
    const auto [box, row, column] = kUnitsAround[cell];
    for (const DigitId digit : Digits(marks[cell].bits() & ~(taken[box] | taken[row] | taken[column]))) {
      cells_with_[digit].add(cell);
      for (const Membership in : kMemberships[candidate_at(cell, digit)]) slots_[in.group] |= in.slot_bit;
    }
  }
  for (int block = 0; block < 4; ++block) {
    for (CellId index{}; index < kCellCount; ++index) {
      lone_[block].flip(index, size_of(slots_[block * kCellCount + index]) == 1);
    }
  }
}

CellSet Position::cells_with_up_to(int most) const {
  std::array<CellSet, 4> more_than{};
  for (const CellSet cells : cells_with_) {
    for (int count = 3; count > 0; --count) more_than[count] |= more_than[count - 1] & cells;
    more_than[0] |= cells;
  }
  return more_than[1] - more_than[most];
}

void Position::remove(int candidate) {
  constexpr std::array<Block, 4> kBlocks = {cell_block, box_block, row_block, column_block};
  cells_with_[digit_of(candidate)].flip(cell_of(candidate));
  for (int i = 0; i < 4; ++i) {
    const Membership in = kMemberships[candidate][i];
    slots_[in.group] ^= in.slot_bit;
    // A group becomes lone on going down to one candidate, and stops being so on going down to none.
    lone_[kBlocks[i]].flip(static_cast<CellId>(in.group - kBlocks[i] * kCellCount),
                           !several(slots_[in.group]));
  }
}

void Position::place(int candidate) {
  const CellId cell = cell_of(candidate);
  const DigitId digit = digit_of(candidate);
  for (const DigitId other : Digits(digits(cell))) remove(candidate_at(cell, other));
  for (const CellId peer : cells_with_[digit] & kPeerCells[cell]) remove(candidate_at(peer, digit));
  fill(candidate);
}

void Position::fill(int candidate) {
  const CellId cell = cell_of(candidate);
  blanks_.flip(cell);
  entries_[cell] = digit_of(candidate);
  --blank_count_;
  --missing_[digit_of(candidate)];
  for (const UnitId unit : kUnitsAround[cell]) {
    nearly_full_ ^= static_cast<Mask>(--blanks_in_[unit] <= 1) << unit;
  }
}

Puzzle filled_cells(const Puzzle& digits, const Puzzle& givens) {
  std::array<Cell, kCellCount> cells;
  for (CellId cell{}; cell < kCellCount; ++cell)
    cells[cell] = givens[cell].blank() ? digits[cell] : givens[cell];
  return Puzzle(cells);
}

Puzzle filled_cells(const Candidates& marks, const Puzzle& givens) {
  std::array<Cell, kCellCount> cells;
  for (CellId cell{}; cell < kCellCount; ++cell) {
    if (marks[cell].size() != 1) continue;
    const Digit digit = *marks[cell].begin();
    const auto lists = [&](int peer) {
      return marks[peer] != DigitSet::all() && marks[peer].contains(digit);
    };
    if (std::none_of(core::kPeers[cell].begin(), core::kPeers[cell].end(), lists)) cells[cell] = Cell(digit);
  }
  return filled_cells(Puzzle(cells), givens);
}

}  // namespace pencilmark::logic
