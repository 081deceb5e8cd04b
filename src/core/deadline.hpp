#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

namespace pencilmark::core {

/// The moment a time limit runs out.
class Deadline {
 public:
  /// Never passes.
  Deadline() = default;

  /// `limit` from now; never without one.
  explicit Deadline(std::optional<std::chrono::duration<double>> limit) {
    if (!limit) return;
    // Keeps the sum inside the clock's range.
    constexpr std::chrono::duration<double> kLongest = std::chrono::hours(24 * 365 * 50);
    at_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(std::min(kLongest, *limit));
  }

  bool passed() const { return at_ && Clock::now() >= *at_; }

 private:
  using Clock = std::chrono::steady_clock;
  std::optional<Clock::time_point> at_;
};

}  // namespace pencilmark::core
