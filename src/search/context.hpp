// The bridge from the library's types to the kernel's plain data.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "core/deadline.hpp"
#include "kernel/dispatch.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark::search {

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

/// For work on a puzzle that starts now.
inline core::Deadline deadline_for(const Options& options) {
  return core::Deadline(options.time_limit, options.control);
}

/// What a search found. Which solution it holds, of several, depends on the kernel and on timing.
struct Finding {
  std::uint64_t count = 0;
  bool timed_out = false;
  Puzzle solution;
};

/// Runs a job on the calling thread with the options' kernel, and adds its work to their stats.
kernel::BandResult run_kernel(const kernel::BandJob& job, const Options& options);
kernel::Work run_kernel(const kernel::LaneJob& job, const Options& options);
kernel::Work run_kernel(const kernel::PlaneJob& job, const Options& options);

/// Does a job that has no supervisor and keeps one solution of each start. Starts that are too few to fill
/// the lanes go through the band kernel, until one proves long. Returns the lane kernel's part of the work.
kernel::Work run_bands_or_lanes(kernel::LaneJob job, const Options& options);

/// The lanes of the options' plane kernel.
std::size_t plane_width(const Options& options);

const kernel::Backend& backend_of(Kernel chosen);

/// Where a kernel puts solutions: the same member of each of some records, or nowhere.
struct Grids {
  std::uint8_t* first = nullptr;
  std::size_t stride = 0;

  Grids() = default;
  explicit Grids(Puzzle* puzzles) : first(reinterpret_cast<std::uint8_t*>(puzzles)), stride(sizeof(Puzzle)) {}
  template <typename Record>
  Grids(std::span<Record> records, Puzzle Record::*member)
      : Grids(records.empty() ? nullptr : &(records[0].*member)) {
    stride = sizeof(Record);
  }

  /// From record `index` on.
  Grids from(std::size_t index) const {
    Grids later = *this;
    if (first != nullptr) later.first += index * stride;
    return later;
  }
};

/// What to find out about each start of a job.
struct Question {
  std::uint64_t limit;
  std::uint32_t patience;
  kernel::Answer* answers;
  Grids solutions{};
};

template <typename Job>
Job make_job(const Puzzle* digits, std::size_t size, const Question& question) {
  Job job{};
  static_cast<kernel::Job&>(job) = {reinterpret_cast<const std::uint8_t*>(digits),
                                    size,
                                    question.answers,
                                    question.solutions.first,
                                    question.solutions.stride,
                                    question.limit,
                                    question.patience};
  return job;
}

/// A job for the band kernel, with placement branching and no heir. `solution` may be null.
template <typename Start>
kernel::BandJob band_job(const Start& start, std::uint64_t limit, std::uint32_t most_branches,
                         Puzzle* solution) {
  kernel::BandJob job{
      nullptr, nullptr, Grids(solution).first, limit, most_branches, kernel::Branching::placements, nullptr};
  if constexpr (std::is_same_v<Start, Puzzle>) {
    job.digits = reinterpret_cast<const std::uint8_t*>(&start);
  } else {
    job.candidates = reinterpret_cast<const std::uint16_t*>(start.sets().data());
  }
  return job;
}

/// A job for the lane kernel, with placement branching and no supervisor.
inline kernel::LaneJob lane_job(std::span<const Puzzle> starts, const Question& question) {
  return make_job<kernel::LaneJob>(starts.data(), starts.size(), question);
}

inline kernel::LaneJob lane_job(std::span<const Candidates> starts, const Question& question) {
  auto job = make_job<kernel::LaneJob>(nullptr, starts.size(), question);
  job.candidates = reinterpret_cast<const std::uint16_t*>(starts.data());
  return job;
}

}  // namespace pencilmark::search
