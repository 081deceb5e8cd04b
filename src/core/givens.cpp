#include "core/givens.hpp"

#include <algorithm>

#include "core/units.hpp"

namespace pencilmark::core {

// Each digit has a four-bit counter in one word.
bool has_clash(const Puzzle& puzzle) {
  static constexpr auto kCounters = [] {
    std::array<std::uint64_t, 10> counters{};
    for (Digit digit = 1; digit <= 9; ++digit) counters[digit] = std::uint64_t{1} << 4 * digit;
    return counters;
  }();
  std::array<std::uint64_t, 9> columns{};
  std::uint64_t every = 0;
  for (int band = 0; band < kCellCount; band += 27) {
    std::array<std::uint64_t, 3> rows{};
#pragma GCC unroll 3
    for (int stack = 0; stack < 9; stack += 3) {
      std::uint64_t box = 0;
#pragma GCC unroll 3
      for (int column = stack; column < stack + 3; ++column) {
        const auto at = [&](int row) { return kCounters[puzzle[band + 9 * row + column].digit()]; };
        rows = {rows[0] + at(0), rows[1] + at(1), rows[2] + at(2)};
        columns[column] += at(0) + at(1) + at(2);
        box += at(0) + at(1) + at(2);
      }
      every |= box;
    }
    every |= rows[0] | rows[1] | rows[2];
  }
  for (const std::uint64_t column : columns) every |= column;
  return (every & 0xeeeeeeeeee) != 0;
}

std::string unit_name(int unit) {
  std::string name = unit < kFirstColumn ? "row " : unit < kFirstBox ? "column " : "box ";
  name += static_cast<char>('1' + unit % 9);
  return name;
}

Candidates as_candidates(const Puzzle& puzzle) {
  std::array<DigitSet, kCellCount> sets;
  for (int cell = 0; cell < kCellCount; ++cell) {
    sets[cell] = puzzle[cell].blank() ? DigitSet::all() : DigitSet::of(puzzle[cell].digit());
  }
  return Candidates(sets);
}

Puzzle singles_of(const Candidates& candidates) {
  std::array<Cell, kCellCount> cells;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (candidates[cell].size() == 1) cells[cell] = Cell(*candidates[cell].begin());
  }
  return Puzzle(cells);
}

bool follows_from_givens(const Candidates& candidates) {
  for (int cell = 0; cell < kCellCount; ++cell) {
    DigitSet explained = candidates[cell];
    for (const int peer : kPeers[cell]) {
      if (candidates[peer].size() == 1) explained = explained | candidates[peer];
    }
    if (candidates[cell].size() != 1 && explained != DigitSet::all()) return false;
  }
  return true;
}

}  // namespace pencilmark::core
