// Which threads answer a POST. The quick threads give each request a few milliseconds and no more, so nothing
// slow stands between a client and a solve. A request that needs longer starts again on the slow threads,
// and so does one whose puzzle turns out to be a variant. Hints have two sets of threads of their own, which
// work in the same way, so neither other slow work nor a very hard hint keeps an ordinary one waiting.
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
  void submit_picture(Request request, Service::Respond respond);
  void flush();

 private:
  struct Post;
  using Posts = std::vector<std::shared_ptr<const Post>>;

  std::shared_ptr<const Post> post_of(const Endpoint* endpoint, Request request,
                                      Service::Respond respond) const;
  void solve_together(const Posts& boards);
  void take_quick_turn(const std::shared_ptr<const Post>& post);
  /// Returns false when the request needs more than that.
  static bool answer_within(const Post& post, Clock::duration turn, bool quick);
  static void queue_on(Workers& workers, const std::shared_ptr<const Post>& post, std::function<void()> work);
  static void finish_on(Workers& workers, const std::shared_ptr<const Post>& post);

  const Clock::duration time_limit_;
  /// Requests to `POST /` that go to a thread as one job. A hand-over costs several times as much as a solve
  /// among others.
  Posts boards_;
  /// A player is waiting for each, and a helper program would inherit a low priority.
  Workers pictures_;
  /// Of the four below, each of the last two adds jobs to one of the first two, so they must end first.
  Workers slow_;
  Workers long_hints_;
  Workers hints_;
  Workers quick_;
};

}  // namespace pencilmark::server
