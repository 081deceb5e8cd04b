// `pencilmark print` is a program of its own, so that the other commands start without Cairo and Pango.

#include <pthread.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/output.hpp"
#include "cli/overwrite.hpp"
#include "cli/session.hpp"
#include "cli/startup.hpp"
#include "operations/print.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark::printer {
namespace {

void save(const std::string& path, std::string_view bytes) {
  cli::Output file(path);
  file.write(bytes);
  file.commit();
}

/// Ends the process, before anything is written, if a name that fits the pattern leads to an input.
void protect_inputs(const operations::NumberedName& pattern, std::span<const std::string> inputs) {
  const std::string folder = pattern.before.substr(0, pattern.before.rfind('/') + 1);
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    const std::string path = folder + entry.path().filename().string();
    if (path.starts_with(pattern.before) && path.ends_with(pattern.after) && cli::is_among(path, inputs))
      cli::die(printable(path) + " is an input that a numbered file could replace; choose another name");
  }
}

/// Gives each chapter the files from its option up to the next. A file that two chapters name is read once.
void take_chapters(usage::CommandLine& line, operations::PrintRequest& request) {
  std::vector<std::size_t> starts;
  for (const auto& [option, files] : line.positions) {
    if (option == "chapter") starts.push_back(files);
  }
  if (starts.empty()) return;
  if (starts[0] > 0)
    cli::die(printable(line.files[0]) + " is in no chapter; write --chapter TITLE before it");
  starts.push_back(line.files.size());
  std::vector<std::string> distinct;
  for (std::size_t chapter = 0; chapter + 1 < starts.size(); ++chapter) {
    std::vector<std::string>& sources = request.chapter_sources.emplace_back();
    for (std::size_t i = starts[chapter]; i < starts[chapter + 1]; ++i) {
      const std::string& file = line.files[i];
      sources.push_back(file == "-" ? "stdin" : printable(file));
      if (std::ranges::count(distinct, file) == 0) distinct.push_back(file);
    }
  }
  line.files = std::move(distinct);
}

/// It stops reading a little past the most that a book takes, which the book then refuses.
std::string front_text(const std::string& path, const std::string& output) {
  constexpr std::size_t kMostRead = (1 << 20) + 1;
  if (cli::is_among(output, {&path, 1}))
    cli::die(printable(path) + " is both the output and the file of --front, so it is left as it was");
  std::ifstream file(path, std::ios::binary);
  std::string text(kMostRead, '\0');
  file.read(text.data(), kMostRead);
  if (!file.is_open() || file.bad())
    cli::die("cannot read " + printable(path) + ": " + std::generic_category().message(errno));
  text.resize(file.gcount());
  return text;
}

/// GLib, under Pango, returns no error when it cannot get memory or a thread: it says so and raises a signal.
/// Here and there the libraries also use memory that they failed to get. Any other crash stays a crash.
void exit_cleanly_without_memory() {
  for (const int number : {SIGABRT, SIGTRAP, SIGSEGV}) {
    std::signal(number, [](int raised) {
      // NOLINTBEGIN(bugprone-signal-handler): these only unlink and write.
      const bool crashed = raised == SIGSEGV && errno != ENOMEM;
      cli::Output::discard();
      if (crashed) {
        std::signal(raised, SIG_DFL);
        std::raise(raised);
        return;
      }
      cli::write_all(STDERR_FILENO,
                     "pencilmark: printing stopped, most likely because it is out of memory\n");
      // NOLINTEND(bugprone-signal-handler)
      ::_exit(2);
    });
  }
}

/// Pango looks for each font in a new thread, for which glibc would reserve a heap of 64 MB and a stack of 8.
/// Under a limit on address space, that is more than the whole book needs.
void keep_threads_small() {
#ifdef __GLIBC__
  ::mallopt(M_ARENA_MAX, 1);
  pthread_attr_t attributes;
  ::pthread_attr_init(&attributes);
  ::pthread_attr_setstacksize(&attributes, 1 << 20);
  ::pthread_setattr_default_np(&attributes);
  ::pthread_attr_destroy(&attributes);
#endif
}

int print(usage::CommandLine line) {
  keep_threads_small();
  exit_cleanly_without_memory();
  auto& request = std::any_cast<operations::PrintRequest&>(line.request);
  request.printer = {write_book, write_grids, save};
  take_chapters(line, request);
  for (const std::string& path : request.front_files)
    request.front.push_back(front_text(path, request.output));
  const Result<operations::Caption> caption = operations::Caption::of(request.caption);
  line.common.reading.keep = caption && caption->needs_columns();
  if (const std::optional<operations::NumberedName> pattern = request.numbered()) {
    protect_inputs(*pattern, cli::Inputs(line).files());
    // That name is only a pattern, and the session has no file of its own to write.
    line.common.output.reset();
  }
  return cli::run_session(line);
}

}  // namespace
}  // namespace pencilmark::printer

// NOLINTNEXTLINE(bugprone-exception-escape): `start` reports them.
int main(int argc, char** argv) {
  std::vector<std::string> words{"print"};
  words.insert(words.end(), argv + 1, argv + argc);
  return pencilmark::cli::start(std::move(words), pencilmark::printer::print);
}
