// Of the ways to fill two dozen given cells, hardly one in a million has one solution. But changing a digit
// or two changes the number of solutions only so much, so a beam search can follow that number down. Each
// step replaces the whole beam with fillings that it has not had, which carries it out of dead ends.

#include "generate/pattern.hpp"

#include <algorithm>
#include <set>

#include "generate/grid.hpp"
#include "generate/moves.hpp"

namespace pencilmark::generator {
namespace {

struct Filling {
  std::uint64_t solutions;
  Puzzle puzzle;
};

constexpr std::size_t kBeamWidth = 8;
/// Counting goes no further, so that no step is slow.
constexpr std::uint64_t kMostCounted = 4096;
/// A step tries fewer changes while counts are high: about this many solutions' worth from each filling.
constexpr std::uint64_t kSolutionsPerFilling = 8192;
/// The steps without a new lowest count after which the search starts again.
constexpr int kStepsOfPatience = 40;

std::vector<Puzzle> fresh_fillings(const Pattern& pattern, core::Random& random) {
  std::vector<Puzzle> fillings;
  while (fillings.size() < kBeamWidth) {
    std::array<Cell, kCellCount> cells = random_grid(random).cells();
    for (int cell = 0; cell < kCellCount; ++cell) cells[cell] = pattern[cell] ? cells[cell] : Cell();
    fillings.emplace_back(cells);
  }
  return fillings;
}

std::vector<Puzzle> changed_fillings(std::span<const Filling> beam, std::uint64_t limit,
                                     core::Random& random) {
  static constexpr Orbits kSingleCells(Symmetry::none);
  const int draws = static_cast<int>(std::clamp<std::uint64_t>(kSolutionsPerFilling / limit, 8, 256));
  std::vector<Puzzle> fillings;
  for (const Filling& filling : beam) {
    std::ranges::copy(random_moves(filling.puzzle, kSingleCells, {{2, 2}, true}, draws, random),
                      std::back_inserter(fillings));
  }
  return fillings;
}

/// The fillings with the fewest solutions, fewest first, among those that have any and are not yet `used`.
std::vector<Filling> next_beam(std::span<const Puzzle> fillings, std::uint64_t limit, std::set<Puzzle>& used,
                               const Options& options) {
  const std::vector<Count> counts = count(fillings, limit, options);
  std::vector<std::pair<std::uint64_t, std::size_t>> ranked;
  for (std::size_t i = 0; i < fillings.size(); ++i) {
    if (counts[i].solutions > 0) ranked.emplace_back(counts[i].solutions, i);
  }
  std::ranges::sort(ranked);
  std::vector<Filling> beam;
  for (const auto& [solutions, i] : ranked) {
    if (beam.size() == kBeamWidth) break;
    if (used.insert(fillings[i]).second) beam.push_back({solutions, fillings[i]});
  }
  return beam;
}

}  // namespace

std::optional<Generated> fill_pattern(const Pattern& pattern, core::Random& random,
                                      const core::Deadline& deadline, const Options& options) {
  do {
    std::set<Puzzle> used;
    std::vector<Filling> beam = next_beam(fresh_fillings(pattern, random), kMostCounted, used, options);
    std::uint64_t fewest = kMostCounted;
    for (int stale = 0; !beam.empty() && stale < kStepsOfPatience; ++stale) {
      const auto [solutions, best] = beam.front();
      if (solutions == 1) return Generated{best, solve(best, options).grid};
      if (deadline.passed()) break;
      if (solutions < fewest) stale = 0;
      fewest = std::min(fewest, solutions);
      const std::uint64_t limit = std::min(kMostCounted, 2 * beam.back().solutions);
      beam = next_beam(changed_fillings(beam, limit, random), limit, used, options);
    }
  } while (!deadline.passed());
  return std::nullopt;
}

}  // namespace pencilmark::generator
