// A task takes a few ways to remove givens, adds givens to each, and keeps the minimal puzzles. Tasks are
// handed over in order, so the same puzzle stands for its class on any thread count.

#include <algorithm>
#include <atomic>

#include "core/givens.hpp"
#include "core/records.hpp"
#include "generate/collect/additions.hpp"
#include "generate/collect/class_set.hpp"
#include "generate/thinning.hpp"
#include "runtime/tasks.hpp"
#include "search/search.hpp"

namespace pencilmark::collect {
namespace {

/// Each way to take some givens out of a puzzle, in turn.
class Removals {
 public:
  /// The puzzle has at least that many givens.
  Removals(const Puzzle& puzzle, Moves moves, const Options& options) : puzzle_(puzzle) {
    std::vector<Puzzle> less_one;
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (puzzle[cell].blank()) continue;
      cells_.push_back(cell);
      less_one.push_back(puzzle.with(cell, Cell()));
    }
    removed_.resize(cells_.size());
    std::fill_n(removed_.begin(), moves.removed, 1);
    // A given that cannot make up for one removal cannot make up for that and more.
    if (moves.removed > 1 && moves.added > 0) weak_ = weak_givens(less_one, options);
  }

  /// How many ways there are, or as near as fits.
  std::uint64_t count() const {
    double ways = 1;
    for (int i = 0; i < std::ranges::count(removed_, 1); ++i)
      ways = ways * static_cast<double>(cells_.size() - i) / (i + 1);
    return static_cast<std::uint64_t>(std::min(ways, 1e18));
  }

  /// Up to `most` more. None at the end.
  std::vector<Stump> next(std::size_t most) {
    std::vector<Stump> stumps;
    for (; more_ && stumps.size() < most; more_ = std::ranges::prev_permutation(removed_).found) {
      Stump& stump = stumps.emplace_back(Stump{puzzle_});
      for (std::size_t i = 0; i < cells_.size(); ++i) {
        if (removed_[i] == 0) continue;
        stump.puzzle = stump.puzzle.with(cells_[i], Cell());
        if (!weak_.empty()) stump.too_weak |= weak_[i];
      }
    }
    return stumps;
  }

 private:
  const Puzzle puzzle_;
  /// For each given: its cell, whether the next way removes it, and what is too weak without it alone.
  std::vector<int> cells_;
  std::vector<std::uint8_t> removed_;
  std::vector<CandidateSet> weak_;
  bool more_ = true;
};

/// Drops each puzzle that can spare a given. A round asks about just enough cells to fill the kernel, so
/// that a puzzle which is dropped early costs no more questions.
void keep_minimal(std::vector<Neighbour>& puzzles, const Options& options) {
  constexpr std::size_t kEnough = 1024;
  std::vector<Puzzle> questions;
  std::vector<kernel::Exclusion> exclusions;
  std::vector<std::size_t> owners;
  for (std::uint8_t cell = 0; cell < kCellCount; ++cell) {
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      const Puzzle& puzzle = puzzles[i].puzzle;
      if (puzzle[cell].blank()) continue;
      questions.push_back(puzzle.with(cell, Cell()));
      exclusions.push_back({cell, static_cast<std::uint8_t>(puzzle[cell].digit())});
      owners.push_back(i);
    }
    if (questions.size() < kEnough && cell + 1 < kCellCount) continue;
    const std::vector<kernel::Answer> answers = search::solvable_without(questions, exclusions, options);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (answers[i].count == 0) puzzles[owners[i]].puzzle = {};
    }
    std::erase_if(puzzles, [](const Neighbour& each) { return each.puzzle == Puzzle(); });
    questions.clear();
    exclusions.clear();
    owners.clear();
  }
}

Result<std::uint64_t> visit_neighbours(const Puzzle& puzzle, Moves moves, const NeighbourVisitor& visit,
                                       const Options& options) {
  struct Task {
    std::vector<Stump> stumps;
    std::vector<Neighbour> found;
    bool complete = false;
  };
  const core::Deadline deadline(options.time_limit, options.control);
  // Each question is quick, and must be answered.
  const Options asking{.kernel = options.kernel, .stats = options.stats};
  Removals removals(puzzle, moves, asking);
  core::Meter meter(options.control, removals.count());
  ClassSet classes;
  classes.insert(puzzle);
  std::vector<Task> tasks(2 * static_cast<std::size_t>(runtime::concurrency()));
  std::atomic<bool> going = true;
  bool cut_short = false;
  const auto read = [&](std::size_t slot) {
    tasks[slot].stumps = removals.next(moves.added < 2 ? 128 : 1);
    return going && !tasks[slot].stumps.empty();
  };
  const auto work = [&](std::size_t slot) {
    Task& task = tasks[slot];
    task.found.clear();
    const auto keep = [&](std::vector<Neighbour>& unique) {
      keep_minimal(unique, asking);
      task.found.insert(task.found.end(), unique.begin(), unique.end());
    };
    task.complete = going && add_givens(task.stumps, moves.added, keep, deadline, asking);
  };
  const auto write = [&](std::size_t slot) {
    if (!going) return;
    std::vector<Neighbour> fresh;
    for (const Neighbour& found : tasks[slot].found) {
      if (classes.insert(found.puzzle)) fresh.push_back(found);
    }
    cut_short = !tasks[slot].complete;
    going = (fresh.empty() || visit(fresh)) && !cut_short;
    if (!cut_short) meter.add(tasks[slot].stumps.size());
  };
  runtime::run_pipeline({tasks.size(), read, work, write});
  if (cut_short) return Error::of(Code::limit, "the time limit ran out before every neighbour was found");
  return classes.size() - 1;
}

}  // namespace
}  // namespace pencilmark::collect

namespace pencilmark {

Result<std::uint64_t> neighbours(const Puzzle& puzzle, Moves moves, const NeighbourVisitor& visit,
                                 const Options& options) {
  if (moves.removed < 0 || moves.added < 0) return Error::of(Code::usage, "moves count givens from 0");
  if (core::has_clash(puzzle)) return Error::of(Code::broken_rule, "a digit is given twice in a house");
  const int kept = puzzle.given_count() - moves.removed;
  if (kept < 0 || moves.added < generator::kFewestClues - kept || moves.added > kCellCount - kept) return 0;
  Result<std::uint64_t> found = 0;
  runtime::with_threads(options.threads,
                        [&] { found = collect::visit_neighbours(puzzle, moves, visit, options); });
  return found;
}

}  // namespace pencilmark
