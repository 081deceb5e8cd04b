// Work on a vector of any width that holds a set of nine digits in each signed 16-bit lane.
//
// Everything is Highway, but for a few x86 instructions out of its reach, such as PSIGNW and VPOPCNTW.
#pragma once

#include "kernel/logic.hpp"

namespace pencilmark::kernel::PENCILMARK_ISA {

template <typename V>
HWY_INLINE V splat_like(V /*sets*/, int value) {
  return hn::Set(hn::DFromV<V>(), static_cast<std::int16_t>(value));
}

template <typename V>
HWY_INLINE auto is_empty(V a) {
  return a == hn::Zero(hn::DFromV<V>());
}

template <typename V>
HWY_INLINE V without_lowest(V a) {
  return a & (a + splat_like(a, -1));
}

/// `value` where `test` has a digit, and nothing elsewhere.
template <typename V>
HWY_INLINE V where_any(V test, V value) {
#if HWY_TARGET == HWY_AVX2
  return V{_mm256_sign_epi16(value.raw, test.raw)};
#elif HWY_TARGET == HWY_SSE4
  return V{_mm_sign_epi16(value.raw, test.raw)};
#else
  return hn::IfThenZeroElse(is_empty(test), value);
#endif
}

template <typename V>
HWY_INLINE V sizes(V a) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4
  // Nine bits need fewer steps than Highway's sixteen. A byte index of zero looks up zero.
  alignas(16) static constexpr std::uint8_t kBits[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const auto table = hn::LoadDup128(hn::ScalableTag<std::uint8_t>(), kBits);
  const V nibble = splat_like(a, 0xf);
  return hn::TableLookupBytes(table, a & nibble) +
         hn::TableLookupBytes(table, hn::ShiftRight<4>(a) & nibble) + hn::ShiftRight<8>(a);
#elif HWY_TARGET == HWY_AVX3
  return V{_mm512_popcnt_epi16(a.raw)};
#else
  const hn::DFromV<V> tag;
  return hn::BitCast(tag, hn::PopulationCount(hn::BitCast(hn::RebindToUnsigned<decltype(tag)>(), a)));
#endif
}

/// `a - b`, or zero if that is less, as unsigned numbers.
template <typename V>
HWY_INLINE V saturated_difference(V a, V b) {
  const hn::DFromV<V> tag;
  const hn::RebindToUnsigned<decltype(tag)> words;
  return hn::BitCast(tag, hn::SaturatedSub(hn::BitCast(words, a), hn::BitCast(words, b)));
}

/// The set where it has one digit, and nothing elsewhere. With d the lowest digit's bit, this is
/// (2d - 1) - (a - 1), which is d if a is d, and otherwise saturates.
template <typename V>
HWY_INLINE V if_single(V a) {
  const V less = a + splat_like(a, -1);
  return saturated_difference(a ^ less, less);
}

}  // namespace pencilmark::kernel::PENCILMARK_ISA
