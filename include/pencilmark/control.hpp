// Stopping a call from another thread, and watching how far it has come.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace pencilmark {

struct Progress {
  /// Of a call's puzzles. Both are 0 in a report from inside one puzzle's long search.
  std::uint64_t done = 0;
  std::uint64_t total = 0;
  /// In such a report from a count, the solutions found so far.
  std::uint64_t solutions = 0;
};

/// Once a call is stopped, it soon returns, and each puzzle that it has not settled has Status::timeout.
struct Control {
  std::stop_token stop{};
  /// The call is stopped at this moment, however many puzzles it has.
  std::optional<std::chrono::steady_clock::time_point> until{};
  /// Called from the threads that do the work, perhaps from several at once.
  std::function<void(const Progress& progress)> progress{};

  bool stopped() const {
    return stop.stop_requested() || (until && std::chrono::steady_clock::now() >= *until);
  }
};

}  // namespace pencilmark
