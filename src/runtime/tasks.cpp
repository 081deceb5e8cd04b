#include "runtime/tasks.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "runtime/serial.hpp"

#ifdef PENCILMARK_TSAN
#include <sanitizer/tsan_interface.h>

// Only the C library calls that oneTBB makes for itself. Suppressing stacks that pass through it would hide
// every race between tasks.
extern "C" const char* __tsan_default_suppressions() { return "called_from_lib:libtbb.so\n"; }
#endif

namespace pencilmark::runtime {
namespace {

// What a thread did before `release` happens before what another does after `acquire` on the same address.
// oneTBB already orders them; these only say so to ThreadSanitizer.
#ifdef PENCILMARK_TSAN
void release(void* edge) { __tsan_release(edge); }
void acquire(void* edge) { __tsan_acquire(edge); }
#else
void release(void* /*edge*/) {}
void acquire(void* /*edge*/) {}
#endif

/// A scope that follows `after` and precedes `before`, also when it is left by an exception.
class Ordered {
 public:
  Ordered(void* after, void* before) : before_(before) { acquire(after); }
  Ordered(const Ordered&) = delete;
  Ordered& operator=(const Ordered&) = delete;
  ~Ordered() { release(before_); }

 private:
  void* before_;
};

/// The scope of a fork and its join. Separate edges keep sibling tasks unordered, so their races show.
struct Region {
  Region() { release(&start); }
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region() { acquire(&end); }

  Ordered task() { return {&start, &end}; }

  char start = 0;
  char end = 0;
};

class GroupForks final : public Forks {
 public:
  void fork(std::unique_ptr<Task> task) override {
    // oneTBB calls a const function object, and the task must be destroyed before the join.
    auto holder = std::make_unique<std::unique_ptr<Task>>(std::move(task));
    release(holder->get());
    group_.run([this, owned = std::move(holder)] {
      const Ordered ordered(owned->get(), &region_.end);
      const std::unique_ptr<Task> running = std::move(*owned);
      running->run();
    });
  }

  void run(FunctionRef<void(Forks&)> root) {
    group_.run_and_wait([&] { root(*this); });
  }

 private:
  Region region_;
  tbb::task_group group_;
};

/// Set only while the process has one thread.
bool process_is_serial = false;
/// Set within a call that was given one thread, which spares it an arena.
thread_local bool call_is_serial = false;

bool is_serial() { return process_is_serial || call_is_serial; }

class SerialCall {
 public:
  explicit SerialCall(bool serial) : outer_(std::exchange(call_is_serial, serial)) {}
  SerialCall(const SerialCall&) = delete;
  SerialCall& operator=(const SerialCall&) = delete;
  ~SerialCall() { call_is_serial = outer_; }

 private:
  bool outer_;
};

}  // namespace

void stay_on_this_thread() { process_is_serial = true; }

int concurrency() { return is_serial() ? 1 : tbb::this_task_arena::max_concurrency(); }

void with_threads(int threads, FunctionRef<void()> work) {
  if (threads <= 0 || process_is_serial) return work();
  const SerialCall call(threads == 1);
  if (threads == 1) return work();
  // Asking for more than the process allows makes oneTBB print a warning.
  const auto allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  tbb::task_arena(static_cast<int>(std::min<std::size_t>(threads, allowed))).execute(work);
}

void with_process_threads(int threads, FunctionRef<void()> work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(work);
}

void parallel_for(std::size_t size, FunctionRef<void(std::size_t)> work) {
  if (is_serial()) return serial::parallel_for(size, work);
  Region region;
  const auto task = [&](std::size_t index) {
    const Ordered ordered = region.task();
    work(index);
  };
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(std::size_t{0}, size, task, tbb::simple_partitioner()); });
}

void fork_join(FunctionRef<void(Forks&)> root) {
  if (is_serial()) return serial::fork_join(root);
  tbb::this_task_arena::isolate([&] { GroupForks().run(root); });
}

void run_pipeline(const Pipeline& pipeline) {
  if (is_serial()) return serial::run_pipeline(pipeline);
  // Items finish in order and no more than `slots` are live, so the next slot in turn is always free.
  std::vector<char> slot_edges(pipeline.slots);
  std::size_t next = 0;
  char read_edge = 0;
  char write_edge = 0;
  Region region;
  const auto read = [&](tbb::flow_control& flow) {
    const std::size_t slot = next++ % pipeline.slots;
    const Ordered task = region.task();
    const Ordered serial(&read_edge, &read_edge);
    const Ordered item(&slot_edges[slot], &slot_edges[slot]);
    if (!pipeline.read(slot)) flow.stop();
    return slot;
  };
  const auto work = [&](std::size_t slot) {
    const Ordered task = region.task();
    const Ordered item(&slot_edges[slot], &slot_edges[slot]);
    pipeline.work(slot);
    return slot;
  };
  const auto write = [&](std::size_t slot) {
    const Ordered task = region.task();
    const Ordered serial(&write_edge, &write_edge);
    const Ordered item(&slot_edges[slot], &slot_edges[slot]);
    pipeline.write(slot);
  };
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_pipeline(pipeline.slots,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, write));
  });
}

}  // namespace pencilmark::runtime
