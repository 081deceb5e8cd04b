// An orbit is a set of cells that a symmetry maps onto each other, so they are all given or all blank.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "core/units.hpp"
#include "pencilmark/generate.hpp"

namespace pencilmark::generator {

class Orbits {
 public:
  constexpr explicit Orbits(Symmetry symmetry) {
    for (int cell = 0; cell < kCellCount; ++cell) {
      int at = cell;
      do {
        cells_[cell][sizes_[cell]++] = static_cast<std::uint8_t>(at);
        at = image(symmetry, at);
      } while (at != cell);
      if (std::ranges::min(of(cell)) == cell) leaders_[count_++] = static_cast<std::uint8_t>(cell);
    }
  }

  /// The lowest cell of each orbit.
  constexpr std::span<const std::uint8_t> leaders() const { return {leaders_.data(), count_}; }
  constexpr std::span<const std::uint8_t> of(int cell) const { return {cells_[cell].data(), sizes_[cell]}; }

 private:
  static constexpr int image(Symmetry symmetry, int cell) {
    const int row = core::row_of(cell);
    const int column = core::column_of(cell);
    switch (symmetry) {
      case Symmetry::none: break;
      case Symmetry::rotate180: return 80 - cell;
      case Symmetry::rotate90: return 9 * column + 8 - row;
      case Symmetry::mirror: return 9 * row + 8 - column;
      case Symmetry::flip: return 9 * (8 - row) + column;
      case Symmetry::diagonal: return 9 * column + row;
    }
    return cell;
  }

  std::array<std::array<std::uint8_t, 4>, kCellCount> cells_{};
  std::array<std::uint8_t, kCellCount> sizes_{};
  std::array<std::uint8_t, kCellCount> leaders_{};
  std::size_t count_ = 0;
};

}  // namespace pencilmark::generator
