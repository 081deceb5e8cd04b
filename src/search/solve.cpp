// The public solving functions. A Batch of one puzzle, which is what the program reads, goes through the box
// workers and then the search. A call on one Puzzle starts on the band kernel, and allocates, times and
// schedules nothing unless that hands over. Many puzzles go through a kernel together.

#include "pencilmark/solve.hpp"

#include "core/records.hpp"
#include "marks/box_workers.hpp"
#include "pencilmark/listing.hpp"
#include "runtime/tasks.hpp"
#include "search/ascending.hpp"
#include "search/forking.hpp"
#include "search/many.hpp"
#include "search/search.hpp"
#include "search/single.hpp"

namespace pencilmark {
namespace {

Candidates marked(const Puzzle& puzzle, const Options& options) {
  return boxes::pencil_marks(puzzle, options.stats != nullptr ? &options.stats->box_tasks : nullptr);
}
Candidates marked(const Candidates& candidates, const Options& /*options*/) { return candidates; }

using search::deadline_for;
using search::status_of;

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

template <typename Work>
auto with_threads(const Options& options, Work work) {
  decltype(work()) result;
  runtime::with_threads(options.threads, [&] { result = work(); });
  return result;
}

/// Searches on the band kernel for as long as that is the quickest.
template <typename Start>
search::Opening open_search(const Start& start, std::uint64_t limit, bool keeps_solution,
                            const Options& options) {
  search::Opening opening;
  const kernel::Heir heir{&opening.open, [](void* self, const kernel::CellNode& node) {
                            auto& open = *static_cast<std::vector<Candidates>*>(self);
                            open.reserve(search::budget::kBandBranches + 1);
                            open.push_back(search::candidates_of(node));
                          }};
  kernel::BandJob job = search::band_job(start, limit, search::budget::kBandBranches,
                                         keeps_solution ? &opening.found.solution : nullptr);
  job.heir = &heir;
  opening.found.count = search::run_kernel(job, options).count;
  if constexpr (std::is_same_v<Start, Candidates>) {
    // Marks of their own can take thousands of branches, where the first few decide much. Those grids start
    // again, under the branching rule that the budgets were fitted to.
    if (!opening.open.empty() && !core::follows_from_givens(start)) opening = {{}, {start}};
  }
  // A search that goes on counts its first task then.
  if (options.stats != nullptr && opening.open.empty())
    options.stats->search_tasks.fetch_add(1, std::memory_order_relaxed);
  return opening;
}

search::Finding find_from(const Candidates& candidates, std::uint64_t limit, const core::Deadline& deadline,
                          const Options& options) {
  if (deadline.passed()) return {.timed_out = true, .solution = {}};
  search::Opening opening = open_search(candidates, limit, true, options);
  if (opening.open.empty()) return opening.found;
  return search::find_forking(candidates, std::move(opening), limit, deadline, options);
}

template <typename Start>
Solution solution_of(const Start& start, const Candidates& candidates, const search::Finding& found,
                     const core::Deadline& deadline, const Options& options) {
  const Status status = status_of(start, found.count, found.timed_out);
  if (status != Status::multiple) return {status, status == Status::unique ? found.solution : Puzzle()};
  return smallest_of(candidates, search::try_smallest({&candidates, 1}, options)[0], found.solution, deadline,
                     options);
}

/// For a puzzle that has outlasted its patience among others.
template <typename Start>
Solution solve_straggler(const Start& start, const Options& options) {
  const Candidates candidates = search::candidates_of(start);
  const core::Deadline deadline = deadline_for(options);
  return solution_of(start, candidates, search::find_forking(candidates, 2, deadline, options), deadline,
                     options);
}

template <typename Start>
Count count_straggler(const Start& start, Limit limit, const Options& options) {
  const search::Finding found =
      search::find_forking(search::candidates_of(start), limit.searched, deadline_for(options), options);
  return limit.count_of(start, found.count, found.timed_out);
}

/// Whether the call can do without a deadline for as long as the band kernel runs.
bool can_wait(const Options& options) {
  return (!options.time_limit || *options.time_limit >= search::budget::kLongestUnwatched) &&
         (options.control == nullptr || !options.control->stopped());
}

template <typename Start>
Solution solve_one(const Start& start, const Options& options) {
  if (!can_wait(options)) return search::solve_by(start, deadline_for(options), options);
  search::Opening opening = open_search(start, 2, true, options);
  if (!opening.open.empty()) {
    const core::Deadline deadline = deadline_for(options);
    const Candidates candidates = search::candidates_of(start);
    return with_threads(options, [&] {
      const search::Finding found =
          search::find_forking(candidates, std::move(opening), 2, deadline, options);
      return solution_of(start, candidates, found, deadline, options);
    });
  }
  if (opening.found.count < 2) return {status_of(start, opening.found.count), opening.found.solution};
  Solution smallest{Status::multiple, {}};
  kernel::BandJob job = search::band_job(start, 1, search::budget::kRowMajorPatience, &smallest.grid);
  job.branching = kernel::Branching::row_major;
  if (search::run_kernel(job, options).count > 0) return smallest;
  return smallest_of(search::candidates_of(start), {}, opening.found.solution, deadline_for(options),
                     options);
}

template <typename Start>
Count count_one(const Start& start, std::uint64_t asked, const Options& options) {
  if (!can_wait(options)) return search::count_by(start, asked, deadline_for(options), options);
  const Limit limit(asked);
  search::Opening opening = open_search(start, limit.searched, false, options);
  if (opening.open.empty()) return limit.count_of(start, opening.found.count);
  const search::Finding found = with_threads(options, [&] {
    return search::find_forking(search::candidates_of(start), std::move(opening), limit.searched,
                                deadline_for(options), options);
  });
  return limit.count_of(start, found.count, found.timed_out);
}

/// Completes the solutions, given the kernel's answers and the grids that it found.
template <typename Start>
void finish_solving(std::span<const Start> starts, const kernel::Answer* answers,
                    std::span<Solution> solutions, const Options& options) {
  std::vector<std::size_t> several;
  std::vector<Candidates> again;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (answers[i].gave_up) {
      solutions[i] = solve_straggler(starts[i], options);
      continue;
    }
    solutions[i].status = status_of(starts[i], answers[i].count);
    if (answers[i].count < 2) continue;
    several.push_back(i);
    again.push_back(search::candidates_of(starts[i]));
  }
  const std::vector<std::optional<Puzzle>> tried = search::try_smallest(again, options);
  for (std::size_t i = 0; i < several.size(); ++i) {
    Solution& solution = solutions[several[i]];
    solution = smallest_of(again[i], tried[i], solution.grid, deadline_for(options), options);
  }
}

template <typename Out>
std::vector<Out> unset(std::size_t size) {
  // Filling from a temporary makes GCC 12 rebuild it for each element, and wait on its own stores.
  static constexpr Out kUnset{};
  return std::vector<Out>(size, kUnset);
}

template <typename Start>
Count enumerate_from(const Start& start, const SolutionVisitor& visit, const Options& options) {
  const core::Deadline deadline = deadline_for(options);
  const Candidates candidates = with_threads(options, [&] { return marked(start, options); });
  const search::Finding found =
      with_threads(options, [&] { return find_from(candidates, 2, deadline, options); });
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
  constexpr std::array<std::string_view, 6> kNames = {"unique",  "multiple", "unsolvable",
                                                      "invalid", "timeout",  "unchecked"};
  return kNames.at(static_cast<std::size_t>(status));
}

Candidates marks(const Puzzle& puzzle, const Options& options) {
  return with_threads(options, [&] { return marked(puzzle, options); });
}

namespace search {

template <typename Start>
Solution solve_by(const Start& start, const core::Deadline& deadline, const Options& options) {
  return with_threads(options, [&] {
    const Candidates candidates = marked(start, options);
    return solution_of(start, candidates, find_from(candidates, 2, deadline, options), deadline, options);
  });
}
template Solution solve_by(const Puzzle&, const core::Deadline&, const Options&);
template Solution solve_by(const Candidates&, const core::Deadline&, const Options&);

template <typename Start>
Count count_by(const Start& start, std::uint64_t limit, const core::Deadline& deadline,
               const Options& options) {
  const Limit asked(limit);
  const Finding found = with_threads(
      options, [&] { return find_from(marked(start, options), asked.searched, deadline, options); });
  return asked.count_of(start, found.count, found.timed_out);
}
template Count count_by(const Puzzle&, std::uint64_t, const core::Deadline&, const Options&);
template Count count_by(const Candidates&, std::uint64_t, const core::Deadline&, const Options&);

template <typename Start>
std::vector<Solution> solve_each(std::span<const Start> starts, const Options& options, core::Meter& meter) {
  if (starts.size() == 1) return {meter.counting(solve_by(starts[0], deadline_for(options), options))};
  std::vector<Solution> solutions = unset<Solution>(starts.size());
  if (starts.empty()) return solutions;
  const auto finish = [&](std::size_t first, std::span<const kernel::Answer> answers) {
    finish_solving(starts.subspan(first, answers.size()), answers.data(), std::span(solutions).subspan(first),
                   options);
    meter.add(answers.size());
  };
  const Grids grids{std::span(solutions), &Solution::grid};
  runtime::with_threads(options.threads, [&] { in_bulk(starts, 2, grids, options, finish); });
  return solutions;
}

template <typename Start>
std::vector<Count> count_each(std::span<const Start> starts, std::uint64_t asked, const Options& options,
                              core::Meter& meter) {
  if (starts.size() == 1) return {meter.counting(count_by(starts[0], asked, deadline_for(options), options))};
  if (starts.empty()) return {};
  const Limit limit(asked);
  std::vector<Count> counts = unset<Count>(starts.size());
  const auto finish = [&](std::size_t i, std::span<const kernel::Answer> answers) {
    for (const kernel::Answer& answer : answers) {
      counts[i] = answer.gave_up ? count_straggler(starts[i], limit, options)
                                 : limit.count_of(starts[i], answer.count);
      ++i;
    }
    meter.add(answers.size());
  };
  runtime::with_threads(options.threads, [&] { in_bulk(starts, limit.searched, {}, options, finish); });
  return counts;
}

/// Solving together gets no time, so that a puzzle that needs a search of its own has all of its limit.
template <typename Start>
std::vector<Listing> list_each(std::span<const Start> starts, std::uint64_t limit, const Options& options,
                               core::Meter& meter) {
  Options at_once = options;
  at_once.time_limit.emplace(0);
  core::Meter unwatched(nullptr, 0);
  const std::vector<Solution> firsts = solve_each(starts, at_once, unwatched);
  const bool few = limit > 0 && limit <= budget::kMostListedTogether;
  std::vector<Candidates> several;
  for (std::size_t i = 0; few && i < starts.size(); ++i) {
    if (firsts[i].status == Status::multiple) several.push_back(candidates_of(starts[i]));
  }
  std::vector<Puzzle> grids(several.size() * limit);
  const std::vector<kernel::Answer> answers = try_ascending(several, limit, grids, options);
  std::vector<Listing> listings(starts.size());
  for (std::size_t i = 0, next = 0; i < starts.size(); ++i, meter.add(1)) {
    auto& [status, solutions] = listings[i];
    status = firsts[i].status;
    if (status == Status::unique) solutions = {firsts[i].grid};
    if (status != Status::multiple && status != Status::timeout) continue;
    if (few && status == Status::multiple && !answers[next++].gave_up) {
      const auto found = std::span(grids).subspan((next - 1) * limit, answers[next - 1].count);
      solutions.assign(found.begin(), found.end());
      continue;
    }
    const auto keep = [&found = solutions, limit](const Puzzle& solution) {
      found.push_back(solution);
      return found.size() != limit;
    };
    status = enumerate_from(starts[i], keep, options).status;
  }
  return listings;
}

template std::vector<Solution> solve_each(std::span<const Puzzle>, const Options&, core::Meter&);
template std::vector<Count> count_each(std::span<const Puzzle>, std::uint64_t, const Options&, core::Meter&);
template std::vector<Listing> list_each(std::span<const Puzzle>, std::uint64_t, const Options&, core::Meter&);
template std::vector<Solution> solve_each(std::span<const Candidates>, const Options&, core::Meter&);
template std::vector<Count> count_each(std::span<const Candidates>, std::uint64_t, const Options&,
                                       core::Meter&);
template std::vector<Listing> list_each(std::span<const Candidates>, std::uint64_t, const Options&,
                                        core::Meter&);

}  // namespace search

Solution solve(const Puzzle& puzzle, const Options& options) { return solve_one(puzzle, options); }

Solution solve(const Candidates& candidates, const Options& options) {
  return solve_one(candidates, options);
}

std::vector<Solution> solve(std::span<const Puzzle> puzzles, const Options& options) {
  core::Meter meter(options.control, puzzles.size());
  if (puzzles.size() == 1) return {meter.counting(solve(puzzles[0], options))};
  return search::solve_each(puzzles, options, meter);
}

std::vector<Solution> solve(std::span<const Candidates> puzzles, const Options& options) {
  core::Meter meter(options.control, puzzles.size());
  if (puzzles.size() == 1) return {meter.counting(solve(puzzles[0], options))};
  return search::solve_each(puzzles, options, meter);
}

Count count(const Puzzle& puzzle, std::uint64_t limit, const Options& options) {
  return count_one(puzzle, limit, options);
}

Count count(const Candidates& candidates, std::uint64_t limit, const Options& options) {
  return count_one(candidates, limit, options);
}

std::vector<Count> count(std::span<const Puzzle> puzzles, std::uint64_t limit, const Options& options) {
  core::Meter meter(options.control, puzzles.size());
  if (puzzles.size() == 1) return {meter.counting(count(puzzles[0], limit, options))};
  return search::count_each(puzzles, limit, options, meter);
}

std::vector<Count> count(std::span<const Candidates> puzzles, std::uint64_t limit, const Options& options) {
  core::Meter meter(options.control, puzzles.size());
  if (puzzles.size() == 1) return {meter.counting(count(puzzles[0], limit, options))};
  return search::count_each(puzzles, limit, options, meter);
}

Count enumerate(const Puzzle& puzzle, const SolutionVisitor& visit, const Options& options) {
  return enumerate_from(puzzle, visit, options);
}

Count enumerate(const Candidates& candidates, const SolutionVisitor& visit, const Options& options) {
  return enumerate_from(candidates, visit, options);
}

}  // namespace pencilmark
