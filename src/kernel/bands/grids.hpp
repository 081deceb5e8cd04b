// Between nodes and grids in row-major order. Every 128 bits of a part hold two bands, an upper and a lower.
#pragma once

#include "kernel/bands/node.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::bands {

using ByteTag = hn::Repartition<std::uint8_t, OneWayTag>;
using Line = hn::Full128<std::uint8_t>;

/// A row's nine digits, and anything after them. A row past the last is blank.
HWY_INLINE hn::Vec<Line> load_row(const std::uint8_t* digits, int row) {
  if (row > 8) return hn::Zero(Line());
  // No load may pass the end of the grid.
  return row < 8 ? hn::LoadU(Line(), digits + 9 * row)
                 : hn::ShiftRightBytes<7>(Line(), hn::LoadU(Line(), digits + 65));
}

/// Row `row` in the first 128 bits and, if there are more, the row two bands below it in the others.
template <typename D = ByteTag>
HWY_INLINE hn::Vec<D> load_rows(const std::uint8_t* digits, int row) {
  if constexpr (hn::MaxLanes(D()) == 16) {
    return load_row(digits, row);
  } else {
    return hn::Combine(D(), load_row(digits, row + 6), load_row(digits, row));
  }
}

/// The givens in one row of every box of a part, by column.
HWY_INLINE void load_givens(const std::uint8_t* digits, int row, int p, OneWay (&givens)[3]) {
  constexpr std::uint8_t x = 0x80;
  alignas(16) static constexpr std::uint8_t kByColumn[16] = {0, 3, 6, x, 1, 4, 7, x, 2, 5, 8, x, x, x, x, x};
  // The low and high byte of each digit's set.
  alignas(16) static constexpr std::uint8_t kLow[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128, 0};
  alignas(16) static constexpr std::uint8_t kHigh[16] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  const ByteTag bytes;
  const hn::Repartition<std::uint32_t, OneWayTag> bands;
  const auto by_column = [&](int band) __attribute__((always_inline)) {
    const auto line = load_rows(digits, 3 * band + row);
    return hn::BitCast(bands, hn::TableLookupBytesOr0(line, hn::LoadDup128(bytes, kByColumn)));
  };
  const auto upper = by_column(2 * p);
  const auto lower = by_column(2 * p + 1);
  const hn::Vec<ByteTag> columns[2] = {hn::BitCast(bytes, hn::InterleaveLower(bands, upper, lower)),
                                       hn::BitCast(bytes, hn::InterleaveUpper(bands, upper, lower))};
  PENCILMARK_UNROLLED for (int column = 0; column < 3; ++column) {
    const auto low = hn::TableLookupBytes(hn::LoadDup128(bytes, kLow), columns[column / 2]);
    const auto high = hn::TableLookupBytes(hn::LoadDup128(bytes, kHigh), columns[column / 2]);
    givens[column] = hn::BitCast(OneWayTag(), column == 1 ? hn::InterleaveUpper(bytes, low, high)
                                                          : hn::InterleaveLower(bytes, low, high));
  }
}

/// A given rules its digit out of the other rows and columns of its box. Givens that clash leave a digit with
/// no place in some box.
HWY_INLINE void load_digits(const std::uint8_t* digits, Node& node) {
  PENCILMARK_EACH_PART(p) {
    OneWay givens[3][3];
    PENCILMARK_UNROLLED for (int row = 0; row < 3; ++row) load_givens(digits, row, p, givens[row]);
    PENCILMARK_EACH_WAY(way) {
      Part in[3];
      PENCILMARK_UNROLLED for (int i = 0; i < 3; ++i) {
        in[i] = going(way, in_any(givens[i][0], givens[i][1], givens[i][2]),
                      in_any(givens[0][i], givens[1][i], givens[2][i]));
      }
      PENCILMARK_UNROLLED for (int i = 0; i < 3; ++i) {
        node.triads[way][i].of[p] = in_first_only(kEveryDigit.part(p), in[(i + 1) % 3], in[(i + 2) % 3]);
      }
    }
  }
}

/// Nine Boxes as scalar code sees them: one for each place in a box.
struct Cells {
  alignas(32) std::int16_t lanes[9][16];

