// Sixteen bytes at a time, on the vectors that every x86-64 and Arm CPU has, so there is no dispatch.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace pencilmark::core {

inline constexpr int kVectorSize = 16;

/// A comparison gives 0xff in the lanes where it holds, and 0 in the others.
using Bytes [[gnu::vector_size(kVectorSize)]] = std::uint8_t;

using Halves [[gnu::vector_size(kVectorSize)]] = std::uint64_t;

inline Bytes load(const void* from) {
  Bytes bytes;
  std::memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

inline void store(void* to, Bytes bytes) { std::memcpy(to, &bytes, sizeof bytes); }

inline Bytes equals(Bytes bytes, char value) {
  return std::bit_cast<Bytes>(bytes == static_cast<std::uint8_t>(value));
}

inline Bytes at_most(Bytes bytes, std::uint8_t value) { return std::bit_cast<Bytes>(bytes <= value); }

inline bool any(Bytes bytes) {
  const auto halves = std::bit_cast<Halves>(bytes);
  return (halves[0] | halves[1]) != 0;
}

/// The first lane that is not zero. There must be one.
inline int first(Bytes bytes) {
  const auto halves = std::bit_cast<Halves>(bytes);
  const std::uint64_t half = halves[0] != 0 ? halves[0] : halves[1];
  const int bit =
      std::endian::native == std::endian::little ? std::countr_zero(half) : std::countl_zero(half);
  return (halves[0] != 0 ? 0 : 8) + bit / 8;
}

}  // namespace pencilmark::core
