#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>

namespace pencilmark::runtime {

/// Sizes a pipeline's batches, from `least` to `most` items, so that each takes about `aim`: enough to hide
/// its overhead, and little enough that threads finish together. Thread-safe.
class Pacer {
 public:
  using Seconds = std::chrono::duration<double>;

  Pacer(std::size_t least, std::size_t most, Seconds aim)
      : least_(least), most_(most), aim_(aim), size_(least) {}

  std::size_t size() const { return size_.load(std::memory_order_relaxed); }

  void observe(std::size_t items, Seconds took) {
    const double fitting = static_cast<double>(items) * std::min(4.0, aim_ / took);
    size_.store(std::clamp(static_cast<std::size_t>(fitting), least_, most_), std::memory_order_relaxed);
  }

 private:
  const std::size_t least_;
  const std::size_t most_;
  const Seconds aim_;
  std::atomic<std::size_t> size_;
};

}  // namespace pencilmark::runtime
