// Givens that are being changed, which know at once what a blank may take.
#pragma once

#include <array>
#include <cstdint>

#include "core/units.hpp"

namespace pencilmark::collect {

class Draft {
 public:
  /// The givens must not clash.
  explicit Draft(const Puzzle& puzzle) {
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (!puzzle[cell].blank()) give(cell, puzzle[cell].digit());
    }
  }

  Puzzle puzzle() const { return Puzzle(cells_); }
  bool blank(int cell) const { return cells_[cell].blank(); }

  /// The digits that no given of the cell's houses has.
  DigitSet free_digits(int cell) const {
    const auto [row, column, box] = core::units_of(cell);
    return DigitSet::from_bits(~(taken_[row] | taken_[column] | taken_[box]));
  }

  /// The digit must be free.
  void give(int cell, Digit digit) {
    cells_[cell] = Cell(digit);
    toggle(cell);
  }

  void clear(int cell) {
    toggle(cell);
    cells_[cell] = Cell();
  }

 private:
  void toggle(int cell) {
    for (const int house : core::units_of(cell)) taken_[house] ^= (1U << cells_[cell].digit()) >> 1;
  }

  std::array<Cell, kCellCount> cells_{};
  std::array<std::uint16_t, core::kUnitCount> taken_{};
};

}  // namespace pencilmark::collect
