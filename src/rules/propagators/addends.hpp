// The arithmetic of a few cells that add up to a total, for grids of any size.
#pragma once

#include "rules/mask.hpp"

namespace pencilmark::variants {

/// The digit that two cells which differ cannot have if they make `total`.
constexpr Mask half_of(int total) {
  return total >= 2 && total <= 54 && total % 2 == 0 ? mask_of(total / 2) : 0;
}

/// The least that cells which differ can add up to. Sorted, their digits are each at least those of `digits`.
struct Least {
  std::uint64_t digits = 0;
  int sum = 0;

  void add(int low) {
    const int bit = __builtin_ctzll(~digits & ~std::uint64_t{0} << (low - 1));
    digits |= std::uint64_t{1} << bit;
    sum += bit + 1;
  }
  /// The digits that may occur if the sum is at most `slack` more than the least.
  Mask within(int slack, int size) const {
    if (slack >= size) return up_to(size);
    auto spread = static_cast<Mask>(digits);
    for (int i = 0; i < slack; ++i) spread |= spread << 1;
    return spread & up_to(size);
  }
};

/// Three cells exactly. Each flag is all ones if those two cells differ.
inline bool narrow_three(Mask* masks, int total, Mask differ01, Mask differ02, Mask differ12) {
  Mask firsts = 0, seconds = 0, thirds = 0;
  for (Mask rest = masks[0]; rest != 0; rest &= rest - 1) {
    const Mask first = lowest_bit(rest);
    const int left = total - lowest(rest);
    const Mask second = masks[1] & ~(first & differ01) & ~(half_of(left) & differ12) &
                        complements(masks[2] & ~(first & differ02), left);
    firsts |= second != 0 ? first : 0;
    seconds |= second;
    thirds |= complements(second, left);
  }
  masks[0] = firsts;
  masks[1] = seconds;
  masks[2] = thirds;
  return firsts != 0;
}

inline bool narrow_two(Mask* masks, int total, Mask differ) {
  masks[0] &= complements(masks[1], total) & ~(half_of(total) & differ);
  masks[1] &= complements(masks[0], total);
  return masks[0] != 0;
}

}  // namespace pencilmark::variants
