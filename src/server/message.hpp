// Requests and replies as plain data, so that only the transport knows of Boost.
#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

#include "pencilmark/result.hpp"

namespace pencilmark::server {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

struct Request {
  std::string method;
  /// Without the query.
  std::string path;
  /// The Origin header, if there is one.
  std::string origin;
  /// Whether a browser says, in Sec-Fetch-Site, that a page of another site made the request.
  bool cross_site = false;
  std::string body;
  bool keep_alive = false;
  /// Fires when the client has gone.
  std::stop_token stop{};
};

struct Reply {
  std::string body;
  int status = 200;
  std::string_view type = "application/json";
  /// Further header lines, each ending in CRLF.
  std::string headers{};
};

/// `error`, `code` and with advice `cause`, as a record that fails has them. The words must be UTF-8.
Reply refusal(int status, const Error& error, Spelling spelling = Spelling::key);
inline Reply refusal(int status, Code code, std::string cause) {
  return refusal(status, Error::of(code, std::move(cause)));
}

/// A 503 that invites another try.
Reply too_busy(std::string_view cause);

/// What the transport asks of the routes. Each function is called on its thread, and must not wait.
class Service {
 public:
  /// To be called once, from any thread. It need not be called when the client has gone.
  using Respond = std::function<void(Reply)>;

  virtual void handle(Request request, Respond respond) = 0;
  /// Follows each run of requests that arrived together.
  virtual void flush() = 0;
  /// The header lines that every reply to this origin carries, the transport's own refusals included.
  virtual std::string headers_for(std::string_view origin) const = 0;

 protected:
  ~Service() = default;
};

}  // namespace pencilmark::server
