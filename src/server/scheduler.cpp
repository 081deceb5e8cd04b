#include "server/scheduler.hpp"

#include <algorithm>
#include <ctime>
#include <exception>
#include <utility>

#include "pencilmark/scan.hpp"
#include "pencilmark/text.hpp"
#include "server/api.hpp"

namespace pencilmark::server {
namespace {

/// A hundred times what an ordinary solve takes, and little to repeat when the request moves.
constexpr std::chrono::milliseconds kQuickTurn(5);

/// All but the hardest hints take a few milliseconds.
constexpr std::chrono::milliseconds kHintTurn(100);

/// More slow threads than CPUs, so that a new puzzle gets its turn beside a few long ratings.
constexpr std::size_t kSlowShare = 4;
constexpr std::size_t kHintShare = 2;

/// Enough to keep the lanes full, and few enough that a burst spreads over the threads.
constexpr std::size_t kMostBoards = 64;

/// Keeps a deadline inside the clock's range.
constexpr Seconds kLongestLimit = std::chrono::hours(24 * 365);

Reply queue_full() { return too_busy("the work queue is full"); }

Attempt internal_error(const std::exception& error) {
  const bool no_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  return {refusal(500, no_memory ? Code::limit : Code::io, "internal error: " + printable(error.what()))};
}

Reply scan_reply(std::string_view picture) {
  try {
    return {to_json(scan(picture)) + '\n'};
  } catch (const std::exception& error) {
    return internal_error(error).reply;
  }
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
      pictures_(limits.threads, limits.slow_queue, Workers::Priority::normal),
      slow_(kSlowShare * limits.threads, limits.slow_queue, Workers::Priority::low),
      long_hints_(kHintShare * limits.threads, limits.slow_queue, Workers::Priority::low),
      hints_(kHintShare * limits.threads, limits.slow_queue, Workers::Priority::normal),
      quick_(limits.threads, limits.quick_queue, Workers::Priority::normal) {}

std::shared_ptr<const Scheduler::Post> Scheduler::post_of(const Endpoint* endpoint, Request request,
                                                          Service::Respond respond) const {
  return std::make_shared<const Post>(Post{endpoint, std::move(request.body), std::move(request.stop),
                                           Clock::now() + time_limit_, std::move(respond)});
}

void Scheduler::submit(const Endpoint* endpoint, Request request, Service::Respond respond) {
  const auto post = post_of(endpoint, std::move(request), std::move(respond));
  if (endpoint == nullptr) {
    boards_.push_back(post);
    if (boards_.size() == kMostBoards) flush();
  } else if (endpoint->hint()) {
    queue_on(hints_, post, [this, post] {
      if (!answer_within(*post, kHintTurn, false)) finish_on(long_hints_, post);
    });
  } else if (endpoint->slow()) {
    finish_on(slow_, post);
  } else {
    queue_on(quick_, post, [this, post] { take_quick_turn(post); });
  }
}

void Scheduler::submit_picture(Request request, Service::Respond respond) {
  const auto post = post_of(nullptr, std::move(request), std::move(respond));
  queue_on(pictures_, post, [post] { post->respond(scan_reply(post->body)); });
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
  if (!answer_within(*post, kQuickTurn, true)) finish_on(slow_, post);
}

bool Scheduler::answer_within(const Post& post, Clock::duration turn, bool quick) {
  // On a busy machine a turn can pass while the thread is not running. That does not make a request slow.
  const auto enough = thread_time() + turn / 2;
  do {
    const Clock::time_point until = std::min(post.deadline, Clock::now() + turn);
    Attempt attempt = post.attempt(until, quick);
    if (attempt.deferred) break;
    const bool cut_short = attempt.timed_out && until < post.deadline && Clock::now() >= until;
    if (cut_short) continue;
    post.respond(std::move(attempt.reply));
    return true;
  } while (thread_time() < enough);
  return false;
}

void Scheduler::queue_on(Workers& workers, const std::shared_ptr<const Post>& post,
                         std::function<void()> work) {
  if (!workers.offer({std::move(work), post->stop})) post->respond(queue_full());
}

void Scheduler::finish_on(Workers& workers, const std::shared_ptr<const Post>& post) {
  queue_on(workers, post, [post] { post->respond(post->attempt(post->deadline, false).reply); });
}

}  // namespace pencilmark::server
