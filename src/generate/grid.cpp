// Fills cells in row-major order with random digits, backtracking at a dead end. That treats the first rows
// differently from the last, so the lines are then rearranged at random.

#include "generate/grid.hpp"

#include <bit>

namespace pencilmark::generator {
namespace {

using Bits = std::array<unsigned, kCellCount>;

/// Where a cell's triad starts, and which digits go on from it to the next cell and to the triad below: all
/// of them or, at the end of a row or a band, none.
struct FillStep {
  std::uint16_t triad;
  std::uint16_t along_row;
  std::uint16_t down_box;
};

constexpr auto kFillSteps = [] {
  std::array<FillStep, kCellCount> steps{};
  for (int cell = 0; cell < kCellCount; ++cell) {
    steps[cell].triad = cell - cell % 3;
    steps[cell].along_row = cell % 9 < 8 ? DigitSet::all().bits() : 0;
    steps[cell].down_box = cell / 9 % 3 < 2 ? DigitSet::all().bits() : 0;
  }
  return steps;
}();

/// Gives up on a start that has gone badly, as starting again is cheaper than digging out of it.
bool fill(Bits& chosen, core::Random& random) {
  constexpr int kMostSteps = 400;
  // The digits before each cell in its row and its column, and above each triad in its box. Going back undoes
  // nothing, since each is written again before it is read.
  std::array<std::uint16_t, kCellCount + 9> in_row{}, in_column{}, in_box{};
  struct Choice {
    int cell;
    unsigned untried;
  };
  // The cells that have digits left to try. The first cells always do.
  std::array<Choice, kCellCount> choices;
  Choice* end = choices.data();
  unsigned row = 0;
  for (int cell = 0, steps = 0; cell < kCellCount; ++cell) {
    if (++steps > kMostSteps) return false;
    in_row[cell] = row;
    unsigned untried = DigitSet::all().bits() & ~(in_column[cell] | in_box[kFillSteps[cell].triad]) & ~row;
    if (untried == 0) {
      --end;
      cell = end->cell;
      untried = end->untried;
      row = in_row[cell];
    }
    const unsigned bit = chosen[cell] = random.bit_of(untried);
    *end = {cell, untried ^ bit};
    end += (untried & (untried - 1)) != 0 ? 1 : 0;
    const auto [triad, along_row, down_box] = kFillSteps[cell];
    row |= bit;
    in_column[cell + 9] = in_column[cell] | bit;
    in_box[triad + 9] = (in_box[triad] | (row ^ in_row[triad])) & down_box;
    row &= along_row;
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
