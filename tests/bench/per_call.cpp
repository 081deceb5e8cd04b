// Times one library call for each puzzle, on one thread, beside a peer in the same process.
//
//   per-call FILE [PEER.so]
//
// The peer exports `extern "C" int solve_one(const char* puzzle, char* solution)`, which takes and stores 81
// characters and returns the number of solutions, up to two.

#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>

#include "pencilmark/solve.hpp"
#include "runtime/tasks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;

constexpr std::size_t kMostPuzzles = 2000;
constexpr int kRuns = 7;

struct Rival {
  std::string name;
  /// The solution if it is unique, and otherwise nothing.
  std::function<std::string(const std::string& grid)> solve;
  std::vector<double> microseconds{};
};

int race(std::vector<Rival>& rivals, const std::vector<std::string>& grids) {
  for (const Rival& rival : rivals) {
    if (std::ranges::all_of(grids, [&](const auto& grid) { return oracle::solves(rival.solve(grid), grid); }))
      continue;
    std::fprintf(stderr, "%s did not find every unique solution\n", rival.name.c_str());
    return 1;
  }
  for (int run = 0; run < kRuns; ++run) {
    for (Rival& rival : rivals) {
      const auto start = std::chrono::steady_clock::now();
      for (const std::string& grid : grids) rival.solve(grid);
      const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - start;
      rival.microseconds.push_back(took.count() / static_cast<double>(grids.size()));
    }
  }
  for (Rival& rival : rivals) {
    std::sort(rival.microseconds.begin(), rival.microseconds.end());
    std::printf("%-10s fastest %.1f us, median %.1f us\n", rival.name.c_str(), rival.microseconds[0],
                rival.microseconds[kRuns / 2]);
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  void* peer = argc == 3 ? dlopen(argv[2], RTLD_NOW) : nullptr;
  const auto solve_one =
      reinterpret_cast<int (*)(const char*, char*)>(peer != nullptr ? dlsym(peer, "solve_one") : nullptr);
  if (argc != 2 && solve_one == nullptr) {
    std::fputs("usage: per-call FILE [PEER.so], where the peer exports solve_one\n", stderr);
    return 2;
  }
  const std::vector<std::string> lines = files::lines(argv[1]);
  samples::Maker maker(std::random_device{}());
  std::vector<std::string> grids(std::min(lines.size(), kMostPuzzles));
  for (std::size_t i = 0; i < grids.size(); ++i)
    grids[i] = maker.scrambled(lines[i * lines.size() / grids.size()]);

  std::vector<Rival> rivals;
  for (const Kernel kernel : Kernel::available()) {
    rivals.push_back({std::string(kernel.name()), [kernel](const std::string& grid) {
                        const Solution found = solve(samples::puzzle(grid), {.kernel = kernel});
                        return found.status == Status::unique ? to_string(found.grid) : "";
                      }});
  }
  if (solve_one != nullptr) {
    rivals.push_back({"peer", [=](const std::string& grid) {
                        std::string solution(kCellCount, '.');
                        return solve_one(grid.c_str(), solution.data()) == 1 ? solution : "";
                      }});
  }
  int code = 0;
  runtime::with_process_threads(1, [&] { code = race(rivals, grids); });
  return code;
}
