// The progress of a call on many puzzles.
#pragma once

#include <atomic>

#include "pencilmark/control.hpp"

namespace pencilmark::core {

/// Counts a call's finished puzzles, from any thread, and tells the caller.
class Meter {
 public:
  Meter(const Control* control, std::uint64_t total) : control_(control), total_(total) {}

  void add(std::uint64_t puzzles) {
    if (control_ != nullptr && control_->progress && puzzles > 0)
      control_->progress({done_ += puzzles, total_});
  }

  /// Adds the puzzle of this result.
  template <typename Outcome>
  Outcome counting(Outcome outcome) {
    add(1);
    return outcome;
  }

 private:
  const Control* const control_;
  const std::uint64_t total_;
  std::atomic<std::uint64_t> done_{0};
};

}  // namespace pencilmark::core
