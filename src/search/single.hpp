// One puzzle under a deadline that its caller made, so that all the work on it shares one time limit.
// A Start is a Puzzle or Candidates.
#pragma once

#include <optional>

#include "core/records.hpp"
#include "runtime/tasks.hpp"
#include "search/budgets.hpp"
#include "search/search.hpp"

namespace pencilmark::search {

template <typename Start>
Solution solve_by(const Start& start, const core::Deadline& deadline, const Options& options);

template <typename Start>
Count count_by(const Start& start, std::uint64_t limit, const core::Deadline& deadline,
               const Options& options);

/// Repeated givens leave no solution, so only then are they looked for.
template <typename Start>
Status status_of(const Start& start, std::uint64_t count, bool timed_out = false) {
  if constexpr (std::is_same_v<Start, Puzzle>) {
    if (count == 0 && core::has_clash(start)) return Status::invalid;
  }
  if (timed_out) return Status::timeout;
  return count == 0 ? Status::unsolvable : count == 1 ? Status::unique : Status::multiple;
}

/// The results of `work(start, status, options)`, done in parallel. The kernel first finds the statuses
/// together, and leaves unknown the few that would take a part of their puzzle's time worth counting.
template <typename Start, typename Work>
auto after_triage(std::span<const Start> starts, const Options& options, core::Meter& meter, Work work) {
  std::vector<std::optional<Status>> statuses(starts.size());
  const auto note = [&](std::size_t i, std::span<const kernel::Answer> answers) {
    for (const kernel::Answer& answer : answers) {
      if (!answer.gave_up) statuses[i] = status_of(starts[i], answer.count);
      ++i;
    }
  };
  Options inside = options;
  inside.threads = 0;
  std::vector<decltype(work(starts[0], statuses[0], inside))> results(starts.size());
  if (starts.empty()) return results;
  runtime::with_threads(options.threads, [&] {
    // One puzzle takes the path of the box workers.
    if (starts.size() > 1) in_bulk(starts, 2, {}, inside, note);
    const std::size_t share = (starts.size() + budget::kMostTasks - 1) / budget::kMostTasks;
    runtime::parallel_for((starts.size() + share - 1) / share, [&](std::size_t task) {
      for (std::size_t i = task * share; i < std::min(starts.size(), (task + 1) * share); ++i) {
        results[i] = meter.counting(work(starts[i], statuses[i], inside));
      }
    });
  });
  return results;
}

}  // namespace pencilmark::search
