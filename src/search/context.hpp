// The bridge from the library's types to the kernel's plain data.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include "core/deadline.hpp"
#include "kernel/kernel.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark::search {

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

/// What a search found. Which solution it holds, of several, depends on the kernel and on timing.
struct Finding {
  std::uint64_t count = 0;
  bool timed_out = false;
  Puzzle solution;
};

/// Runs a job on the calling thread with the options' kernel, and adds its work to their stats.
kernel::Work run_kernel(const kernel::Job& job, const Options& options);

inline void set_starts(kernel::Job& job, std::span<const Puzzle> starts) {
  job.digits = reinterpret_cast<const std::uint8_t*>(starts.data());
  job.size = starts.size();
}

inline void set_starts(kernel::Job& job, std::span<const Candidates> starts) {
  job.candidates = reinterpret_cast<const std::uint16_t*>(starts.data());
  job.size = starts.size();
}

/// A job for the starts, with placement branching and no supervisor.
template <typename Start>
kernel::Job make_job(std::span<const Start> starts, kernel::Answer* answers, std::uint64_t limit,
                     std::uint32_t patience) {
  kernel::Job job{};
  set_starts(job, starts);
  job.answers = answers;
  job.limit = limit;
  job.patience = patience;
  return job;
}

inline Puzzle solution_of(const kernel::Answer& answer) {
  return answer.count == 0 ? Puzzle() : std::bit_cast<Puzzle>(answer.solution);
}

}  // namespace pencilmark::search
