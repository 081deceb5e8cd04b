#include "commands/report.hpp"

#include "commands/row.hpp"
#include "core/givens.hpp"
#include "text/write.hpp"

namespace pencilmark::commands {

int exit_code(Notice notice) {
  constexpr std::array<int, kNoticeKinds> kCodes = {0, 0, 1, 1, 1, 2, 3};
  return kCodes[static_cast<std::size_t>(notice)];
}

std::string cause_of(const Entry& entry, Status status) {
  switch (status) {
    case Status::unique: break;
    case Status::multiple: return "more than one solution";
    case Status::unsolvable: return "no solution";
    case Status::timeout: return "the time limit ran out";
    case Status::invalid:
      if (entry.error != nullptr) return *entry.error;
      return core::describe_clashes(entry.puzzle != nullptr ? *entry.puzzle
                                                            : core::singles_of(*entry.candidates));
  }
  return {};
}

void Report::echo(const Entry& entry) {
  if (!settings_.echo || entry.error != nullptr || format_of(entry) != Format::line) return;
  entry.visit([&](const auto& puzzle) { text::write_line(text, puzzle); });
  text += ' ';
}

template <typename Grid>
void Report::any_grid(const Entry& entry, const Grid& result) {
  const Format format = format_of(entry);
  if (format == Format::line) {
    echo(entry);
    text::write_line(text, result);
    text += '\n';
    return;
  }
  begin_block();
  if (format == Format::pretty) return text::write_pretty(text, result);
  text::write_grid(text, result);
}

void Report::grid(const Entry& entry, const Puzzle& result) { any_grid(entry, result); }
void Report::grid(const Entry& entry, const Candidates& result) { any_grid(entry, result); }

void Report::line(const Entry& entry, std::string_view result) {
  echo(entry);
  text += result;
  text += '\n';
}

void Report::begin_block() {
  if (text.empty()) {
    starts_with_block = true;
  } else {
    text += '\n';
  }
}

void Report::fail(const Entry& entry, Status status, std::string cause) {
  if (cause.empty()) cause = cause_of(entry, status);
  if (settings_.structured()) {
    Row(*this, entry, status).end(cause);
  } else if (format_of(entry) == Format::line) {
    line(entry, status == Status::unsolvable ? "no solution" : to_string(status));
  }
  notify_failure(entry, status, cause);
}

void Report::notify_failure(const Entry& entry, Status status, std::string_view cause) {
  // A unique puzzle that a command cannot take is bad input.
  constexpr std::array kByStatus = {Notice::invalid, Notice::not_unique, Notice::unsolvable, Notice::invalid,
                                    Notice::timeout};
  notify(kByStatus[static_cast<std::size_t>(status)], entry.line, cause);
}

void Report::notify(Notice notice, std::uint64_t line, std::string_view message, std::string_view source) {
  if (++notices[static_cast<std::size_t>(notice)] > kMostShown) return;
  messages.push_back({notice, std::string(source), line, std::string(message)});
}

void Report::clear() {
  text.clear();
  starts_with_block = false;
  messages.clear();
  notices = {};
  made = 0;
}

void answer_valid(const text::Batch& batch, Report& report,
                  const std::function<void(const Entry&, std::optional<Status>)>& answer) {
  const Settings& settings = report.settings();
  const auto counts =
      settings.structured() ? count_records(batch, 2, settings.options) : std::vector<Count>();
  for (std::size_t i = 0; i < batch.records.size(); ++i) {
    const Entry entry = Entry::of(batch, i);
    if (entry.invalid()) {
      report.fail(entry, Status::invalid);
    } else if (counts.empty()) {
      answer(entry, std::nullopt);
    } else if (counts[i].status == Status::timeout) {
      report.fail(entry, Status::timeout);
    } else {
      answer(entry, counts[i].status);
    }
  }
}

}  // namespace pencilmark::commands
