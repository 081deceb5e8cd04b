// What the tasks of one search share.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "rules/search.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::variants {

class SharedSearch {
 public:
  explicit SharedSearch(const Query& asked) : query(asked) {}

  /// Runs `root` and all that it forks.
  Found run(runtime::Task& root) {
    if (const int threads = query.budget == kUnlimited ? runtime::concurrency() : 1; threads > 1) {
      runtime::fork_join([&](runtime::Forks& forks) {
        forks_ = &forks;
        most_tasks_ = threads + 1;
        root.run();
      });
    } else {
      root.run();
    }
    const std::uint64_t count = found();
    return {count, std::move(grids_), over_ && count < query.limit, std::move(tally_)};
  }

  bool over() const { return over_.load(std::memory_order_relaxed); }
  void give_up() { over_ = true; }
  /// Tells the caller that the search goes on, and how far a count has come.
  void report() const { query.deadline.report(query.kept == 0 ? found() : 0); }

  /// Counts a solution, and calls `make_grid` if it is to be kept or tallied.
  template <typename MakeGrid>
  void record(MakeGrid make_grid) {
    const std::uint64_t before = count_++;
    if (before + 1 >= query.limit) over_ = true;
    if (before >= (query.tallied ? query.limit : query.kept)) return;
    Grid grid = make_grid();
    const std::lock_guard guard(lock_);
    if (query.tallied) tally_.resize(grid.size());
    for (std::size_t cell = 0; cell < tally_.size(); ++cell) ++tally_[cell][grid[cell] - 1];
    if (before < query.kept) grids_.push_back(std::move(grid));
  }

  bool wants_task() const { return tasks_ < most_tasks_ && !over(); }
  void fork(std::unique_ptr<runtime::Task> task) {
    ++tasks_;
    if (query.stats != nullptr) ++query.stats->search_tasks;
    forks_->fork(std::move(task));
  }
  /// Each task calls this as it ends.
  void retire() { --tasks_; }
  void add_branches(std::uint64_t branches) const {
    if (query.stats != nullptr) query.stats->branches += branches;
  }

  const Query& query;

 private:
  std::uint64_t found() const { return std::min<std::uint64_t>(count_, query.limit); }

  runtime::Forks* forks_ = nullptr;
  int most_tasks_ = 0;
  std::atomic<int> tasks_{1};
  std::atomic<bool> over_{false};
  /// On a cache line of its own, because a long count writes it all the time.
  alignas(64) std::atomic<std::uint64_t> count_{0};
  std::mutex lock_;
  std::vector<Grid> grids_;
  Tally tally_;
};

}  // namespace pencilmark::variants
