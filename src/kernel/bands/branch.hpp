// Chooses where a stalled node branches, and splits it there. Each choice is the least of some keys, and
// becomes a mask of one lane, so nothing leaves the vector registers.
#pragma once

#include "kernel/bands/node.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::bands {

inline constexpr int kNoChoice = 0x7fff;
inline constexpr PerBox kTieBreaks([](int way, int box) { return 16 * way + box; });

HWY_INLINE Part lowest(Part digits) { return digits & (none() - digits); }

/// For one way through the grid: the digits worth branching on in each box, and a key that is lower the
/// better they are.
struct Choices {
  Boxes digits;
  Boxes keys;

  /// The best chute has the fewest digits in its triads, and its best digits have no box with three triads.
  HWY_INLINE void find(const Node& node, int way) {
    const Boxes(&lines)[3] = node.triads[way];
    Boxes everywhere;
    Boxes spare;
    PENCILMARK_EACH_PART(p) {
      everywhere.of[p] = in_all(lines[0].of[p], lines[1].of[p], lines[2].of[p]);
      spare.of[p] = sizes(node.undecided(way, p)) + sizes(everywhere.of[p]);
    }
    const Neighbours wide = neighbours(everywhere, way);
    const Neighbours more = neighbours(spare, way);
    PENCILMARK_EACH_PART(p) {
      const Part undecided = node.undecided(way, p);
      const Part narrow = minus(undecided, in_any(everywhere.of[p], wide.next.of[p], wide.last.of[p]));
      digits.of[p] = hn::IfThenElse(is_empty(narrow), undecided, narrow);
      // From the top: whether no digit is narrow, the chute's total of at most 54, the way, and the box.
      const Part total = spare.of[p] + more.next.of[p] + more.last.of[p];
      const Part rank = hn::IfThenElseZero(is_empty(narrow), splat(64 << 5)) | kTieBreaks.part(p, way);
      keys.of[p] = hn::IfThenElse(is_empty(undecided), splat(kNoChoice), hn::ShiftLeft<5>(total) | rank);
    }
  }
};

/// Of two copies of a node, puts a digit inside its first triad of a box in one, and outside it in the other.
HWY_INLINE void split_triads(Node& inside, Node& outside) {
  Choices choices[kWays];
  Part best = splat(kNoChoice);
  PENCILMARK_EACH_WAY(way) {
    choices[way].find(inside, way);
    PENCILMARK_EACH_PART(p) best = hn::Min(best, choices[way].keys.of[p]);
  }
  best = least(best);
  PENCILMARK_EACH_WAY(way) {
    Boxes(&in)[3] = inside.triads[way];
    Boxes(&out)[3] = outside.triads[way];
    PENCILMARK_EACH_PART(p) {
      const Part digit =
          hn::IfThenElseZero(choices[way].keys.of[p] == best, lowest(choices[way].digits.of[p]));
      const Part in_first = digit & in[0].of[p];
      out[0].of[p] = minus(in[0].of[p], digit);
      out[1].of[p] = minus(in[1].of[p], digit ^ in_first);
      in[1].of[p] = minus(in[1].of[p], in_first);
      in[2].of[p] = minus(in[2].of[p], digit);
    }
  }
}

/// The index in the grid of the cell at each place of each box.
struct CellIndexes {
  PerBox at[9];

  constexpr CellIndexes() {
    for (int place = 0; place < 9; ++place) {
      at[place] = PerBox([place](int way, int box) {
        const int seen = way == kAcross ? place : transposed(place);
        return 9 * (box / 3 * 3 + seen / 3) + box % 3 * 3 + seen % 3;
      });
    }
  }
};
inline constexpr CellIndexes kCellIndexes;

struct OpenCell {
  int index;
  unsigned digits;
};

/// The first cell in row-major order where no digit is placed. A stalled node has one, with several
/// candidates.
template <typename AnyMarks>
HWY_INLINE OpenCell first_open_cell(const Node& node, const AnyMarks& marks) {
  Part first = splat(kNoChoice);
  Part digits = none();
  PENCILMARK_UNROLLED for (int place = 0; place < 9; ++place) {
    PENCILMARK_EACH_PART(p) {
      const Part cell = marks.candidates(node, place, p);
      const Part open = where_none(node.placed(cell, p), cell);
      const Part index = hn::IfThenElse(is_empty(open), splat(kNoChoice), kCellIndexes.at[place].part(p));
      digits = hn::IfThenElse(index < first, open, digits);
      first = hn::Min(first, index);
    }
  }
  const Part index = least(first);
  digits = least(hn::IfThenElse(first == index, digits, splat(kNoChoice)));
  return {hn::GetLane(index), static_cast<unsigned>(hn::GetLane(digits))};
}

/// Takes a digit, given as its set, out of the other rows and columns of a cell's box.
HWY_INLINE void place_digit(Node& node, int index, unsigned digit) {
  static constexpr PerBox kCorners([](int /*way*/, int box) { return box / 3 * 27 + box % 3 * 3; });
  const int row = index / 9 % 3;
  const int column = index % 3;
  const auto one_way = [](int value) { return across_of(splat(value)); };
  PENCILMARK_EACH_PART(p) {
    const Part leaving = hn::IfThenElseZero(kCorners.part(p) == splat(index - 9 * row - column),
                                            splat(static_cast<int>(digit)));
    PENCILMARK_EACH_WAY(way) {
      const Part own = going(way, one_way(row), one_way(column));
      PENCILMARK_UNROLLED for (int line = 0; line < 3; ++line) {
        Part& triad = node.triads[way][line].of[p];
        triad = minus(triad, hn::IfThenZeroElse(own == splat(line), leaving));
      }
    }
  }
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA::bands
