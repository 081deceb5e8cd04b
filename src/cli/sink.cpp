#include "cli/sink.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
#include <utility>

namespace pencilmark::cli {

namespace {

/// Of each kind of notice, only this many are spelt out.
constexpr std::uint64_t kMostShown = 20;

struct Meaning {
  /// 0 for a mere note, which --quiet hides.
  int exit_code;
  std::string_view plural;
};

/// In the order of Notice::Kind.
constexpr std::array<Meaning, 7> kMeanings = {{
    {0, "notes"},
    {0, "puzzles have more than one solution"},
    {1, "puzzles failed for having more than one solution"},
    {1, "puzzles have no solution"},
    {1, "solutions are not as expected"},
    {2, "records are invalid"},
    {3, "puzzles ran out of time"},
}};

}  // namespace

void Sink::write(std::string_view text) {
  try {
    output_.write(text);
  } catch (const std::system_error& error) {
    // The reader has all it wants. This is reached only when SIGPIPE is ignored or blocked.
    if (error.code() == std::errc::broken_pipe) ::_exit(128 + SIGPIPE);
    die(error.what());
  }
}

void Sink::take(operations::Output& part, std::string_view source) {
  progress_.puzzles += std::exchange(part.made, 0);
  std::unique_lock<std::mutex> hidden;
  if (!part.notices.empty() || output_.terminal()) hidden = progress_.hide();
  if (std::string_view text = part.text; !text.empty()) {
    if (!wrote_) write(header_);
    // A blank line parts a grid from what came before it, if anything did.
    if (!wrote_ && text.starts_with('\n') && !earlier_.wrote()) text.remove_prefix(1);
    write(text);
    wrote_ = true;
  }
  if (parts_ != nullptr) parts_->take(part.parts);
  for (operations::Notice& notice : part.notices) {
    const auto kind = static_cast<std::size_t>(notice.kind);
    if (++totals_[kind] > kMostShown || (quiet_ && kMeanings[kind].exit_code == 0)) continue;
    if (notice.place.source.empty())
      notice.place = {std::string(source), notice.place.line > 0 ? earlier_.locate(notice.place.line) : 0};
    const std::string place = to_string(notice.place);
    say(place + (place.empty() ? "" : ": ") + notice.text);
  }
  part.text.clear();
  part.notices.clear();
}

void Sink::fault(std::string_view message) {
  const auto hidden = progress_.hide();
  say(message);
  faulted_ = true;
}

void Sink::summarise() {
  const auto hidden = progress_.hide();
  for (std::size_t kind = 0; kind < totals_.size(); ++kind) {
    if (totals_[kind] <= kMostShown || (quiet_ && kMeanings[kind].exit_code == 0)) continue;
    say(std::to_string(totals_[kind]) + " " + std::string(kMeanings[kind].plural) + " in all; the first " +
        std::to_string(kMostShown) + " are shown");
  }
}

int Sink::exit_code() const {
  int code = faulted_ ? 2 : 0;
  for (std::size_t kind = 0; kind < totals_.size(); ++kind) {
    if (totals_[kind] > 0) code = std::max(code, kMeanings[kind].exit_code);
  }
  return code;
}

}  // namespace pencilmark::cli
