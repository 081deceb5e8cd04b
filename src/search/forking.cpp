// One puzzle over many threads. Each task runs a kernel on some open nodes, and is polled every few dozen
// microseconds. While a thread has nothing to do, a polled task gives its shallowest nodes to a new task. A
// puzzle that ends before the first poll never forks. A search starts on the lane kernel, and a count that
// proves long moves to the plane kernel.
//
// Two guards bound the cost of a grid that defeats the branching rule. A search that runs out of patience
// with fewer than two solutions is abandoned, and the learner takes turns with it. Later in a count, a task
// that finds nothing for much longer surrenders its open nodes, and goes on with those that the learner can
// solve.

#include "search/forking.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>
#include <vector>

#include "core/givens.hpp"
#include "runtime/tasks.hpp"
#include "search/learner.hpp"
#include "search/placements.hpp"

namespace pencilmark::search {
namespace {

/// The state that the tasks of one search share.
struct Shared {
  const Candidates& start;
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

// The two kernels, as a task sees them: `Start` is what it holds, and `Node` what the kernel gives back.
// A hull has every solution of some starts.
struct OnLanes {
  using Start = Candidates;
  using Node = kernel::CellNode;

  static kernel::LaneJob job(std::span<const Start> starts, const Question& question) {
    return lane_job(starts, question);
  }
  static Start start_of(const Node& node) { return candidates_of(node); }
  static Candidates hull(std::span<const Start> starts) {
    std::array<DigitSet, kCellCount> sets{};
    for (const Candidates& start : starts)
      std::ranges::transform(sets, start.sets(), sets.begin(), std::bit_or());
    return Candidates(sets);
  }
};

struct OnPlanes {
  using Start = kernel::PlacementNode;
  using Node = kernel::PlacementNode;

  /// A solution is in hand before a search comes here, so none is asked for.
  static kernel::PlaneJob job(std::span<const Start> starts, Question question) {
    question.solutions = {};
    auto job = make_job<kernel::PlaneJob>(nullptr, starts.size(), question);
    job.nodes = starts.data();
    return job;
  }
  static Start start_of(const Node& node) { return node; }
  static Candidates hull(std::span<const Start> starts) {
    Node all{};
    for (const Node& start : starts) std::ranges::transform(all.bits, start.bits, all.bits, std::bit_or());
    return candidates_of(all);
  }
};

template <typename On>
class SearchTask final : public runtime::Task {
 public:
  using Start = typename On::Start;
  using Node = typename On::Node;
  static constexpr bool kOnLanes = std::is_same_v<On, OnLanes>;

  SearchTask(Shared& shared, std::vector<Start> starts) : shared_(shared), starts_(std::move(starts)) {}

  void run() override {
    // A task too short to be polled must still notice the time.
    if (shared_.deadline.passed()) shared_.cancel(shared_.timed_out);
    if (Stats* stats = shared_.options.stats) stats->search_tasks.fetch_add(1, std::memory_order_relaxed);
    while (!starts_.empty() && !shared_.cancelled) {
      explore();
      if constexpr (kOnLanes) {
        if (moving_) return move_to_planes();
      }
      starts_.clear();
      keep_fertile(std::exchange(surrendered_, {}));
    }
    --shared_.tasks;
  }

 private:
  void explore() {
    const kernel::Supervisor<Node> supervisor{
        this,
        [](void* self, std::uint64_t solutions, std::uint64_t branches) {
          auto& task = *static_cast<SearchTask*>(self);
          return task.order_ = task.poll(solutions, branches);
        },
        [](void* self, const Node* const* nodes, std::size_t size) {
          static_cast<SearchTask*>(self)->take({nodes, size});
        }};
    kernel::Answer answer{};
    Puzzle solution;
    const std::uint64_t wanted = shared_.limit - std::min<std::uint64_t>(shared_.count, shared_.limit - 1);
    auto job = On::job(starts_, {wanted, UINT32_MAX, &answer, Grids(&solution)});
    job.supervisor = &supervisor;
    solutions_ = branches_ = last_fruitful_ = 0;
    const kernel::Work work = run_kernel(job, shared_.options);
    publish(answer.count, work.branches);
    if (kOnLanes && answer.count > 0 && !shared_.solution_claimed.exchange(true)) shared_.solution = solution;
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
    shared_.deadline.report(std::min<std::uint64_t>(shared_.count, shared_.limit));
    if (shared_.deadline.passed()) shared_.cancel(shared_.timed_out);
    if (!shared_.known_multiple && shared_.count < 2 && shared_.branches >= shared_.patience) {
      shared_.cancel(shared_.abandoned);
    }
    if (shared_.cancelled) return kernel::Order::stop;
    moving_ = kOnLanes && suits_planes();
    if (moving_ || branches - last_fruitful_ >= budget::kBarrenPatiences * shared_.patience)
      return kernel::Order::surrender;
    // One task more than there are threads, so that a thread that finishes finds the next one waiting.
    const int threads = runtime::concurrency();
    return threads > 1 && shared_.tasks <= threads ? kernel::Order::share : kernel::Order::carry_on;
  }

