// Which request goes where. Files and refusals are answered at once, and puzzles go to the Scheduler.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/cors.hpp"
#include "server/endpoints.hpp"
#include "server/message.hpp"
#include "server/scheduler.hpp"

namespace pencilmark::server {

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
    /// What a POST runs; nothing for `POST /` and for a picture.
    std::optional<Endpoint> endpoint;
  };

  Reply answer_at_once(const Request& request, const Route* route) const;

  const Origins origins_;
  std::map<std::string, Route, std::less<>> routes_;
  Scheduler scheduler_;
};

}  // namespace pencilmark::server
