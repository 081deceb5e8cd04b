// Every use of oneTBB. An exception thrown by a task cancels the others and reaches the caller.
// While a function here waits, its thread runs only that function's own tasks, so calls nest safely, even
// beside a pipeline stage that blocks.
#pragma once

#include <cstddef>
#include <memory>

#include "runtime/function_ref.hpp"

namespace pencilmark::runtime {

/// The threads that tasks started from here may use.
int concurrency();

/// Runs `work` with at most `threads` threads, or with the caller's when that is 0.
void with_threads(int threads, FunctionRef<void()> work);

/// For a program's `main` alone: raises oneTBB's process-wide limit so that there are exactly `threads`.
void with_process_threads(int threads, FunctionRef<void()> work);

/// Runs `work(0)` to `work(size - 1)`, each as a task of its own.
void parallel_for(std::size_t size, FunctionRef<void(std::size_t)> work);

class Task {
 public:
  virtual ~Task() = default;
  virtual void run() = 0;
};

class Forks {
 public:
  /// May be called from any task of the same fork_join. Never runs the task inline.
  virtual void fork(std::unique_ptr<Task> task) = 0;

 protected:
  ~Forks() = default;
};

/// Runs `root`, then waits for every task forked.
void fork_join(FunctionRef<void(Forks&)> root);

/// The stages of an ordered pipeline. Each item lives in one of `slots` places, which are used in turn.
struct Pipeline {
  std::size_t slots;
  /// One call at a time. Returns false at the end.
  FunctionRef<bool(std::size_t slot)> read;
  /// Many calls at a time.
  FunctionRef<void(std::size_t slot)> work;
  /// One call at a time, in the order of reading.
  FunctionRef<void(std::size_t slot)> write;
};

void run_pipeline(const Pipeline& pipeline);

}  // namespace pencilmark::runtime
