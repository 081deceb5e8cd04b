// Solving and counting. Every function may be called from any number of threads at once, and gives the
// same answer on every thread count and kernel.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pencilmark/batch.hpp"
#include "pencilmark/control.hpp"
#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"

namespace pencilmark {

/// The search compiled for one instruction set. Only kernels that this CPU can run can be made.
class Kernel {
 public:
  /// The fastest.
  Kernel() = default;
  static Result<Kernel> named(std::string_view name);
  /// Fastest first.
  static std::vector<Kernel> available();

  std::string_view name() const;

 private:
  friend struct KernelAccess;
  int rank_ = 0;
};

/// Running totals of the work done. One Stats may be shared by concurrent calls.
struct Stats {
  std::atomic<std::uint64_t> box_tasks{0};
  std::atomic<std::uint64_t> search_tasks{0};
  std::atomic<std::uint64_t> branches{0};
  std::atomic<std::uint64_t> rounds{0};  ///< steps of the kernel, each over all of its lanes
};

struct Options {
  /// The most threads to use. 0 uses the caller's oneTBB arena, which is every CPU unless the caller set one.
  int threads = 0;
  /// For all the work that a call does on one puzzle.
  std::optional<std::chrono::duration<double>> time_limit{};
  Kernel kernel{};
  /// Where to add the work done, if anywhere.
  Stats* stats = nullptr;
  /// For stopping and watching the call, if that is wanted.
  const Control* control = nullptr;
};

struct Solution {
  Status status = Status::unsolvable;
  /// For `unique`, the solution. For `multiple`, the smallest in row-major order. Otherwise blank.
  Puzzle grid;
};

namespace variants {

/// A digit for each cell; 0 is a blank.
using Grid = std::vector<std::uint8_t>;

/// Of a puzzle of any size.
struct Solution {
  /// `invalid` when `check` finds a breach.
  Status status = Status::unsolvable;
  /// For `unique`, the solution. For `multiple`, the smallest in row-major order. Otherwise empty.
  Grid grid{};
};

}  // namespace variants

struct Count {
  Status status = Status::unsolvable;
  /// Never above the limit. After a timeout, those found in time.
  std::uint64_t solutions = 0;
  /// False when counting stopped at the limit or ran out of time.
  bool complete = true;
};

/// The pencil marks that follow from the givens alone.
Candidates marks(const Puzzle& puzzle, const Options& options = {});

/// Solves a puzzle and establishes whether the solution is unique.
Solution solve(const Puzzle& puzzle, const Options& options = {});
Solution solve(const Candidates& candidates, const Options& options = {});

/// One Solution for each puzzle, in order. Several times as fast as a call for each.
std::vector<Solution> solve(std::span<const Puzzle> puzzles, const Options& options = {});
std::vector<Solution> solve(std::span<const Candidates> puzzles, const Options& options = {});
/// Here and wherever a Batch is taken, a record that could not be read is `invalid`. So is a link that hides
/// some of its rules, for a call whose answer would then be wrong.
Results<Solution, variants::Solution> solve(const Batch& batch, const Options& options = {});

/// Counts solutions up to `limit`; 0 is no limit.
Count count(const Puzzle& puzzle, std::uint64_t limit, const Options& options = {});
Count count(const Candidates& candidates, std::uint64_t limit, const Options& options = {});
std::vector<Count> count(std::span<const Puzzle> puzzles, std::uint64_t limit, const Options& options = {});
std::vector<Count> count(std::span<const Candidates> puzzles, std::uint64_t limit,
                         const Options& options = {});
std::vector<Count> count(const Batch& batch, std::uint64_t limit, const Options& options = {});

/// Returns false to stop.
using SolutionVisitor = std::function<bool(const Puzzle& solution)>;

/// Calls `visit` with every solution in ascending order, one call at a time, in bounded memory.
/// The Count is of the calls made.
Count enumerate(const Puzzle& puzzle, const SolutionVisitor& visit, const Options& options = {});
Count enumerate(const Candidates& candidates, const SolutionVisitor& visit, const Options& options = {});

}  // namespace pencilmark
