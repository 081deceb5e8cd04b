#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "cli/console.hpp"
#include "cli/session.hpp"
#include "cli/startup.hpp"
#include "runtime/helpers.hpp"

namespace pencilmark::cli {
namespace {

/// Becomes the command's own program.
[[noreturn]] void hand_over(std::string program, std::vector<std::string> words, const std::string& remedy) {
  std::vector<char*> argv{program.data()};
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  ::execvp(runtime::helper_path(program).c_str(), argv.data());
  die("cannot run " + program + ": " + std::generic_category().message(errno) + "; " + remedy);
}

int run(usage::CommandLine line) {
  const usage::Command& command = *line.command;
  if (command.operation == nullptr) {
    hand_over(std::string(command.program), std::move(line.words),
              "in a checkout, ./dev " + std::string(command.name) + " builds it");
  }
  if (command.name == "print")
    hand_over("pencilmark-print", std::move(line.words),
              "it belongs beside this program; in a checkout, ./dev run print builds it");
  return run_session(line);
}

}  // namespace
}  // namespace pencilmark::cli

// NOLINTNEXTLINE(bugprone-exception-escape): `start` reports them.
int main(int argc, char** argv) {
  return pencilmark::cli::start({argv + 1, argv + argc}, pencilmark::cli::run);
}
