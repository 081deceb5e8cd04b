// The public solving functions. One puzzle goes through the box workers and the forking search; many go
// through the lanes in blocks, whose first sweep does their pencil marks.

#include "pencilmark/solve.hpp"

#include "marks/box_workers.hpp"
#include "runtime/tasks.hpp"
#include "search/ascending.hpp"
#include "search/forking.hpp"
#include "search/search.hpp"

namespace pencilmark {
namespace {

/// Long enough to keep the lanes full, and short enough to stay in the cache.
constexpr std::size_t kBlock = 2048;

Candidates marked(const Puzzle& puzzle, const Options& options) {
  return boxes::pencil_marks(puzzle, options.stats != nullptr ? &options.stats->box_tasks : nullptr);
}
Candidates marked(const Candidates& candidates, const Options& /*options*/) { return candidates; }

/// Repeated givens leave no solution, so only then are they looked for.
Status without_solution(const Puzzle& puzzle) {
  return core::clashes(puzzle).empty() ? Status::unsolvable : Status::invalid;
}
Status without_solution(const Candidates& /*candidates*/) { return Status::unsolvable; }

template <typename Start>
Status status_of(const Start& start, std::uint64_t count, bool timed_out = false) {
  if (count == 0 && (!timed_out || without_solution(start) == Status::invalid))
    return without_solution(start);
  if (timed_out) return Status::timeout;
  return count == 1 ? Status::unique : Status::multiple;
}

/// A count's limit, and how far the search must go to tell one solution from several as well.
struct Limit {
  explicit Limit(std::uint64_t asked)
      : reported(asked == 0 ? search::kNoLimit : asked), searched(std::max<std::uint64_t>(reported, 2)) {}

  template <typename Start>
  Count count_of(const Start& start, std::uint64_t count, bool timed_out = false) const {
    const Status status = status_of(start, count, timed_out);
    return {status, std::min(count, reported), count < reported && status != Status::timeout};
  }

