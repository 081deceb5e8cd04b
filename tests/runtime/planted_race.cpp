// Two tasks write one variable with no lock. ThreadSanitizer must report it.

#include <atomic>
#include <string_view>
#include <thread>

#include "runtime/tasks.hpp"

using namespace pencilmark::runtime;

int racy_total = 0;

namespace {

/// Waits until both tasks are running. Relaxed operations order nothing.
void race(std::size_t /*index*/) {
  static std::atomic<int> arrived{0};
  const int turn = arrived.fetch_add(1, std::memory_order_relaxed);
  while (arrived.load(std::memory_order_relaxed) < 2) std::this_thread::yield();
  std::this_thread::sleep_for(std::chrono::milliseconds(turn == 0 ? 50 : 0));
  ++racy_total;
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
}

struct RacingTask final : Task {
  void run() override { race(0); }
};

}  // namespace

int main(int argc, char** argv) {
  const std::string_view way = argc > 1 ? argv[1] : "";
  const auto work = [](std::size_t index) { race(index); };
  int items = 0;
  with_process_threads(2, [&] {
    if (way == "for") parallel_for(2, work);
    if (way == "pipeline")
      run_pipeline({4, [&](std::size_t) { return ++items <= 2; }, work, [](std::size_t) {}});
    if (way != "fork") return;
    fork_join([](Forks& forks) {
      for (int i = 0; i < 2; ++i) forks.fork(std::make_unique<RacingTask>());
    });
  });
  return 0;
}
