#include "cli/console.hpp"

#include <unistd.h>

#include <chrono>
#include <string>

#include "cli/output.hpp"

namespace pencilmark::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\033[K";

}  // namespace

void say(std::string_view message) { write_all(STDERR_FILENO, "pencilmark: " + std::string(message) + '\n'); }

void die(std::string_view message) {
  Output::discard();
  say(message);
  ::_exit(2);
}

Progress::Progress(bool wanted, const std::atomic<std::uint64_t>& branches) : branches_(branches) {
  if (wanted && ::isatty(STDERR_FILENO) != 0) ticker_ = std::thread([this] { tick(); });
}

Progress::~Progress() {
  if (!ticker_.joinable()) return;
  {
    const auto lock = hide();
    stopped_ = true;
  }
  stopping_.notify_one();
  ticker_.join();
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (shown_) write_all(STDERR_FILENO, kEraseLine);
  shown_ = false;
  return lock;
}

void Progress::tick() {
  std::unique_lock lock(mutex_);
  std::uint64_t before = 0;
  for (int seconds = 1; !stopping_.wait_for(lock, std::chrono::seconds(1), [&] { return stopped_; });
       ++seconds) {
    const std::uint64_t done = puzzles;
    std::string line = "pencilmark: " + std::to_string(done) + " done in " + std::to_string(seconds) + " s";
    if (done == before && branches_ > 0) line += ", " + std::to_string(branches_) + " guesses";
    before = done;
    write_all(STDERR_FILENO, std::string(kEraseLine) + line);
    shown_ = true;
  }
}

}  // namespace pencilmark::cli
