// Only the description. The server is a program of its own, so that the solver needs neither Boost nor Node.

#include "commands/command.hpp"

namespace pencilmark::commands {
namespace {

// clang-format off
constexpr std::array<Option, 8> kServeOptions = {{
    {"host", 0, Option::Kind::text, "HOST", "Listen on this address (default 127.0.0.1; 0.0.0.0 is every interface)"},
    {"port", 0, Option::Kind::integer, "PORT", "Listen on this port (default 3002; 0 picks a free one)", 0, 65535},
    {"cors", 0, Option::Kind::text, "ORIGIN", "Let pages from ORIGIN call the API, as those on loopback always may; repeat it for more, or give * for all"},
    {"threads", 'j', Option::Kind::integer, "N", "Use N threads for solves, and 4N for slow work (default N: the CPUs available)", 1, 1024},
    {"time-limit", 0, Option::Kind::seconds, "SECONDS", "Give up on a request's puzzle after this long (default 10)"},
    {"idle-limit", 0, Option::Kind::seconds, "SECONDS", "Close a connection that has been idle this long (default 60)"},
    {"connections", 0, Option::Kind::integer, "N", "Hold at most N connections (default 2048)", 1, 1'000'000},
    {"queue", 0, Option::Kind::integer, "N", "Let at most N slow requests wait for a thread (default 64)", 0, 1'000'000},
}};
// clang-format on

}  // namespace

const Command& serve_command() {
  static constexpr Command kCommand{
      .name = "serve",
      .summary = "Serve the web board and the HTTP API",
      .examples =
          "pencilmark serve\n"
          "pencilmark serve --host 0.0.0.0 --port 8080 --cors https://example.com\n",
      .options = kServeOptions,
      .reads_puzzles = false,
      .writes_records = false,
      .program = "pencilmark-serve",
  };
  return kCommand;
}

}  // namespace pencilmark::commands
