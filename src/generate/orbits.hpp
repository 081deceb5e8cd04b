// An orbit is a set of cells that a symmetry maps onto each other, so they are all given or all blank.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/units.hpp"
#include "pencilmark/generate.hpp"

namespace pencilmark::generator {

/// Where the symmetry takes a square of a board with so many rows and columns.
constexpr variants::Square image_of(variants::Square square, Symmetry symmetry, int rows, int columns) {
  const auto [row, column] = square;
  switch (symmetry) {
    case Symmetry::none: break;
    case Symmetry::rotate180: return {rows - 1 - row, columns - 1 - column};
    case Symmetry::rotate90: return {column, rows - 1 - row};
    case Symmetry::mirror: return {row, columns - 1 - column};
    case Symmetry::flip: return {rows - 1 - row, column};
    case Symmetry::diagonal: return {column, row};
  }
  return square;
}

/// Those of the classic grid.
class Orbits {
 public:
  constexpr explicit Orbits(Symmetry symmetry) {
    for (int cell = 0; cell < kCellCount; ++cell) {
      int at = cell;
      do {
        cells_[cell][sizes_[cell]++] = static_cast<std::uint8_t>(at);
        const auto [row, column] = image_of({core::row_of(at), core::column_of(at)}, symmetry, 9, 9);
        at = 9 * row + column;
      } while (at != cell);
      if (std::ranges::min(of(cell)) == cell) leaders_[count_++] = static_cast<std::uint8_t>(cell);
    }
  }

  /// The lowest cell of each orbit.
  constexpr std::span<const std::uint8_t> leaders() const { return {leaders_.data(), count_}; }
  constexpr std::span<const std::uint8_t> of(int cell) const { return {cells_[cell].data(), sizes_[cell]}; }

 private:
  std::array<std::array<std::uint8_t, 4>, kCellCount> cells_{};
  std::array<std::uint8_t, kCellCount> sizes_{};
  std::array<std::uint8_t, kCellCount> leaders_{};
  std::size_t count_ = 0;
};

}  // namespace pencilmark::generator
