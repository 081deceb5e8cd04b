// Fills cells in row-major order with random digits, backtracking at a dead end. That treats the first rows
// differently from the last, so the lines are then rearranged at random.

#include "generate/grid.hpp"

#include <bit>

namespace pencilmark::generator {
namespace {

using Bits = std::array<unsigned, kCellCount>;

/// For each cell, the next of its row and of its box. The last of each has a place past the grid.
constexpr auto kFollowers = [] {
  std::array<std::array<std::uint8_t, 2>, kCellCount> followers{};
  for (int cell = 0; cell < kCellCount; ++cell) {
    const int in_box = cell % 3 < 2 ? cell + 1 : cell / 9 % 3 < 2 ? cell + 7 : kCellCount;
    followers[cell] = {static_cast<std::uint8_t>(cell % 9 < 8 ? cell + 1 : kCellCount),
                       static_cast<std::uint8_t>(in_box)};
  }
  return followers;
}();

/// Gives up on a start that has gone badly, as starting again is cheaper than digging out of it.
bool fill(Bits& chosen, core::Random& random) {
  constexpr int kMostSteps = 400;
  // For each cell, the digits before it in its row, its column and its box. Going back undoes nothing, since
  // each is written again before it is read.
  std::array<std::uint16_t, kCellCount + 9> in_row{}, in_column{}, in_box{};
  struct Choice {
    int cell;
    unsigned untried;
  };
  // The cells that have digits left to try. The first cells always do.
  std::array<Choice, kCellCount> choices;
  Choice* end = choices.data();
  for (int cell = 0, steps = 0; cell < kCellCount; ++cell) {
    if (++steps > kMostSteps) return false;
    unsigned untried = DigitSet::all().bits() & ~(in_row[cell] | in_column[cell] | in_box[cell]);
    if (untried == 0) {
      --end;
      cell = end->cell;
      untried = end->untried;
    }
    const unsigned bit = chosen[cell] = random.bit_of(untried);
    *end = {cell, untried ^ bit};
    end += (untried & (untried - 1)) != 0 ? 1 : 0;
    in_row[kFollowers[cell][0]] = in_row[cell] | bit;
    in_box[kFollowers[cell][1]] = in_box[cell] | bit;
    in_column[cell + 9] = in_column[cell] | bit;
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
  std::array<std::uint8_t, kCellCount> digits;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const unsigned bit = chosen[9 * rows[row] + columns[column]];
      digits[transposed ? 9 * column + row : 9 * row + column] = std::countr_zero(bit) + 1;
    }
  }
  return std::bit_cast<Puzzle>(digits);
}

}  // namespace pencilmark::generator
