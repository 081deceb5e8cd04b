// Which threads answer a POST. The quick threads give each request a few milliseconds and no more, so nothing
// slow stands between a client and a solve. A request that needs longer starts again on the slow threads,
// and so does one whose puzzle turns out to be a variant.
#pragma once

#include <memory>
#include <vector>

#include "server/endpoints.hpp"
#include "server/message.hpp"
#include "server/workers.hpp"

namespace pencilmark::server {

struct WorkLimits {
  std::size_t threads;
  std::size_t quick_queue;
  std::size_t slow_queue;
  /// For each request, its wait in the queues included.
  Seconds time;
};

/// Its functions are called on the transport's thread.
class Scheduler {
 public:
  explicit Scheduler(const WorkLimits& limits);

  /// `endpoint` outlives the Scheduler. It is null for `POST /`, which may then wait for `flush`.
  void submit(const Endpoint* endpoint, Request request, Service::Respond respond);
  void flush();

 private:
  struct Post;
  using Posts = std::vector<std::shared_ptr<const Post>>;

  void solve_together(const Posts& boards);
  void take_quick_turn(const std::shared_ptr<const Post>& post);
  void queue_as_slow(const std::shared_ptr<const Post>& post);

  const Clock::duration time_limit_;
  /// Requests to `POST /` that go to a thread as one job. A hand-over costs several times as much as a solve
  /// among others.
  Posts boards_;
  /// Quick jobs add slow ones, so the quick threads must end first.
  Workers slow_;
  Workers quick_;
};

}  // namespace pencilmark::server