  bool suits_planes() {
    const std::uint64_t count = shared_.count;
    if (count < budget::kLongCount || count + budget::kLongCount > shared_.limit) return false;
    if (!only_givens_) only_givens_ = core::follows_from_givens(shared_.start);
    return *only_givens_;
  }

  void move_to_planes() {
    std::vector<kernel::PlacementNode> nodes(surrendered_.size());
    std::ranges::transform(surrendered_, nodes.begin(), placements_of);
    SearchTask<OnPlanes>(shared_, std::move(nodes)).run();
  }

  void take(std::span<const Node* const> nodes) {
    std::vector<Start> given;
    std::vector<Start>& into = order_ == kernel::Order::surrender ? surrendered_ : given;
    for (const Node* node : nodes) into.push_back(On::start_of(*node));
    if (given.empty()) return;
    ++shared_.tasks;
    shared_.forks->fork(std::make_unique<SearchTask>(shared_, std::move(given)));
  }

  /// Adds the nodes that may have a solution to the starts. Neighbours tend to be barren for one reason, so
  /// the learner is first asked about all of them at once.
  void keep_fertile(std::span<const Start> nodes) {
    if (nodes.empty() || shared_.cancelled) return;
    const Finding found = learn(On::hull(nodes), 1, shared_.deadline, shared_.options);
    if (shared_.deadline.passed()) shared_.cancel(shared_.timed_out);
    if (found.count == 0) return;
    if (nodes.size() == 1) return starts_.push_back(nodes[0]);
    keep_fertile(nodes.first(nodes.size() / 2));
    keep_fertile(nodes.subspan(nodes.size() / 2));
  }

  Shared& shared_;
  std::vector<Start> starts_;
  std::vector<Start> surrendered_;
  kernel::Order order_ = kernel::Order::carry_on;
  /// Whether the puzzle can be written as placements, once that matters; and whether it is about to be.
  std::optional<bool> only_givens_;
  bool moving_ = false;
  // The present kernel run's totals, as last published.
  std::uint64_t solutions_ = 0;
  std::uint64_t branches_ = 0;
  std::uint64_t last_fruitful_ = 0;
};

Opening from_the_root(const Candidates& start) { return {{}, {start}}; }

/// Nothing when the search was abandoned.
std::optional<Finding> explore(Shared&& shared, Opening opening) {
  shared.count = opening.found.count;
  shared.solution_claimed = opening.found.count > 0;
  shared.solution = opening.found.solution;
  runtime::fork_join([&](runtime::Forks& forks) {
    shared.forks = &forks;
    SearchTask<OnLanes>(shared, std::move(opening.open)).run();
  });
  if (shared.count >= shared.limit) return Finding{shared.limit, false, shared.solution};
  if (shared.abandoned && !shared.timed_out) return std::nullopt;
  return Finding{shared.count, shared.timed_out, shared.solution};
}

/// Up to two solutions. Either method can be a hundred times as quick as the other, so they take ever longer
/// turns. The learner keeps what it has learnt, and the kernel starts again.
Finding take_turns(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
                   const Options& options) {
  Learner learner(start, deadline, options);
  for (std::uint64_t conflicts = budget::kFirstTurn;; conflicts *= budget::kTurnGrowth) {
    if (const auto found = learner.find(limit, conflicts)) return *found;
    const std::uint64_t patience = conflicts * budget::kBranchesPerConflict;
    if (const auto found = explore({start, limit, deadline, options, patience, false}, from_the_root(start)))
      return *found;
  }
}

}  // namespace

Candidates candidates_of(const kernel::CellNode& node) {
  Candidates candidates;
  std::memcpy(static_cast<void*>(&candidates), node.cells, sizeof candidates);
  return candidates;
}

Finding find_forking(const Candidates& start, std::uint64_t limit, const core::Deadline& deadline,
                     const Options& options, std::uint64_t patience) {
  return find_forking(start, from_the_root(start), limit, deadline, options, patience);
}

Finding find_forking(const Candidates& start, Opening opening, std::uint64_t limit,
                     const core::Deadline& deadline, const Options& options, std::uint64_t patience) {
  if (const auto found = explore({start, limit, deadline, options, patience, false}, std::move(opening)))
    return *found;
  const Finding decided = take_turns(start, std::min<std::uint64_t>(limit, 2), deadline, options);
  if (decided.count < 2 || limit == 2) return decided;
  return explore({start, limit, deadline, options, patience, true}, from_the_root(start)).value_or(decided);
}

}  // namespace pencilmark::search
