// Which request goes where. Files are answered at once, and puzzles on one of two sets of threads, so that
// slow work never stands between a client and a solve.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/cors.hpp"
#include "server/endpoints.hpp"
#include "server/message.hpp"
#include "server/workers.hpp"

namespace pencilmark::server {

struct WorkLimits {
  std::size_t threads;
  std::size_t quick_queue;
  std::size_t slow_queue;
  /// For each request, its wait in the queue included.
  Seconds time;
};

class Router final : public Service {
 public:
  Router(Origins origins, const WorkLimits& limits);

  void handle(Request request, Respond respond) override;
  void flush() override;
  std::string headers_for(std::string_view origin) const override;

 private:
  struct Route {
    std::optional<Reply> get;
    bool posts = false;
    /// What a POST runs; nothing for `POST /`.
    std::optional<Endpoint> endpoint;
  };

  /// Requests to `POST /` that go to a thread as one job. A hand-over costs several times as much as a solve
  /// among others.
  struct Boards {
    std::vector<std::string> bodies;
    std::vector<Respond> responders;
    Clock::time_point arrival;
  };

  Reply answer_at_once(const Request& request, const Route* route) const;

  const Origins origins_;
  const Seconds time_limit_;
  std::map<std::string, Route, std::less<>> routes_;
  Boards boards_;
  Workers quick_;
  Workers slow_;
};

}  // namespace pencilmark::server
