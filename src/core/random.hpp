// SplitMix64 and a shuffle. The standard library's distributions differ between implementations.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

namespace pencilmark::core {

class Random {
 public:
  /// Each stream of each seed starts at an unrelated place in the one cycle of 2^64 states.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed + kStep) ^ mix(~stream))) {}

  /// Scrambles the bits, one to one.
  static std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
  }

  /// From 0 to `bound` - 1.
  int below(int bound) {
    return static_cast<int>((mix(state_ += kStep) >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }
  int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

  /// One of the set bits, which are among the low nine, alone. There must be one.
  unsigned bit_of(unsigned bits) {
    const Members& members = kMembers[bits];
    return 1U << members.bit[below(members.size)];
  }

  void shuffle(std::span<std::uint8_t> items) {
    for (int size = static_cast<int>(items.size()); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  struct Members {
    std::uint8_t size;
    std::array<std::uint8_t, 9> bit;
  };
  static constexpr auto kMembers = [] {
    std::array<Members, 512> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      for (std::uint8_t bit = 0; bit < 9; ++bit) {
        if ((bits >> bit & 1) != 0) table[bits].bit[table[bits].size++] = bit;
      }
    }
    return table;
  }();

  std::uint64_t state_;
};

}  // namespace pencilmark::core
