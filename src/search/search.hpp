// Many independent questions at once, one in each lane, on the calling thread. A question that outlasts its
// budget is asked again through find_forking.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/givens.hpp"
#include "search/context.hpp"

namespace pencilmark::search {

inline Candidates candidates_of(const Puzzle& start) { return core::as_candidates(start); }
inline Candidates candidates_of(const Candidates& start) { return start; }

/// Counts each start's solutions up to `limit`, which is at least 1. The time limit applies to each.
std::vector<Finding> find(std::span<const Puzzle> starts, std::uint64_t limit, const Options& options);
std::vector<Finding> find(std::span<const Candidates> starts, std::uint64_t limit, const Options& options);

/// For `find`, without the copies: `receive(index, answer)` is called for each start that the lanes
/// settled, and `straggler(index)` for each that they did not.
template <typename Start, typename Receive, typename Straggler>
void in_lanes(std::span<const Start> starts, std::uint64_t limit, const Options& options, Receive receive,
              Straggler straggler) {
  // A search with this many solutions is worth forking, and must be watched if there is a time limit.
  const std::uint64_t lane_limit = std::min<std::uint64_t>(limit, options.time_limit ? 1 << 10 : 1 << 17);
  constexpr std::uint32_t kPatience = 1024;
  const auto answers = std::make_unique_for_overwrite<kernel::Answer[]>(starts.size());
  run_kernel(make_job(starts, answers.get(), lane_limit, kPatience), options);
  if (options.stats != nullptr) options.stats->search_tasks.fetch_add(1, std::memory_order_relaxed);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const kernel::Answer& answer = answers[i];
    if (answer.gave_up || (answer.count == lane_limit && lane_limit < limit)) {
      straggler(i);
    } else {
      receive(i, answer);
    }
  }
}

}  // namespace pencilmark::search
