// Propagation in all nine boxes at once, with no branch. Work within a box stays in its lane, and only the
// locked candidates look at other lanes.
#pragma once

#include "kernel/bands/node.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::bands {

/// A digit keeps a triad if the other two lines of its chute can take it in the other two boxes.
HWY_INLINE void lock_candidates(Node& node) {
  PENCILMARK_EACH_WAY(way) {
    Boxes(&lines)[3] = node.triads[way];
    const Neighbours beside[3] = {neighbours(lines[0], way), neighbours(lines[1], way),
                                  neighbours(lines[2], way)};
    PENCILMARK_UNROLLED for (int line = 0; line < 3; ++line) {
      const Neighbours& a = beside[(line + 1) % 3];
      const Neighbours& b = beside[(line + 2) % 3];
      PENCILMARK_EACH_PART(p) {
        Part& triad = lines[line].of[p];
        if constexpr (kTernaryLogic) {
          triad = in_all(a.next.of[p], b.last.of[p], triad) | in_all(a.last.of[p], b.next.of[p], triad);
        } else {
          triad = triad & ((a.next.of[p] & b.last.of[p]) | (a.last.of[p] & b.next.of[p]));
        }
      }
    }
  }
}

/// Three digits that can go nowhere else in the box fill a triad. Gives the digits that must then leave it.
HWY_INLINE Part crowded_out(Part triad, Part next, Part last) {
  const Part elsewhere = next | last;
  const Part required = minus(triad, elsewhere);
  if constexpr (kTernaryLogic) return hn::IfThenElseZero(sizes(required) > splat(2), elsewhere);
  return where_any(without_lowest(without_lowest(required)), elsewhere);
}

/// Gathers what the nine places of each box have, by row and by column.
struct ByTriad {
  Part of[2][3];

  HWY_INLINE void add(int place, Part sets) {
    Part& row = of[kAcross][place / 3];
    Part& column = of[kDown][place % 3];
    row = place % 3 == 0 ? sets : row | sets;
    column = place < 3 ? sets : column | sets;
  }
};

/// What the sweeps of a node's parts have seen. Each is empty if there is nothing to tell.
struct Verdict {
  Part dead = none();
  Part changed = none();
};

/// Applies singles and full triads within each box of one part. The dead ends that it finds are an empty
/// cell, and a digit with no place in a box.
template <typename AnyMarks>
HWY_INLINE void sweep_boxes(Node& node, const AnyMarks& marks, int p, Verdict& verdict) {
  // The candidates of the cells where no digit is placed, and of those that have one candidate.
  ByTriad offered;
  ByTriad naked;
  Part negative_if_empty = none();
  PENCILMARK_UNROLLED for (int place = 0; place < 9; ++place) {
    const Part cell = marks.candidates(node, place, p);
    offered.add(place, where_none(node.placed(cell, p), cell));
    naked.add(place, if_single(cell));
    if (kWays == 2 || place <= transposed(place)) negative_if_empty = negative_if_empty | (cell + splat(-1));
  }
  Part lacking = hn::ShiftRight<15>(negative_if_empty);
  const Part placed = node.placed(splat(kAllDigits), p);
  PENCILMARK_EACH_WAY(way) {
    const Part before[3] = {node.triads[way][0].of[p], node.triads[way][1].of[p], node.triads[way][2].of[p]};
    lacking = lacking | hn::Not(in_any(before[0], before[1], before[2]));
    PENCILMARK_UNROLLED for (int line = 0; line < 3; ++line) {
      const int next = (line + 1) % 3;
      const int last = (line + 2) % 3;
      const Part lost = in_any(naked.of[way][next], naked.of[way][last],
                               crowded_out(before[line], before[next], before[last]));
      const Part after = bitwise(offered.of[way][line], before[line] & placed, lost,
                                 [](auto x, auto y, auto z) { return minus(x | y, z); });
      verdict.changed = verdict.changed | (before[line] ^ after);
      node.triads[way][line].of[p] = after;
    }
  }
  verdict.dead = verdict.dead | (lacking & kEveryDigit.part(p));
}

/// Whether two digits have the same cell as their only one. The sweeps miss that until the box is nearly
/// full, and on a sparse grid a search would then refute it again under every other choice.
HWY_INLINE bool shares_a_cell(const Node& node) {
  Part shared = none();
  PENCILMARK_UNROLLED for (int place = 0; place < 9; ++place) {
    if (kWays == 1 && place > transposed(place)) continue;
    PENCILMARK_EACH_PART(p) shared = shared | without_lowest(node.placed(node.cell(place, p), p));
  }
  return any(shared);
}

/// Sweeps until nothing changes. False at a dead end.
template <typename AnyMarks>
HWY_INLINE bool propagate(Node& node, const AnyMarks& marks, std::uint64_t& sweeps) {
  for (;;) {
    ++sweeps;
    lock_candidates(node);
    Verdict verdict;
    PENCILMARK_EACH_PART(p) sweep_boxes(node, marks, p, verdict);
    if (any(verdict.dead)) return false;
    if (!any(verdict.changed)) return !shares_a_cell(node);
  }
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA::bands
