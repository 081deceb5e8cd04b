#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <thread>

#include "runtime/cpus.hpp"
#include "runtime/tasks.hpp"
#include "support/catch.hpp"

using namespace pencilmark::runtime;

TEST_CASE("the pipeline keeps its order in a few slots") {
  std::vector<int> slots(3);
  std::vector<int> written;
  int next = 0;
  const auto read = [&](std::size_t slot) { return (slots[slot] = next++) < 2000; };
  const auto work = [&](std::size_t slot) {
    if (slots[slot] % 7 == 0) std::this_thread::yield();
    slots[slot] += 10;
  };
  const auto write = [&](std::size_t slot) { written.push_back(slots[slot]); };
  with_process_threads(GENERATE(1, 2, 8), [&] { run_pipeline({slots.size(), read, work, write}); });
  std::vector<int> expected(2000);
  std::iota(expected.begin(), expected.end(), 10);
  CHECK(written == expected);
}

TEST_CASE("a program gets exactly its threads, above the core count too") {
  constexpr int kThreads = 6;
  std::atomic<int> arrived{0};
  with_process_threads(kThreads, [&] {
    CHECK(concurrency() == kThreads);
    // No task ends until all are running.
    parallel_for(kThreads, [&](std::size_t) {
      for (++arrived; arrived < kThreads;) std::this_thread::yield();
    });
  });
  CHECK(arrived == kThreads);
}

TEST_CASE("the tightest CPU quota above the process counts") {
  const auto root = std::filesystem::temp_directory_path() / ("pencilmark-quota-" + std::to_string(getpid()));
  const auto put = [&](const std::string& name, const char* text) {
    std::filesystem::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  };
  put("unified", "0::/a/b\n");
  put("a/b/cpu.max", "max 100000\n");
  CHECK(quota_cpus(root / "unified", root) == 0);
  put("a/cpu.max", "250000 100000\n");
  put("cpu.max", "800000 100000\n");
  CHECK(quota_cpus(root / "unified", root) == 3);
  put("legacy", "4:cpu,cpuacct:/\n");
  put("cpu/cpu.cfs_quota_us", "50000\n");
  put("cpu/cpu.cfs_period_us", "100000\n");
  CHECK(quota_cpus(root / "legacy", root) == 1);
  std::filesystem::remove_all(root);
}
