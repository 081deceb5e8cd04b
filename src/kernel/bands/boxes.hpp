// The vector vocabulary. A Boxes holds one set of digits for each of the nine boxes of one grid, with a band
// in every 64 bits:
//
//   lane    0   1   2   3 |  4   5   6   7 |  8   9  10  11 | 12  13  14  15
//   box     1   2   3   - |  4   5   6   - |  7   8   9   - |  -   -   -   -
//
// That is one vector of 256 bits or two of 128, called its parts. A node's spare lanes are always empty.
//
// Most work is done two ways: across, on the rows and bands, and down, on the columns and stacks. A vector of
// 512 bits does both at once, across in its lower half and down in its upper half.
#pragma once

#include "kernel/sets.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA::bands {

using Tag = hn::ScalableTag<std::int16_t>;
using Part = hn::Vec<Tag>;
/// As much of a part as goes one way.
using OneWayTag = hn::CappedTag<std::int16_t, 16>;
using OneWay = hn::Vec<OneWayTag>;

inline constexpr int kPartLanes = static_cast<int>(hn::MaxLanes(OneWayTag()));
inline constexpr int kParts = 16 / kPartLanes;

inline constexpr int kAcross = 0, kDown = 1;
/// The ways that need vectors of their own.
inline constexpr int kWays = sizeof(Part) == sizeof(OneWay) ? 2 : 1;

struct Boxes {
  Part of[kParts];
};

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is the name of the variable.
#define PENCILMARK_EACH_PART(p) PENCILMARK_UNROLLED for (int p = 0; (p) < kParts; ++(p))
#define PENCILMARK_EACH_WAY(way) PENCILMARK_UNROLLED for (int way = 0; (way) < kWays; ++(way))
// NOLINTEND(bugprone-macro-parentheses)

static constexpr int lane_of(int box) { return box / 3 * 4 + box % 3; }

/// A constant for each way and box, and zero in the spare lanes.
struct PerBox {
  alignas(64) std::int16_t lanes[2 * 16] = {};

  constexpr PerBox() = default;
  template <typename Value>
  constexpr explicit PerBox(Value value) {
    for (int i = 0; i < 2 * 9; ++i)
      lanes[i / 9 * 16 + lane_of(i % 9)] = static_cast<std::int16_t>(value(i / 9, i % 9));
  }
  HWY_INLINE Part part(int p, int way = kAcross) const {
    return hn::Load(Tag(), lanes + 16 * way + p * kPartLanes);
  }
};
inline constexpr PerBox kEveryDigit([](int /*way*/, int /*box*/) { return kAllDigits; });

HWY_INLINE Part splat(int value) { return hn::Set(Tag(), static_cast<std::int16_t>(value)); }
HWY_INLINE Part none() { return hn::Zero(Tag()); }

/// `value` where `test` is empty, and nothing elsewhere.
HWY_INLINE Part where_none(Part test, Part value) {
  // A mask register would take twice as long.
  return kTernaryLogic ? saturated_difference(value, none() - test)
                       : hn::IfThenElseZero(is_empty(test), value);
}

/// For each box, the sets of the other two of its band or stack. Their spare lanes may hold anything.
struct Neighbours {
  Boxes next;
  Boxes last;
};

#if HWY_TARGET == HWY_AVX3

/// The vector that goes `way`, of the two or one that hold these.
HWY_INLINE Part going(int /*way*/, OneWay across, OneWay down) { return hn::Combine(Tag(), down, across); }
HWY_INLINE OneWay across_of(Part a) { return hn::LowerHalf(a); }
/// Puts what goes down in the place of what goes across, and the reverse.
HWY_INLINE Part turned(Part a) { return hn::ConcatLowerUpper(Tag(), a, a); }

HWY_INLINE bool any(Part a) { return _mm512_test_epi64_mask(a.raw, a.raw) != 0; }

template <int kSteps>
inline constexpr PerBox kFurther([](int way, int box) {
  return way == kAcross ? lane_of(box / 3 * 3 + (box + kSteps) % 3) : 16 + lane_of((box + 3 * kSteps) % 9);
});

HWY_INLINE Neighbours neighbours(const Boxes& a, int /*way*/) {
  return {{Part{_mm512_permutexvar_epi16(kFurther<1>.part(0).raw, a.of[0].raw)}},
          {Part{_mm512_permutexvar_epi16(kFurther<2>.part(0).raw, a.of[0].raw)}}};
}

#else

HWY_INLINE Part going(int way, OneWay across, OneWay down) { return way == kAcross ? across : down; }
HWY_INLINE OneWay across_of(Part a) { return a; }
HWY_INLINE Part turned(Part a) { return a; }

HWY_INLINE bool any(Part a) {
#if HWY_TARGET == HWY_AVX2
  return _mm256_testz_si256(a.raw, a.raw) == 0;
#elif HWY_TARGET == HWY_SSE4
  return _mm_testz_si128(a.raw, a.raw) == 0;
#else
  return !hn::AllTrue(Tag(), is_empty(a));
#endif
}

HWY_INLINE Neighbours neighbours(const Boxes& a, int way) {
  alignas(16) static constexpr std::uint8_t kNext[16] = {2,  3,  4,  5,  0, 1, 6,  7,
                                                         10, 11, 12, 13, 8, 9, 14, 15};
  alignas(16) static constexpr std::uint8_t kLast[16] = {4,  5,  0, 1, 2,  3,  6,  7,
                                                         12, 13, 8, 9, 10, 11, 14, 15};
  if (way == kAcross) {
    const hn::Repartition<std::uint8_t, Tag> bytes;
    Neighbours found;
    PENCILMARK_EACH_PART(p) {
      const auto sets = hn::BitCast(bytes, a.of[p]);
      found.next.of[p] = hn::BitCast(Tag(), hn::TableLookupBytes(sets, hn::LoadDup128(bytes, kNext)));
      found.last.of[p] = hn::BitCast(Tag(), hn::TableLookupBytes(sets, hn::LoadDup128(bytes, kLast)));
    }
    return found;
  }
#if HWY_TARGET == HWY_AVX2
  return {{Part{_mm256_permute4x64_epi64(a.of[0].raw, _MM_SHUFFLE(3, 0, 2, 1))}},
          {Part{_mm256_permute4x64_epi64(a.of[0].raw, _MM_SHUFFLE(3, 1, 0, 2))}}};
#else
  const Part middle_and_bottom = hn::ConcatLowerUpper(Tag(), a.of[1], a.of[0]);
  return {{middle_and_bottom, a.of[0]}, {hn::ConcatLowerLower(Tag(), a.of[0], a.of[1]), middle_and_bottom}};
#endif
}

#endif

/// The least of numbers that are not negative, in every lane.
HWY_INLINE Part least(Part a) {
#if HWY_TARGET == HWY_AVX3 || HWY_TARGET == HWY_AVX2
  const __m256i ways = across_of(hn::Min(a, turned(a))).raw;
  const __m128i found =
      _mm_minpos_epu16(_mm_min_epu16(_mm256_castsi256_si128(ways), _mm256_extracti128_si256(ways, 1)));
  return splat(_mm_extract_epi16(found, 0));
#else
  return hn::MinOfLanes(Tag(), a);
#endif
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA::bands
