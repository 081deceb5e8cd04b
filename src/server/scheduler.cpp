#include "server/scheduler.hpp"

#include <algorithm>
#include <ctime>
#include <exception>
#include <utility>

#include "pencilmark/text.hpp"
#include "server/api.hpp"

namespace pencilmark::server {
namespace {

/// A hundred times what an ordinary solve takes, and little to repeat when the request moves.
constexpr std::chrono::milliseconds kQuickTurn(5);

/// More slow threads than CPUs, so that a hint or a new puzzle gets its turn beside a few long ratings.
constexpr std::size_t kSlowShare = 4;

/// Enough to keep the lanes full, and few enough that a burst spreads over the threads.
constexpr std::size_t kMostBoards = 64;

/// Keeps a deadline inside the clock's range.
constexpr Seconds kLongestLimit = std::chrono::hours(24 * 365);

Reply queue_full() { return too_busy("the work queue is full"); }

Attempt internal_error(const std::exception& error) {
  return {refusal(500, "internal error: " + printable(error.what()))};
}

/// The CPU time that the calling thread has used.
std::chrono::nanoseconds thread_time() {
  std::timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

struct Scheduler::Post {
  /// Works until `until` at the latest, or until the client leaves.
  Attempt attempt(Clock::time_point until, bool quick) const {
    const Control control{.stop = stop, .until = until};
    const std::string_view text = body;
    try {
      return endpoint != nullptr ? run_operation(*endpoint, text, control, quick)
                                 : solve_boards({&text, 1}, control)[0];
    } catch (const std::exception& error) {
      return internal_error(error);
    }
  }

  const Endpoint* endpoint;
  std::string body;
  std::stop_token stop;
  Clock::time_point deadline;
  Service::Respond respond;
};

Scheduler::Scheduler(const WorkLimits& limits)
    : time_limit_(std::chrono::duration_cast<Clock::duration>(std::min(limits.time, kLongestLimit))),
      slow_(kSlowShare * limits.threads, limits.slow_queue, Workers::Priority::low),
      quick_(limits.threads, limits.quick_queue, Workers::Priority::normal) {}

void Scheduler::submit(const Endpoint* endpoint, Request request, Service::Respond respond) {
  const auto post =
      std::make_shared<const Post>(Post{endpoint, std::move(request.body), std::move(request.stop),
                                        Clock::now() + time_limit_, std::move(respond)});
  if (endpoint == nullptr) {
    boards_.push_back(post);
    if (boards_.size() == kMostBoards) flush();
  } else if (endpoint->slow()) {
    queue_as_slow(post);
  } else if (!quick_.offer({[this, post] { take_quick_turn(post); }, post->stop})) {
    post->respond(queue_full());
  }
}

void Scheduler::flush() {
  if (boards_.empty()) return;
  const auto boards = std::make_shared<const Posts>(std::exchange(boards_, {}));
  if (quick_.offer({[this, boards] { solve_together(*boards); }})) return;
  for (const auto& post : *boards) post->respond(queue_full());
}

/// The boards share one turn. A hard one may use it up, so each that is left then gets a turn of its own.
void Scheduler::solve_together(const Posts& boards) {
  std::vector<std::string_view> bodies;
  bodies.reserve(boards.size());
  for (const auto& post : boards) bodies.emplace_back(post->body);
  std::vector<Attempt> attempts;
  try {
    attempts = solve_boards(bodies, {.until = std::min(boards.front()->deadline, Clock::now() + kQuickTurn)});
  } catch (const std::exception& error) {
    attempts.assign(boards.size(), internal_error(error));
  }
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (!attempts[i].timed_out) boards[i]->respond(std::move(attempts[i].reply));
  }
  for (std::size_t i = 0; i < boards.size(); ++i) {
    if (attempts[i].timed_out) take_quick_turn(boards[i]);
  }
}

void Scheduler::take_quick_turn(const std::shared_ptr<const Post>& post) {
  // On a busy machine a turn can pass while the thread is not running. That does not make a request slow.
  const auto enough = thread_time() + kQuickTurn / 2;
  do {
    const Clock::time_point until = std::min(post->deadline, Clock::now() + kQuickTurn);
    Attempt attempt = post->attempt(until, true);
    if (attempt.deferred) break;
    const bool cut_short = attempt.timed_out && until < post->deadline && Clock::now() >= until;
    if (!cut_short) return post->respond(std::move(attempt.reply));
  } while (thread_time() < enough);
  queue_as_slow(post);
}

void Scheduler::queue_as_slow(const std::shared_ptr<const Post>& post) {
  const auto answer = [post] { post->respond(post->attempt(post->deadline, false).reply); };
  if (!slow_.offer({answer, post->stop})) post->respond(queue_full());
}

}  // namespace pencilmark::server