  std::uint64_t reported;
  std::uint64_t searched;
};

Solution smallest_of(const Candidates& start, const std::optional<Puzzle>& tried, const Puzzle& witness,
                     const core::Deadline& deadline, const Options& options) {
  const std::optional<Puzzle> grid = tried ? tried : search::smallest(start, witness, deadline, options);
  return grid ? Solution{Status::multiple, *grid} : Solution{Status::timeout, {}};
}

template <typename Start>
Solution solve_from(const Start& start, const Candidates& candidates, const Options& options) {
  const core::Deadline deadline(options.time_limit);
  const search::Finding found = search::find_forking(candidates, 2, deadline, options);
  const Status status = status_of(start, found.count, found.timed_out);
  if (status != Status::multiple) return {status, status == Status::unique ? found.solution : Puzzle()};
  return smallest_of(candidates, search::try_smallest({&candidates, 1}, options)[0], found.solution, deadline,
                     options);
}

template <typename Start>
Count count_from(const Start& start, const Candidates& candidates, Limit limit, const Options& options) {
  const search::Finding found =
      search::find_forking(candidates, limit.searched, core::Deadline(options.time_limit), options);
  return limit.count_of(start, found.count, found.timed_out);
}

template <typename Start>
void solve_block(std::span<const Start> starts, std::span<Solution> solutions, const Options& options) {
  std::vector<std::size_t> several;
  std::vector<Candidates> again;
  search::in_lanes(
      starts, 2, options,
      [&](std::size_t i, const kernel::Answer& answer) {
        solutions[i].status = status_of(starts[i], answer.count);
        if (answer.count > 0) solutions[i].grid = std::bit_cast<Puzzle>(answer.solution);
        if (answer.count < 2) return;
        several.push_back(i);
        again.push_back(search::candidates_of(starts[i]));
      },
      [&](std::size_t i) {
        solutions[i] = solve_from(starts[i], search::candidates_of(starts[i]), options);
      });
  const std::vector<std::optional<Puzzle>> tried = search::try_smallest(again, options);
  for (std::size_t i = 0; i < several.size(); ++i) {
    Solution& solution = solutions[several[i]];
    solution = smallest_of(again[i], tried[i], solution.grid, core::Deadline(options.time_limit), options);
  }
}

template <typename Start>
void count_block(std::span<const Start> starts, std::span<Count> counts, Limit limit,
                 const Options& options) {
  search::in_lanes(
      starts, limit.searched, options,
      [&](std::size_t i, const kernel::Answer& answer) {
        counts[i] = limit.count_of(starts[i], answer.count);
      },
      [&](std::size_t i) {
        counts[i] = count_from(starts[i], search::candidates_of(starts[i]), limit, options);
      });
}

template <typename Work>
auto with_threads(const Options& options, Work work) {
  decltype(work()) result;
  runtime::with_threads(options.threads, [&] { result = work(); });
  return result;
}

template <typename Out, typename Start, typename Block>
std::vector<Out> in_blocks(std::span<const Start> starts, const Options& options, Block block) {
  // Filling from a temporary makes GCC 12 rebuild it for each element, and wait on its own stores.
  static constexpr Out kUnset{};
  std::vector<Out> results(starts.size(), kUnset);
  const auto run = [&](std::size_t index) {
    const std::size_t first = index * kBlock;
    const std::size_t size = std::min(kBlock, starts.size() - first);
    block(starts.subspan(first, size), std::span(results).subspan(first, size));
  };
  const std::size_t blocks = (starts.size() + kBlock - 1) / kBlock;
  if (blocks > 0) runtime::with_threads(options.threads, [&] { runtime::parallel_for(blocks, run); });
  return results;
}

template <typename Start>
std::vector<Solution> solve_each(std::span<const Start> starts, const Options& options) {
  if (starts.size() == 1) return {solve(starts[0], options)};
  return in_blocks<Solution>(starts, options, [&](auto in, auto out) { solve_block(in, out, options); });
}

template <typename Start>
std::vector<Count> count_each(std::span<const Start> starts, std::uint64_t limit, const Options& options) {
  if (starts.size() == 1) return {count(starts[0], limit, options)};
  return in_blocks<Count>(starts, options,
                          [&](auto in, auto out) { count_block(in, out, Limit(limit), options); });
}

template <typename Start>
Count enumerate_from(const Start& start, const SolutionVisitor& visit, const Options& options) {
  const core::Deadline deadline(options.time_limit);
  const Candidates candidates = with_threads(options, [&] { return marked(start, options); });
  const search::Finding found =
      with_threads(options, [&] { return search::find_forking(candidates, 2, deadline, options); });
  Count result{status_of(start, found.count, found.timed_out), 0, true};
  const SolutionVisitor counted = [&](const Puzzle& solution) {
    ++result.solutions;
    return result.complete = visit(solution);
  };
  if (result.status == Status::unique) counted(found.solution);
  if (result.status == Status::multiple && !search::visit_ascending(candidates, counted, deadline, options)) {
    result.status = Status::timeout;
  }
  if (result.status == Status::timeout) result.complete = false;
  return result;
}

}  // namespace

std::string_view to_string(Status status) {
  constexpr std::array<std::string_view, 5> kNames = {"unique", "multiple", "unsolvable", "invalid",
                                                      "timeout"};
  return kNames.at(static_cast<std::size_t>(status));
}

Candidates marks(const Puzzle& puzzle, const Options& options) {
  return with_threads(options, [&] { return marked(puzzle, options); });
}

Solution solve(const Puzzle& puzzle, const Options& options) {
  return with_threads(options, [&] { return solve_from(puzzle, marked(puzzle, options), options); });
}

Solution solve(const Candidates& candidates, const Options& options) {
  return with_threads(options, [&] { return solve_from(candidates, candidates, options); });
}

std::vector<Solution> solve(std::span<const Puzzle> puzzles, const Options& options) {
  return solve_each(puzzles, options);
}

std::vector<Solution> solve(std::span<const Candidates> puzzles, const Options& options) {
  return solve_each(puzzles, options);
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Options& options) {
  return with_threads(options,
                      [&] { return count_from(puzzle, marked(puzzle, options), Limit(limit), options); });
}

Count count(const Candidates& candidates, std::uint64_t limit, const Options& options) {
  return with_threads(options, [&] { return count_from(candidates, candidates, Limit(limit), options); });
}

std::vector<Count> count(std::span<const Puzzle> puzzles, std::uint64_t limit, const Options& options) {
  return count_each(puzzles, limit, options);
}

std::vector<Count> count(std::span<const Candidates> puzzles, std::uint64_t limit, const Options& options) {
  return count_each(puzzles, limit, options);
}

Count enumerate(const Puzzle& puzzle, const SolutionVisitor& visit, const Options& options) {
  return enumerate_from(puzzle, visit, options);
}

Count enumerate(const Candidates& candidates, const SolutionVisitor& visit, const Options& options) {
  return enumerate_from(candidates, visit, options);
}

}  // namespace pencilmark
