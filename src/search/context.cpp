#include "search/context.hpp"

#include <memory>

#include "kernel/dispatch.hpp"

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
  std::string message = "this CPU has no such kernel; it can run";
  for (const Kernel candidate : available()) {
    if (candidate.name() == name) return candidate;
    message.append(" ").append(candidate.name());
  }
  return Error{message};
}

kernel::Work search::run_kernel(const kernel::Job& job, const Options& options) {
  // A kernel run never waits for a task, so a thread is in one at a time and can keep one set of stacks.
  thread_local const std::unique_ptr<kernel::Stacks> stacks(new kernel::Stacks);
  const kernel::Work work = KernelAccess::backend(options.kernel).run(job, *stacks);
  if (options.stats != nullptr) {
    options.stats->rounds.fetch_add(work.rounds, std::memory_order_relaxed);
    options.stats->branches.fetch_add(work.branches, std::memory_order_relaxed);
  }
  return work;
}

}  // namespace pencilmark
