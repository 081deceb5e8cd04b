#include "cli/sink.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

namespace pencilmark::cli {

using commands::kMostShown;
using commands::kNoticeKinds;
using commands::Notice;

void Sink::write(std::string_view text) {
  try {
    output_.write(text);
  } catch (const std::system_error& error) {
    // The reader has all it wants. This is reached only when SIGPIPE is ignored or blocked.
    if (error.code() == std::errc::broken_pipe) ::_exit(128 + SIGPIPE);
    die(error.what());
  }
}

void Sink::take(commands::Report& report, std::string_view source) {
  progress_.puzzles += report.made;
  std::unique_lock<std::mutex> hidden;
  if (!report.messages.empty() || report.settings().terminal) hidden = progress_.hide();
  if (!report.text.empty()) {
    if (!wrote_) write(header_);
    if (report.starts_with_block && (wrote_ || earlier_.wrote())) write("\n");
    write(report.text);
    wrote_ = true;
  }
  for (const commands::Report::Message& message : report.messages) {
    if (++shown_[static_cast<std::size_t>(message.notice)] > kMostShown || hushed(message.notice)) continue;
    std::string place(message.source.empty() ? source : message.source);
    if (message.line > 0) place += ':' + std::to_string(earlier_.locate(message.line));
    say(place + (place.empty() ? "" : ": ") + message.text);
  }
  for (std::size_t kind = 0; kind < kNoticeKinds; ++kind) totals_[kind] += report.notices[kind];
  report.clear();
}

void Sink::fault(std::string_view message) {
  const auto hidden = progress_.hide();
  say(message);
  faulted_ = true;
}

void Sink::summarise() {
  constexpr std::array<std::string_view, kNoticeKinds> kWhat = {
      "notes",
      "puzzles have more than one solution",
      "puzzles failed for having more than one solution",
      "puzzles have no solution",
      "solutions are not as expected",
      "records are invalid",
      "puzzles ran out of time"};
  const auto hidden = progress_.hide();
  for (std::size_t kind = 0; kind < kNoticeKinds; ++kind) {
    if (totals_[kind] <= kMostShown || hushed(static_cast<Notice>(kind))) continue;
    say(std::to_string(totals_[kind]) + " " + std::string(kWhat[kind]) + " in all; the first " +
        std::to_string(kMostShown) + " are shown");
  }
}

int Sink::exit_code() const {
  int code = faulted_ ? 2 : 0;
  for (std::size_t kind = 0; kind < kNoticeKinds; ++kind) {
    if (totals_[kind] > 0) code = std::max(code, commands::exit_code(static_cast<Notice>(kind)));
  }
  return code;
}

}  // namespace pencilmark::cli