  HWY_INLINE std::int16_t& at(int row, int column) {
    return lanes[row % 3 * 3 + column % 3][row / 3 * 4 + column / 3];
  }
  HWY_INLINE std::int16_t* part(int place, int p) { return lanes[place] + p * kPartLanes; }
};

HWY_INLINE void load_candidates(const std::uint16_t* candidates, Node& node, Marks& marks) {
  Cells cells{};
  PENCILMARK_UNROLLED for (int row = 0; row < 9; ++row) {
    PENCILMARK_UNROLLED for (int column = 0; column < 9; ++column) {
      cells.at(row, column) = static_cast<std::int16_t>(candidates[9 * row + column]);
    }
  }
  PENCILMARK_EACH_PART(p) {
    PENCILMARK_UNROLLED for (int i = 0; i < 3 * kWays; ++i) node.triads[i / 3][i % 3].of[p] =
        kEveryDigit.part(p);
    PENCILMARK_UNROLLED for (int place = 0; place < 9; ++place) {
      marks.at[place].of[p] = going(kAcross, hn::Load(OneWayTag(), cells.part(place, p)),
                                    hn::Load(OneWayTag(), cells.part(transposed(place), p)));
    }
  }
}

template <typename AnyMarks>
HWY_INLINE void store_candidates(const Node& node, const AnyMarks& marks, CellNode& candidates) {
  Cells cells;
  PENCILMARK_EACH_PART(p) {
    PENCILMARK_UNROLLED for (int place = 0; place < 9; ++place) {
      hn::Store(across_of(marks.candidates(node, place, p)), OneWayTag(), cells.part(place, p));
    }
  }
  PENCILMARK_UNROLLED for (int row = 0; row < 9; ++row) {
    PENCILMARK_UNROLLED for (int column = 0; column < 9; ++column) {
      candidates.cells[9 * row + column] = static_cast<std::uint16_t>(cells.at(row, column));
    }
  }
}

/// The digits of a solved node.
HWY_INLINE void store_digits(const Node& node, std::uint8_t* digits) {
  // Where the row of the upper band, and of the lower, finds its first two columns of each box and its third.
  constexpr std::uint8_t x = 0x80;
  alignas(16) static constexpr std::uint8_t kFromPair[2][16] = {{0, 1, x, 2, 3, x, 4, 5, x},
                                                                {8, 9, x, 10, 11, x, 12, 13, x}};
  alignas(16) static constexpr std::uint8_t kFromThird[2][16] = {{x, x, 0, x, x, 2, x, x, 4},
                                                                 {x, x, 8, x, x, 10, x, x, 12}};
  alignas(32) std::uint8_t pairs[3][32];
  alignas(32) std::uint8_t thirds[3][32];
  PENCILMARK_UNROLLED for (int row = 0; row < 3; ++row) {
    PENCILMARK_EACH_PART(p) {
      const auto digit = [&](int column) __attribute__((always_inline)) {
        const Part cell = node.cell(3 * row + column, p);
        return across_of(sizes(cell | (cell + splat(-1))));
      };
      hn::Store(hn::BitCast(ByteTag(), digit(0) | hn::ShiftLeft<8>(digit(1))), ByteTag(),
                pairs[row] + 16 * p);
      hn::Store(hn::BitCast(ByteTag(), digit(2)), ByteTag(), thirds[row] + 16 * p);
    }
  }
  alignas(16) std::uint8_t last[16];
  // In this order, each store overwrites the unused end of the one before.
  PENCILMARK_UNROLLED for (int row = 0; row < 9; ++row) {
    const auto take = [&](const std::uint8_t(&from)[3][32], const std::uint8_t(&where)[2][16])
        __attribute__((always_inline)) {
      return hn::TableLookupBytesOr0(hn::Load(Line(), from[row % 3] + row / 6 * 16),
                                     hn::Load(Line(), where[row / 3 % 2]));
    };
    hn::StoreU(take(pairs, kFromPair) | take(thirds, kFromThird), Line(), row < 8 ? digits + 9 * row : last);
  }
  __builtin_memcpy(digits + 72, last, 9);
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA::bands
