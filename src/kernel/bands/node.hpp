// A node is the digits that each triad may hold. Cells are not stored: a digit is a candidate where one of
// its row triads crosses one of its column triads, and where the pencil marks, if there are any, allow it.
//
// A place is a cell of a box, from 0 at its top left to 8. Lanes that go down see the box transposed.
#pragma once

#include "kernel/bands/boxes.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::bands {

static constexpr int transposed(int place) { return place % 3 * 3 + place / 3; }

struct Node {
  /// The three rows of every box, and the three columns.
  Boxes triads[kWays][3];

  HWY_INLINE Part row(int i, int p) const { return triads[kAcross][i].of[p]; }
  HWY_INLINE Part column(int i, int p) const { return turned(triads[kWays - 1][i].of[p]); }
  HWY_INLINE Part cell(int place, int p) const { return row(place / 3, p) & column(place % 3, p); }

  /// The digits that have a choice of rows in their box, or of columns.
  HWY_INLINE Part undecided(int way, int p) const {
    return in_two(triads[way][0].of[p], triads[way][1].of[p], triads[way][2].of[p]);
  }
  HWY_INLINE Part unplaced(int p) const { return undecided(kAcross, p) | turned(undecided(kWays - 1, p)); }

  /// Those of some digits that have just one cell in their box.
  HWY_INLINE Part placed(Part digits, int p) const {
    if constexpr (!kTernaryLogic) return minus(digits, unplaced(p));
    return in_first_only(digits, undecided(kAcross, p), in_two(column(0, p), column(1, p), column(2, p)));
  }
};

/// Pencil marks stay as they are throughout a search, so they are kept beside its nodes.
struct Marks {
  Boxes at[9];

  HWY_INLINE Part candidates(const Node& node, int place, int p) const {
    return in_all(node.row(place / 3, p), node.column(place % 3, p), at[place].of[p]);
  }
};

struct NoMarks {
  static HWY_INLINE Part candidates(const Node& node, int place, int p) { return node.cell(place, p); }
};

/// Copies vector by vector, which lets a node stay in registers.
HWY_INLINE void copy(const Node& from, Node& to) {
  PENCILMARK_UNROLLED for (int i = 0; i < 3 * kWays; ++i) {
    PENCILMARK_EACH_PART(p) to.triads[i / 3][i % 3].of[p] = from.triads[i / 3][i % 3].of[p];
  }
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA::bands
