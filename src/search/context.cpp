#include "search/context.hpp"

#include <memory>

#include "kernel/dispatch.hpp"
#include "search/budgets.hpp"

namespace pencilmark {

struct KernelAccess {
  static const kernel::Backend& backend(Kernel chosen) { return kernel::backends()[chosen.rank_]; }
};

std::string_view Kernel::name() const { return KernelAccess::backend(*this).name; }

std::vector<Kernel> Kernel::available() {
  std::vector<Kernel> kernels(kernel::backends().size());
  for (std::size_t rank = 0; rank < kernels.size(); ++rank) kernels[rank].rank_ = static_cast<int>(rank);
  return kernels;
}

Result<Kernel> Kernel::named(std::string_view name) {
  std::string message = kernel::is_left_out(name) ? "this build lacks that kernel; it has"
                                                  : "this CPU has no such kernel; it can run";
  for (const Kernel candidate : available()) {
    if (candidate.name() == name) return candidate;
    message.append(" ").append(candidate.name());
  }
  return Error{message};
}

namespace search {
namespace {

/// A kernel run never waits for a task, so a thread is in one at a time and needs one Scratch.
kernel::Scratch& scratch() {
  thread_local const std::unique_ptr<kernel::Scratch> own(new kernel::Scratch);
  return *own;
}

kernel::Work tallied(kernel::Work work, const Options& options) {
  if (options.stats != nullptr) {
    options.stats->rounds.fetch_add(work.rounds, std::memory_order_relaxed);
    options.stats->branches.fetch_add(work.branches, std::memory_order_relaxed);
  }
  return work;
}

}  // namespace

kernel::BandResult run_kernel(const kernel::BandJob& job, const Options& options) {
  const kernel::BandResult result = KernelAccess::backend(options.kernel).bands(job);
  tallied(result.work, options);
  return result;
}

kernel::Work run_kernel(const kernel::LaneJob& job, const Options& options) {
  return tallied(KernelAccess::backend(options.kernel).lanes(job, scratch()), options);
}

kernel::Work run_kernel(const kernel::PlaneJob& job, const Options& options) {
  return tallied(KernelAccess::backend(options.kernel).planes(job, scratch()), options);
}

kernel::Work run_bands_or_lanes(kernel::LaneJob job, const Options& options) {
  // Row-major branching cannot spread over the lanes, so there is nothing to gain by starting it again there.
  const bool final = job.branching == kernel::Branching::row_major;
  const std::uint32_t most_branches = final           ? job.patience
                                      : job.size == 1 ? budget::kBandBranches
                                                      : budget::kSharedBandBranches;
  for (const bool few = job.size <= budget::kMostBandStarts; few && job.size > 0; --job.size) {
    const kernel::BandResult result =
        run_kernel(kernel::BandJob{job.digits, job.candidates, job.solutions, job.limit, most_branches,
                                   job.branching, nullptr},
                   options);
    if (result.gave_up && !final) break;
    *job.answers++ = {result.count, 0, result.gave_up};
    if (job.digits != nullptr) job.digits += kCellCount;
    if (job.candidates != nullptr) job.candidates += kCellCount;
    if (job.solutions != nullptr) job.solutions += job.stride;
  }
  return job.size == 0 ? kernel::Work{} : run_kernel(job, options);
}

const kernel::Backend& backend_of(Kernel chosen) { return KernelAccess::backend(chosen); }

std::size_t plane_width(const Options& options) { return KernelAccess::backend(options.kernel).width; }

}  // namespace search
}  // namespace pencilmark
