// Which request goes where. Files are answered at once, and puzzles on one of two sets of threads, so that
// slow work never stands between a client and a solve.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/cors.hpp"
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
  std::string headers_for(std::string_view origin) const override;

 private:
  struct Route {
    std::optional<Reply> get;
    /// Takes the body, and when it arrived.
    std::function<Reply(std::string_view, Clock::time_point)> post;
    Workers* workers = nullptr;
  };

  Reply answer_at_once(const Request& request, const Route* route) const;

  const Origins origins_;
  std::map<std::string, Route, std::less<>> routes_;
  Workers quick_;
  Workers slow_;
};

}  // namespace pencilmark::server
