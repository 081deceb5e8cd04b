#include "generate/minimize.hpp"

#include <numeric>

#include "core/random.hpp"
#include "generate/thinning.hpp"
#include "runtime/tasks.hpp"
#include "search/single.hpp"

namespace pencilmark {
namespace {

void minimize_part(std::span<const Puzzle> puzzles, std::span<Minimal> results, const Options& options) {
  // Row-major order would empty the top of every puzzle, so all are thinned in one fixed, scattered order.
  generator::TrialPuzzle trial{.tries = kCellCount};
  std::iota(trial.order.begin(), trial.order.end(), 0);
  core::Random(0, 0).shuffle(trial.order);

  std::vector<generator::TrialPuzzle> trials;
  const std::vector<search::Finding> found = search::find(puzzles, 2, options);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    results[i].status = search::status_of(puzzles[i], found[i].count, found[i].timed_out);
    if (results[i].status != Status::unique) continue;
    trial.puzzle = puzzles[i];
    trial.solution = found[i].solution;
    trials.push_back(trial);
  }
  static constexpr generator::Orbits kCells(Symmetry::none);
  generator::thin(trials, kCells, options);
  auto thinned = trials.begin();
  for (Minimal& result : results) {
    if (result.status == Status::unique) result.puzzle = (thinned++)->puzzle;
  }
}

}  // namespace

std::vector<Minimal> generator::minimize_each(std::span<const Puzzle> puzzles, const Options& options,
                                              core::Meter& meter) {
  constexpr std::size_t kPart = 4096;
  std::vector<Minimal> results(puzzles.size());
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for((puzzles.size() + kPart - 1) / kPart, [&](std::size_t part) {
      const std::size_t first = part * kPart;
      const std::size_t size = std::min(kPart, puzzles.size() - first);
      minimize_part(puzzles.subspan(first, size), std::span(results).subspan(first, size), options);
      meter.add(size);
    });
  });
  return results;
}

std::vector<Minimal> minimize(std::span<const Puzzle> puzzles, const Options& options) {
  core::Meter meter(options.control, puzzles.size());
  return generator::minimize_each(puzzles, options, meter);
}

Minimal minimize(const Puzzle& puzzle, const Options& options) { return minimize({&puzzle, 1}, options)[0]; }

}  // namespace pencilmark
