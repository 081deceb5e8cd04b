#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "operations/usage/command_line.hpp"
#include "operations/usage/help.hpp"
#include "runtime/cpus.hpp"
#include "server/listener.hpp"
#include "server/router.hpp"

namespace pencilmark::server {
namespace {

void announce(const std::string& message) { std::fputs(("pencilmark: " + message + '\n').c_str(), stderr); }

[[noreturn]] void give_up(const std::string& cause) {
  announce(cause);
  std::_Exit(2);
}

/// The usual soft limit of 1024 is below the default number of connections.
void allow_more_descriptors() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

void serve(const usage::ServeRequest& request) {
  Result<Origins> origins =
      Origins::named(std::vector<std::string_view>(request.cors.begin(), request.cors.end()));
  if (!origins) give_up(origins.error().message);
  // To the resolver, no name means every interface, and an unset shell variable must not.
  if (request.host.empty()) give_up("--host takes an address or a host's name, not ''");
  const Seconds idle(request.idle_limit);
  allow_more_descriptors();
  // The Router's threads reply through the Listener, which therefore outlives it.
  Listener listener(request.host, request.port,
                    {.most = request.connections, .idle = idle, .transfer = std::min(idle, Seconds(10))});
  Router router(std::move(*origins), {.threads = request.threads.value_or(runtime::available_cpus()),
                                      .quick_queue = request.connections,
                                      .slow_queue = request.queue,
                                      .time = Seconds(request.time_limit)});
  announce("serving the board and the API at " + listener.url());
  listener.run(router);
}

int run_program(std::vector<std::string> words) {
  words.insert(words.begin(), "serve");
  const Result<usage::CommandLine> line = usage::parse_command_line(std::move(words));
  if (!line) give_up(line.error().message + " (see pencilmark serve --help)");
  if (line->common.help || line->common.version) {
    const std::string text = line->common.help ? usage::help(*line->command, false) : usage::version_text();
    return std::fputs(text.c_str(), stdout) < 0 || std::fflush(stdout) != 0 ? 2 : 0;
  }
  serve(std::any_cast<const usage::ServeRequest&>(line->request));
  return 0;
}

/// As a terminate handler it runs before any unwinding, which threads that are half started could not bear.
[[noreturn]] void report_failure() {
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::exception& error) {
    give_up(error.what());
  }
  give_up("stopped by an internal error");
}

}  // namespace
}  // namespace pencilmark::server

int main(int argc, char** argv) {
  std::set_terminate(pencilmark::server::report_failure);
  std::signal(SIGPIPE, SIG_IGN);
  return pencilmark::server::run_program({argv + 1, argv + argc});
}
