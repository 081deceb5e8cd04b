// Fills cells in row-major order with random digits, backtracking at a dead end. That treats the first rows
// differently from the last, so the lines are then rearranged at random.

#include "generate/grid.hpp"

#include "core/units.hpp"

namespace pencilmark::generator {
namespace {

using Bits = std::array<unsigned, kCellCount>;

/// Gives up on a start that has gone badly, as starting again is cheaper than digging out of it.
bool fill(Bits& chosen, core::Random& random) {
  constexpr int kMostSteps = 400;
  std::array<unsigned, core::kUnitCount> used{};
  Bits untried;
  const auto toggle = [&](int cell) {
    for (const int unit : core::units_of(cell)) used[unit] ^= chosen[cell];
  };
  for (int cell = 0, steps = 0; cell < kCellCount; ++cell) {
    if (++steps > kMostSteps) return false;
    const auto [row, column, box] = core::units_of(cell);
    untried[cell] = DigitSet::all().bits() & ~(used[row] | used[column] | used[box]);
    while (untried[cell] == 0) toggle(--cell);
    chosen[cell] = random.bit_of(untried[cell]);
    untried[cell] ^= chosen[cell];
    toggle(cell);
  }
  return true;
}

std::array<std::uint8_t, 9> line_order(core::Random& random) {
  std::array<std::uint8_t, 3> chutes = {0, 3, 6};
  random.shuffle(chutes);
  std::array<std::uint8_t, 9> lines{};
  for (int line = 0; line < 9; ++line) lines[line] = chutes[line / 3] + line % 3;
  for (int first = 0; first < 9; first += 3) random.shuffle(std::span(lines).subspan(first, 3));
  return lines;
}

}  // namespace

Puzzle random_grid(core::Random& random) {
  Bits chosen;
  while (!fill(chosen, random)) continue;
  const auto rows = line_order(random);
  const auto columns = line_order(random);
  const bool transposed = random.below(2) == 1;
  std::array<Cell, kCellCount> cells;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const unsigned bit = chosen[9 * rows[row] + columns[column]];
      cells[transposed ? 9 * column + row : 9 * row + column] = Cell(std::countr_zero(bit) + 1);
    }
  }
  return Puzzle(cells);
}

}  // namespace pencilmark::generator
