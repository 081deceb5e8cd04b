#include "generate/collect/measure.hpp"

#include <bitset>
#include <numeric>

#include "core/deadline.hpp"
#include "core/givens.hpp"
#include "generate/collect/trials.hpp"
#include "pencilmark/collect.hpp"

namespace pencilmark::collect {
namespace {

using Index = OpenGrid::Index;
using IndexSet = std::bitset<9 * kCellCount>;

/// Trial n assumes candidate n.
Trials trials_of_all(const OpenGrid& grid) {
  static constexpr auto kEvery = [] {
    std::array<Index, 9 * kCellCount> every{};
    std::iota(every.begin(), every.end(), 0);
    return every;
  }();
  return {grid, std::span(kEvery).first(grid.size())};
}

std::vector<Index> true_candidates(const OpenGrid& grid, const Puzzle& solution) {
  std::vector<Index> found;
  for (int index = 0; index < grid.size(); ++index) {
    const auto [cell, digit] = grid.candidates()[index];
    if (solution[cell].digit() == digit) found.push_back(static_cast<Index>(index));
  }
  return found;
}

/// Removes every candidate that trial and error of this depth refutes, and returns false on a contradiction.
/// `safe` are known to survive. The order of the trials does not affect what is left.
bool narrow(Trials& trials, int size, int depth, const IndexSet& safe, const core::Deadline& deadline) {
  if (!trials.settle()) return false;
  if (depth == 1) return true;
  IndexSet survivors = safe;
  Trials inner = trials;
  for (int next = 0, unchanged = 0; unchanged < size; ++unchanged, next = (next + 1) % size) {
    if (survivors[next] || !trials.is_alive(next) || trials.all_place(next)) continue;
    if (deadline.passed()) break;
    inner = trials;
    inner.assume(next);
    if (narrow(inner, size, depth - 1, {}, deadline)) {
      // Whatever a surviving assumption places would survive as an assumption itself.
      for (int other = 0; other < size; ++other)
        survivors[other] = survivors[other] || inner.all_place(other);
      continue;
    }
    trials.remove(next);
    if (!trials.settle()) return false;
    survivors = safe;
    unchanged = 0;
  }
  return true;
}

/// Each depth starts from what the last one left, which has fewer candidates to sweep.
int depth_of(OpenGrid grid, const Puzzle& solution, const core::Deadline& deadline) {
  int depth = 0;
  while (grid.size() > 0 && !deadline.passed()) {
    IndexSet safe;
    for (const int index : true_candidates(grid, solution)) safe.set(index);
    Trials trials = trials_of_all(grid);
    narrow(trials, grid.size(), ++depth, safe, deadline);
    std::array<DigitSet, kCellCount> left = grid.marks().sets();
    for (int index = 0; index < grid.size(); ++index) {
      const auto [cell, digit] = grid.candidates()[index];
      if (!trials.is_alive(index)) left[cell] = left[cell] - DigitSet::of(digit);
    }
    grid = OpenGrid(Candidates(left));
  }
  return depth;
}

/// Adds `count` placements that finish the grid to the front of `chosen`, if there are such. There is one
/// trial for each true candidate, which supplies the last placement; the others come from `choices`.
bool open_backdoor(const Trials& trials, std::span<const Index> truths, std::span<const Index> choices,
                   int count, std::vector<Index>& chosen, const core::Deadline& deadline) {
  if (count == 1) {
    const std::optional<int> last = trials.first_complete();
    if (last) chosen.push_back(truths[*last]);
    return last.has_value();
  }
  Trials inner = trials;
  for (std::size_t i = 0; i < choices.size() && !deadline.passed(); ++i) {
    if (trials.all_place(choices[i])) continue;
    inner = trials;
    inner.assume(choices[i]);
    inner.settle();
    if (!open_backdoor(inner, truths, choices.subspan(i + 1), count - 1, chosen, deadline)) continue;
    chosen.insert(chosen.begin(), choices[i]);
    return true;
  }
  return false;
}

std::vector<Candidate> backdoor_of(const OpenGrid& grid, const Puzzle& solution,
                                   const core::Deadline& deadline) {
  const std::vector<Index> truths = true_candidates(grid, solution);
  Trials trials(grid, truths);
  trials.settle();
  std::vector<Index> chosen;
  for (int count = 1; chosen.empty() && !truths.empty() && !deadline.passed(); ++count)
    open_backdoor(trials, truths, truths, count, chosen, deadline);
  std::vector<Candidate> placements;
  placements.reserve(chosen.size());
  for (const int index : chosen) placements.push_back(grid.candidates()[index]);
  return placements;
}

Measured measure_marks(const Candidates& marks, const Solution& solved, Measures measures,
                       const core::Deadline& deadline) {
  Measured result;
  result.status = solved.status;
  if (solved.status != Status::unique) return result;
  const OpenGrid grid(marks);
  const int depth = measures.depth ? depth_of(grid, solved.grid, deadline) : 0;
  std::vector<Candidate> backdoor;
  if (measures.backdoor) backdoor = backdoor_of(grid, solved.grid, deadline);
  if (deadline.passed()) {
    result.status = Status::timeout;
    return result;
  }
  if (measures.depth) result.depth = depth;
  if (measures.backdoor) result.backdoor.emplace(std::move(backdoor));
  return result;
}

}  // namespace

int toughness(const Puzzle& unique) {
  /// What a false candidate that is never refuted counts for, in sweeps.
  constexpr int kForever = 100;
  const OpenGrid grid(core::as_candidates(unique));
  Trials trials = trials_of_all(grid);
  trials.settle();
  return trials.endurance() + kForever * (trials.alive() - grid.open_cells());
}

}  // namespace pencilmark::collect

namespace pencilmark {

Measured measure(const Puzzle& puzzle, Measures measures, const Options& options) {
  const core::Deadline deadline(options.time_limit, options.control);
  return collect::measure_marks(core::as_candidates(puzzle), solve(puzzle, options), measures, deadline);
}

Measured measure(const Candidates& candidates, Measures measures, const Options& options) {
  const core::Deadline deadline(options.time_limit, options.control);
  return collect::measure_marks(candidates, solve(candidates, options), measures, deadline);
}

}  // namespace pencilmark
