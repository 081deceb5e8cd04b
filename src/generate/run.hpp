// A run of puzzles, made on every thread and handed over in order, in constant memory.
#pragma once

#include <chrono>

#include "generate/seeker.hpp"
#include "runtime/function_ref.hpp"

namespace pencilmark::generator {

inline constexpr std::chrono::duration<double> kDefaultTimeLimit{60};

struct Order {
  /// Puzzles are numbered from 0.
  std::uint64_t first;
  std::uint64_t count;
  /// Whether every Found must have its grade.
  bool graded;
};

/// Calls `receive` with the next few puzzles, one call at a time. Returns how many there were in all, which
/// is fewer than ordered when the next one ran out of time.
std::uint64_t run(const Target& target, const Order& order, const Options& options,
                  runtime::FunctionRef<void(std::span<const Found>)> receive);

}  // namespace pencilmark::generator
