// Times library calls on one thread, beside peers in the same process, for `./dev bench -w calls`.
//
//   per-call FILE RUNS [--isa KERNEL]... [--peer NAME LIBRARY]...
//
// It checks every answer, and then prints a line for each way of calling: its name and the seconds of each
// run, separated by tabs. A peer is a shared library with `extern "C" int count_one(const char* puzzle)`,
// which takes 81 characters and counts their solutions up to two.

#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <span>
#include <stdexcept>

#include "pencilmark/pencilmark.h"
#include "pencilmark/solve.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;

/// The puzzles in the form that each rival takes, and room for the answers.
struct Work {
  std::vector<std::string> lines;
  std::vector<Puzzle> puzzles{};
  std::vector<std::uint64_t> counts{};
  std::vector<Puzzle> solutions{};
};

struct Rival {
  std::string name;
  /// Counts every puzzle's solutions up to two, and keeps a solution if it `solves`.
  std::function<void(Work&)> run;
  bool solves = false;
  std::vector<double> seconds{};
};

std::uint64_t count_of(Status status) {
  return status == Status::unique ? 1 : status == Status::multiple ? 2 : 0;
}

Rival counting_in_c() {
  return {"pencilmark_count", [](Work& work) {
            for (std::size_t i = 0; i < work.puzzles.size(); ++i) {
              std::uint8_t status = 0;
              pencilmark_count(reinterpret_cast<const std::uint8_t*>(&work.puzzles[i]), 1, 2, &work.counts[i],
                               &status, nullptr);
            }
          }};
}

Rival counting(Kernel kernel) {
  return {"pencilmark::count, " + std::string(kernel.name()), [kernel](Work& work) {
            for (std::size_t i = 0; i < work.puzzles.size(); ++i) {
              work.counts[i] = count(work.puzzles[i], 2, {.kernel = kernel}).solutions;
            }
          }};
}

Rival counting_together(Kernel kernel, std::size_t size) {
  return {counting(kernel).name + ", " + std::to_string(size) + " a call", [kernel, size](Work& work) {
            for (std::size_t i = 0; i < work.puzzles.size();) {
              const auto some = std::span(work.puzzles).subspan(i, std::min(size, work.puzzles.size() - i));
              for (const Count& found : count(some, 2, {.threads = 1, .kernel = kernel}))
                work.counts[i++] = found.solutions;
            }
          }};
}

Rival solving(Kernel kernel) {
  const auto run = [kernel](Work& work) {
    for (std::size_t i = 0; i < work.puzzles.size(); ++i) {
      const Solution found = solve(work.puzzles[i], {.kernel = kernel});
      work.counts[i] = count_of(found.status);
      work.solutions[i] = found.grid;
    }
  };
  return {"pencilmark::solve, " + std::string(kernel.name()), run, true};
}

Rival peer(const std::string& name, const std::string& path) {
  void* library = dlopen(path.c_str(), RTLD_NOW);
  const auto count_one =
      reinterpret_cast<int (*)(const char*)>(library != nullptr ? dlsym(library, "count_one") : nullptr);
  if (count_one == nullptr)
    throw std::runtime_error(path + " is not a shared library that exports count_one");
  return {name, [count_one](Work& work) {
            for (std::size_t i = 0; i < work.lines.size(); ++i)
              work.counts[i] = count_one(work.lines[i].c_str());
          }};
}

std::vector<Rival> rivals_of(std::span<const std::string> words) {
  std::vector<Kernel> kernels;
  std::vector<Rival> peers;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "--isa" && i + 1 < words.size()) {
      const Result<Kernel> kernel = Kernel::named(words[++i]);
      if (!kernel) throw std::runtime_error(kernel.error().message);
      kernels.push_back(*kernel);
    } else if (words[i] == "--peer" && i + 2 < words.size()) {
      peers.push_back(peer(words[i + 1], words[i + 2]));
      i += 2;
    } else {
      throw std::runtime_error("expected --isa KERNEL or --peer NAME LIBRARY, found " + words[i]);
    }
  }
  if (kernels.empty()) kernels.emplace_back();
  std::vector<Rival> rivals = {counting_in_c()};
  for (const Kernel kernel : kernels) rivals.push_back(counting(kernel));
  rivals.insert(rivals.end(),
                {solving(kernels[0]), counting_together(kernels[0], 10), counting_together(kernels[0], 100)});
  rivals.insert(rivals.end(), peers.begin(), peers.end());
  return rivals;
}

/// Every rival must give the counts of a call on all the puzzles, which another kernel answers, and true
/// solutions.
void check(const Rival& rival, Work& work) {
  const std::vector<Count> expected = count(work.puzzles, 2);
  work.counts.assign(work.puzzles.size(), UINT64_MAX);
  work.solutions.assign(work.puzzles.size(), Puzzle());
  rival.run(work);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const bool has_grid = rival.solves && expected[i].solutions > 0;
    if (work.counts[i] != expected[i].solutions ||
        (has_grid && !oracle::solves(to_string(work.solutions[i]), work.lines[i]))) {
      throw std::runtime_error("wrong answer from " + rival.name + " for " + work.lines[i]);
    }
  }
}

void race(std::span<const std::string> words) {
  if (words.size() < 2)
    throw std::runtime_error("usage: per-call FILE RUNS [--isa KERNEL]... [--peer NAME LIBRARY]...");
  Work work{files::lines(words[0])};
  std::ranges::transform(work.lines, std::back_inserter(work.puzzles), samples::puzzle);
  std::vector<Rival> rivals = rivals_of(words.subspan(2));
  for (const Rival& rival : rivals) check(rival, work);
  for (int runs = std::stoi(words[1]); runs > 0; --runs) {
    for (Rival& rival : rivals) {
      const auto start = std::chrono::steady_clock::now();
      rival.run(work);
      rival.seconds.push_back(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
  }
  for (const Rival& rival : rivals) {
    std::fputs(rival.name.c_str(), stdout);
    for (const double seconds : rival.seconds) std::printf("\t%.9f", seconds);
    std::puts("");
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    race(std::vector<std::string>(argv + 1, argv + argc));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "per-call: %s\n", error.what());
    return 1;
  }
}
