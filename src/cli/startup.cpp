#include "cli/startup.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <exception>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "operations/usage/help.hpp"

namespace pencilmark::cli {
namespace {

/// A file opened later would take a closed standard stream's number, and get its messages. The stand-in is
/// open the wrong way round, so that using it still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (::fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

/// Every exception ends here, also one that no `catch` can reach, as when oneTBB cannot start a thread.
[[noreturn]] void report_exception() {
  try {
    if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
  } catch (const std::bad_alloc&) {
    die("out of memory; fewer threads, set with -j, need less");
  } catch (const std::exception& error) {
    // oneTBB says only which call failed.
    const bool no_thread = std::string_view(error.what()).starts_with("pthread_");
    die(no_thread ? "cannot start a thread (" + std::string(error.what()) + "); ask for fewer with -j"
                  : error.what());
  }
  die("stopped by an internal error");
}

}  // namespace

int start(std::vector<std::string> words, int (*run)(usage::CommandLine line)) {
  std::set_terminate(report_exception);
  occupy_closed_streams();
  // A file size limit then fails the write, which is reported, instead of killing the process.
  std::signal(SIGXFSZ, SIG_IGN);
  Result<usage::CommandLine> line = usage::parse_command_line(std::move(words));
  if (!line) die(line.error().message + " (see pencilmark --help)");
  if (line->common.help || line->common.version) {
    Output(std::nullopt)
        .write(line->common.help ? usage::help(*line->command, !line->named) : usage::version_text());
    return 0;
  }
  return run(*std::move(line));
}

}  // namespace pencilmark::cli
