// Everything that goes to stderr.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string_view>
#include <thread>

namespace pencilmark::cli {

/// Writes "pencilmark: MESSAGE" and a newline.
void say(std::string_view message);

/// Says why, removes an unfinished output file, and exits with 2, whatever other threads are waiting for.
[[noreturn]] void die(std::string_view message);

/// A line on a terminal's stderr that shows how far a long run has come.
class Progress {
 public:
  /// Without `wanted`, or when stderr is no terminal, it shows nothing and starts no thread.
  /// While no puzzle ends, it shows the search's `branches`, which must outlive it.
  Progress(bool wanted, const std::atomic<std::uint64_t>& branches);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  bool ticks() const { return ticker_.joinable(); }

  /// Erases the line, and keeps it off the screen while the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> hide();

  std::atomic<std::uint64_t> puzzles{0};

 private:
  void tick();

  const std::atomic<std::uint64_t>& branches_;
  std::mutex mutex_;
  std::condition_variable stopping_;
  bool stopped_ = false;
  bool shown_ = false;
  std::thread ticker_;
};

}  // namespace pencilmark::cli
