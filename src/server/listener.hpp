// The sockets. One thread reads and writes them all, and does no other work.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "server/message.hpp"

namespace pencilmark::server {

struct ConnectionLimits {
  std::size_t most;
  /// Between requests.
  Seconds idle;
  /// For the whole of a request to arrive, or the whole of a reply to leave.
  Seconds transfer;
};

class Listener {
 public:
  /// Throws std::runtime_error, in words for the user, when the address cannot be had.
  Listener(const std::string& host, std::uint16_t port, const ConnectionLimits& limits);
  ~Listener();

  /// "http://127.0.0.1:3002"
  std::string url() const;

  /// Serves until SIGTERM or SIGINT, then finishes the requests in flight. A second signal ends the process.
  void run(Service& service);

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace pencilmark::server
