// One puzzle over many threads. Each task runs the kernel on some open nodes, and is polled every few dozen
// rounds. While a thread has nothing to do, a polled task gives its shallowest nodes to a new task. A puzzle
// that ends before the first poll never forks.
//
// Two guards bound the cost of a grid that defeats the branching rule. A search that runs out of patience
// with fewer than two solutions is abandoned, and the learner decides the puzzle. Later in a count, a task
// that finds nothing for much longer surrenders its open nodes, and goes on with those that the learner can
// solve.

#include "search/forking.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>
#include <vector>

#include "runtime/tasks.hpp"
#include "search/learner.hpp"

namespace pencilmark::search {
namespace {

/// The state that the tasks of one search share.
struct Shared {
  const std::uint64_t limit;
  const core::Deadline& deadline;
  const Options& options;
  const std::uint64_t patience;
  /// Whether the learner has found two solutions, so that the search must not be abandoned.
  const bool known_multiple;
  runtime::Forks* forks = nullptr;
  std::atomic<std::uint64_t> count{0};
  std::atomic<std::uint64_t> branches{0};
  std::atomic<int> tasks{1};
  std::atomic<bool> cancelled{false};
  std::atomic<bool> timed_out{false};
  std::atomic<bool> abandoned{false};
  std::atomic<bool> solution_claimed{false};
  Puzzle solution{};

  void cancel(std::atomic<bool>& reason) { reason = cancelled = true; }
};

class SearchTask final : public runtime::Task {
 public:
  SearchTask(Shared& shared, std::vector<Candidates> starts) : shared_(shared), starts_(std::move(starts)) {}

  void run() override {
    // A task too short to be polled must still notice the time.
    if (shared_.deadline.passed()) shared_.cancel(shared_.timed_out);
    if (Stats* stats = shared_.options.stats) stats->search_tasks.fetch_add(1, std::memory_order_relaxed);
    while (!starts_.empty() && !shared_.cancelled) {
      explore();
      starts_ = std::exchange(surrendered_, {});
      std::erase_if(starts_, [&](const Candidates& start) { return shared_.cancelled || barren(start); });
    }
    --shared_.tasks;
  }

 private:
  void explore() {
    const kernel::Supervisor supervisor{this,
                                        [](void* self, std::uint64_t solutions, std::uint64_t branches) {
                                          auto& task = *static_cast<SearchTask*>(self);
                                          return task.order_ = task.poll(solutions, branches);
                                        },
                                        [](void* self, const kernel::Node* const* nodes, std::size_t size) {
                                          static_cast<SearchTask*>(self)->take({nodes, size});
                                        }};
    kernel::Answer answer{};
    kernel::Job job = make_job<Candidates>(starts_, &answer, shared_.limit, UINT32_MAX);
    job.supervisor = &supervisor;
    solutions_ = branches_ = last_fruitful_ = 0;
    const kernel::Work work = run_kernel(job, shared_.options);
    publish(answer.count, work.branches);
    if (answer.count > 0 && !shared_.solution_claimed.exchange(true)) shared_.solution = solution_of(answer);
  }

  void publish(std::uint64_t solutions, std::uint64_t branches) {
    if (solutions > solutions_) last_fruitful_ = branches;
    shared_.branches += branches - std::exchange(branches_, branches);
    if ((shared_.count += solutions - std::exchange(solutions_, solutions)) >= shared_.limit) {
      shared_.cancelled = true;
    }
  }

  kernel::Order poll(std::uint64_t solutions, std::uint64_t branches) {
    publish(solutions, branches);
    if (shared_.deadline.passed()) shared_.cancel(shared_.timed_out);
    if (!shared_.known_multiple && shared_.count < 2 && shared_.branches >= shared_.patience) {
      shared_.cancel(shared_.abandoned);
    }
    if (shared_.cancelled) return kernel::Order::stop;
    if (branches - last_fruitful_ >= 16 * shared_.patience) return kernel::Order::surrender;
    // One task more than there are threads, so that a thread that finishes finds the next one waiting.
    const int threads = runtime::concurrency();
    return threads > 1 && shared_.tasks <= threads ? kernel::Order::share : kernel::Order::carry_on;
  }

  void take(std::span<const kernel::Node* const> nodes) {
    std::vector<Candidates> given(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      std::memcpy(static_cast<void*>(&given[i]), nodes[i]->cells, sizeof(Candidates));
    }
    if (order_ == kernel::Order::surrender) {
      surrendered_.insert(surrendered_.end(), given.begin(), given.end());
    } else {
      ++shared_.tasks;
      shared_.forks->fork(std::make_unique<SearchTask>(shared_, std::move(given)));
    }
  }

  bool barren(const Candidates& start) {
    const Finding found = learn(start, 1, shared_.deadline, shared_.options);
    if (found.timed_out) shared_.cancel(shared_.timed_out);
    return found.count == 0;
  }

  Shared& shared_;
  std::vector<Candidates> starts_;
  std::vector<Candidates> surrendered_;
  kernel::Order order_ = kernel::Order::carry_on;
  // The present kernel run's totals, as last published.
  std::uint64_t solutions_ = 0;
  std::uint64_t branches_ = 0;
  std::uint64_t last_fruitful_ = 0;
};

/// Nothing when the search was abandoned.
std::optional<Finding> explore(const Candidates& start, Shared&& shared) {
  runtime::fork_join([&](runtime::Forks& forks) {
    shared.forks = &forks;
    SearchTask(shared, {start}).run();
  });
  if (shared.count >= shared.limit) return Finding{shared.limit, false, shared.solution};
  if (shared.abandoned && !shared.timed_out) return std::nullopt;
  return Finding{shared.count, shared.timed_out, shared.solution};
}

}  // namespace

Finding find_forking(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
                     const Options& options, std::uint64_t patience) {
  if (const auto found = explore(start, {limit, deadline, options, patience, false})) return *found;
  const Finding decided = learn(start, std::min<std::uint64_t>(limit, 2), deadline, options);
  if (decided.count < 2 || limit == 2) return decided;
  return explore(start, {limit, deadline, options, patience, true}).value_or(decided);
}

}  // namespace pencilmark::search
