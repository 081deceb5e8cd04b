// What a command says about one batch: text for stdout, and notices for stderr.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "commands/entry.hpp"
#include "commands/json.hpp"
#include "commands/settings.hpp"

namespace pencilmark::commands {

/// Each kind is counted apart, and only its first kMostShown are spelt out.
enum class Notice : std::uint8_t { note, several, not_unique, unsolvable, mismatch, invalid, timeout };
inline constexpr std::size_t kNoticeKinds = 7;
inline constexpr std::uint64_t kMostShown = 20;

/// The exit code that the notice calls for; 0 for a mere note.
int exit_code(Notice notice);

/// Why a puzzle with this status has no answer. For `multiple`, that it has more than one solution.
std::string cause_of(const Entry& entry, Status status);

class Report {
 public:
  struct Message {
    Notice notice;
    /// Empty for the batch's own input.
    std::string source;
    /// 0 when the message is about no line.
    std::uint64_t line;
    std::string text;
  };

  /// `columns` are the command's CSV columns, separated by commas.
  Report(const Settings& settings, std::string_view columns) : settings_(settings), columns_(columns) {}

  /// Never `automatic`.
  Format format_of(const Entry& entry) const {
    if (settings_.format != Format::automatic) return settings_.format;
    return entry.one_line ? Format::line : Format::grid;
  }

  /// A grid as the entry's result, in `line`, `grid` or `pretty`.
  void grid(const Entry& entry, const Puzzle& result);
  void grid(const Entry& entry, const Candidates& result);
  /// One line of text as the entry's result, in `line`, `grid` or `pretty`.
  void line(const Entry& entry, std::string_view result);
  /// Starts a result of several lines, which a blank line parts from what came before. Append it to `text`.
  void begin_block();

  /// A failure in the entry's place, in any format, and its notice. `cause` defaults to cause_of.
  void fail(const Entry& entry, Status status, std::string cause = {});
  /// The notice alone.
  void notify_failure(const Entry& entry, Status status, std::string_view cause);
  void notify(Notice notice, std::uint64_t line, std::string_view message, std::string_view source = {});

  /// Sends on what has gathered, for output too long to hold. Does nothing outside a step that runs in order.
  void flush() {
    if (drain) drain(*this);
  }
  /// Empties the report and keeps its memory.
  void clear();

  const Settings& settings() const { return settings_; }
  std::string_view columns() const { return columns_; }

  std::string text;
  /// Whether `text` needs a blank line before it, if anything came before.
  bool starts_with_block = false;
  std::vector<Message> messages;
  std::array<std::uint64_t, kNoticeKinds> notices{};
  /// Records made by a command that reads none, for progress and --stats.
  std::uint64_t made = 0;
  std::function<void(Report&)> drain;

 private:
  void echo(const Entry& entry);
  template <typename Grid>
  void any_grid(const Entry& entry, const Grid& result);

  const Settings& settings_;
  std::string_view columns_;
};

/// For a command whose answer needs no search: fails each invalid record, and calls `answer` for the others.
/// Only `csv` and `json` show the status, so only they pay for finding it; elsewhere it is not given.
void answer_valid(const text::Batch& batch, Report& report,
                  const std::function<void(const Entry& entry, std::optional<Status> status)>& answer);

}  // namespace pencilmark::commands
