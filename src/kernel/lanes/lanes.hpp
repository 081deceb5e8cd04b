// The vector vocabulary. A Sets holds one 9-bit digit set from each of kLanes search nodes:
//
//              lane 0   lane 1        lane kLanes-1
//   cells[0]   | r1c1  | r1c1  | ... | r1c1  |
//   cells[1]   | r1c2  | r1c2  | ... | r1c2  |        one column is one node
//      ...
#pragma once

#include "kernel/sets.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::lanes {

using Node = CellNode;
using Tag = hn::ScalableTag<std::int16_t>;
using Sets = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;
/// One bit for each lane.
using LaneSet = std::uint32_t;

inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(Tag()));
static_assert(kLanes % 8 == 0 && kLanes <= kMostLanes);
inline constexpr LaneSet kEveryLane = ~LaneSet{0} >> (32 - kLanes);

HWY_INLINE Sets splat(int value) { return hn::Set(Tag(), static_cast<std::int16_t>(value)); }
HWY_INLINE Sets none() { return hn::Zero(Tag()); }
HWY_INLINE int first_lane(LaneSet lanes) { return __builtin_ctz(lanes); }

HWY_INLINE LaneSet lanes_of(Mask mask) {
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(Tag(), mask, bytes);
  return bytes[0] | LaneSet{bytes[1]} << 8 | LaneSet{bytes[2]} << 16 | LaneSet{bytes[3]} << 24;
}

HWY_INLINE int in_lane(const Sets& sets, int lane) {
  std::int16_t value = 0;
  __builtin_memcpy(&value, reinterpret_cast<const char*>(&sets) + sizeof value * lane, sizeof value);
  return value;
}

// These take fewer steps by counting bits into a mask register where there is one, and without elsewhere.
#if HWY_TARGET == HWY_AVX3

HWY_INLINE Sets if_single(Sets a) { return hn::IfThenElseZero(sizes(a) == splat(1), a); }

/// `whole` where it has at most three digits, and `part` of it elsewhere.
HWY_INLINE Sets whole_if_at_most_three(Sets whole, Sets part) {
  return hn::IfThenElse(sizes(whole) < splat(4), whole, part);
}

/// Narrows a triad's cells to its `possible` digits. It requires those that neither other triad of its line
/// can take. Three required digits leave no room for another, and one that is not `repeated` takes its cell.
struct Sieve {
  Sets keep;
  Sets hidden;

  HWY_INLINE Sieve(Sets possible, Sets next, Sets last, Sets repeated) {
    const Sets required = in_first_only(possible, next, last);
    keep = hn::IfThenElse(sizes(required) > splat(2), required, possible);
    hidden = minus(required, repeated);
  }
  HWY_INLINE Sets operator()(Sets cell) const {
    return cell & hn::IfThenElse(Mask{_mm512_test_epi16_mask(cell.raw, hidden.raw)}, hidden, keep);
  }
};

#else

HWY_INLINE Sets whole_if_at_most_three(Sets whole, Sets part) {
  return part | hn::IfThenElseZero(is_empty(without_lowest(without_lowest(without_lowest(whole)))), whole);
}

struct Sieve {
  Sets keep;
  /// All but the hidden singles, and any digit with no place in the line, whose node is dead anyway.
  Sets plain;

  HWY_INLINE Sieve(Sets possible, Sets next, Sets last, Sets repeated) {
    const Sets elsewhere = next | last;
    keep = minus(possible, where_any(without_lowest(without_lowest(minus(possible, elsewhere))), elsewhere));
    plain = elsewhere | repeated;
  }
  HWY_INLINE Sets operator()(Sets cell) const {
    return minus(cell & keep, where_any(minus(cell, plain), plain));
  }
};

#endif

}  // namespace pencilmark::kernel::PENCILMARK_ISA::lanes
