// A cell's candidates: bit `d - 1` stands for digit `d`.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace pencilmark::variants {

using Mask = std::uint32_t;

constexpr Mask mask_of(int digit) { return Mask{1} << (digit - 1); }
/// The digits from 1 to `digit`, which may be any number.
constexpr Mask up_to(int digit) { return (Mask{1} << std::clamp(digit, 0, 31)) - 1; }
constexpr Mask from_to(int low, int high) { return up_to(high) & ~up_to(low - 1); }
constexpr Mask lowest_bit(Mask mask) { return mask & -mask; }
constexpr bool several(Mask mask) { return (mask & (mask - 1)) != 0; }
/// These two need a mask that is not empty.
constexpr int lowest(Mask mask) { return __builtin_ctz(mask) + 1; }
constexpr int highest(Mask mask) { return 32 - __builtin_clz(mask); }

/// Baseline x86-64 has no instruction to count or to reverse bits, so nine at a time are looked up.
struct NineBits {
  std::array<std::uint8_t, 512> count{};
  std::array<std::uint16_t, 512> reversed{};
};
inline constexpr NineBits kNineBits = [] {
  NineBits table;
  for (Mask mask = 1; mask < 512; ++mask) {
    table.count[mask] = table.count[mask >> 1] + (mask & 1);
    table.reversed[mask] = table.reversed[mask >> 1] >> 1 | (mask & 1) << 8;
  }
  return table;
}();

constexpr int count_of(Mask mask) {
  const auto& count = kNineBits.count;
  return mask < 512 ? count[mask] : count[mask & 511] + count[mask >> 9 & 511] + count[mask >> 18];
}

/// The digits, up to 27, that make `total` with a digit of `mask`.
constexpr Mask complements(Mask mask, int total) {
  if (total < 2 || total > 54) return 0;
  const auto& reversed = kNineBits.reversed;
  std::uint64_t from_28 = std::uint64_t{reversed[mask & 511]} << 18;
  if (mask >= 512) from_28 |= reversed[mask >> 9 & 511] << 9 | reversed[mask >> 18];
  return static_cast<Mask>(from_28 << 26 >> (54 - total)) & up_to(27);
}

/// Calls `use` with `number`, which is in the range, as a constant. Loops over so many cells then unroll.
template <std::size_t kLeast, std::size_t kMost, typename Use>
auto with_constant(std::size_t number, Use use) {
  if constexpr (kLeast < kMost) {
    if (number > kLeast) return with_constant<kLeast + 1, kMost>(number, use);
  }
  return use(std::integral_constant<std::size_t, kLeast>());
}

}  // namespace pencilmark::variants
