// SplitMix64 and a shuffle. The standard library's distributions differ between implementations.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace pencilmark::generator {

class Random {
 public:
  /// Each stream of each seed starts at an unrelated place in the one cycle of 2^64 states.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed + kStep) ^ mix(~stream))) {}

  /// From 0 to `bound` - 1.
  int below(int bound) {
    return static_cast<int>((mix(state_ += kStep) >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }
  int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }

  /// One of the set bits, alone. There must be one.
  unsigned bit_of(unsigned bits) {
    int size = 0;
    for (unsigned rest = bits; rest != 0; rest &= rest - 1) ++size;
    for (int skip = below(size); skip > 0; --skip) bits &= bits - 1;
    return bits & -bits;
  }

  void shuffle(std::span<std::uint8_t> items) {
    for (int size = static_cast<int>(items.size()); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  static std::uint64_t mix(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
  }

  std::uint64_t state_;
};

}  // namespace pencilmark::generator
