#include "operations/usage/commands.hpp"

#include <algorithm>

#include "operations/reading.hpp"

namespace pencilmark::usage {
namespace {

using operations::into;
using enum Field::Kind;

/// `operation` is null for a command that another program carries out.
std::vector<Field> common_fields(const operations::Operation* operation) {
  using Common = CommonRequest;
  const bool runs = operation != nullptr;
  const bool reads = runs && operation->reads_puzzles;
  const bool records = runs && operation->result && !operation->copies_records;
  const bool shards = records && (reads || find_field(operation->fields, "shard") != nullptr);
  // clang-format off
  const std::pair<bool, Field> rows[] = {
      {runs, {"threads", into<&Common::threads>, 'j', integer, "N", "Use exactly N threads (default: every CPU available)", 1, 1024}},
      {records, {.name = "format", .store = into<&Common::format>, .letter = 'f', .kind = choice, .value = "F",
                 .help = "Output format", .choices = {"grid", "line", "pretty", "csv", "json", "fpuzzles", "sudokupad", "typed"}}},
      {reads, {"puzzle", into<&Common::puzzles>, 'p', text, "TEXT", "The puzzle itself, in place of a file"}},
      {runs, {"output", into<&Common::output>, 'o', path, "FILE", "Write to FILE, replacing it only when complete; .csv, .json and .jsonl choose the format"}},
      {records, {"echo", into<&Common::echo>, 0, flag, "", "In line format, start each line with the puzzle"}},
      {runs, {"time-limit", into<&Common::time_limit>, 0, seconds, "SECONDS", "Give up on a puzzle after this long"}},
      {shards, {"shard", into<&Common::shard>, 0, text, "I/N", "Do only the I-th of N parts of a file with a puzzle on each line"}},
      {runs, {"isa", into<&Common::isa>, 0, text, "NAME", "Force a kernel; --version lists them"}},
      {runs, {"stats", into<&Common::stats>, 0, flag, "", "Write counts and timing to stderr"}},
      {runs, {"quiet", into<&Common::quiet>, 'q', flag, "", "No notes or progress; errors still show"}},
      {true, {"help", into<&Common::help>, 'h', flag, "", "Show this help"}},
      {true, {"version", into<&Common::version>, 'V', flag, "", "Show the version and this CPU's kernels"}},
  };
  // clang-format on
  std::vector<Field> fields;
  for (const auto& [applies, field] : rows) {
    if (applies) fields.push_back(field);
    if (applies && field.name == "puzzle")
      std::ranges::copy(operations::reading_fields<Common>(records), std::back_inserter(fields));
  }
  return fields;
}

/// The server is a program of its own, so that the solver needs neither Boost nor Node.
Command serve_command() {
  using Serve = ServeRequest;
  // clang-format off
  std::vector<Field> fields = {
      {"host", into<&Serve::host>, 0, text, "HOST", "Listen on this address (default 127.0.0.1; 0.0.0.0 is every interface)"},
      {"port", into<&Serve::port>, 0, integer, "PORT", "Listen on this port (default 3002; 0 picks a free one)", 0, 65535},
      {"cors", into<&Serve::cors>, 0, text, "ORIGIN", "Let pages from ORIGIN call the API, as those on loopback always may; repeat it for more, or give * for all"},
      {"threads", into<&Serve::threads>, 'j', integer, "N", "Use N threads for solves, and 4N for slow work (default N: the CPUs available)", 1, 1024},
      {"time-limit", into<&Serve::time_limit>, 0, seconds, "SECONDS", "Give up on a request's puzzle after this long (default 10)"},
      {"idle-limit", into<&Serve::idle_limit>, 0, seconds, "SECONDS", "Close a connection that has been idle this long (default 60)"},
      {"connections", into<&Serve::connections>, 0, integer, "N", "Hold at most N connections (default 2048)", 1, 1'000'000},
      {"queue", into<&Serve::queue>, 0, integer, "N", "Let at most N slow requests wait for a thread (default 64)", 0, 1'000'000},
  };
  // clang-format on
  return {.name = "serve",
          .summary = "Serve the web board and the HTTP API",
          .examples = {"pencilmark serve",
                       "pencilmark serve --host 0.0.0.0 --port 8080 --cors https://example.com"},
          .request = Serve(),
          .own = std::move(fields),
          .common = common_fields(nullptr),
          .program = "pencilmark-serve"};
}

}  // namespace

std::vector<Field> Command::options() const {
  std::vector<Field> all;
  for (const Field& field : own) {
    all.push_back(field.store != nullptr ? field : *find_field(common, field.name));
    all.back().help = field.help;
  }
  std::ranges::copy_if(common, std::back_inserter(all),
                       [&](const Field& field) { return find_field(own, field.name) == nullptr; });
  return all;
}

std::span<const Command> all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> rows;
    for (const operations::Operation& each : operations::all_operations()) {
      rows.push_back(
          {each.name, each.summary, each.examples, each.request, each.fields, common_fields(&each), &each});
    }
    rows.push_back(serve_command());
    return rows;
  }();
  return commands;
}

const Command* find_command(std::string_view name) {
  const auto found = std::ranges::find(all_commands(), name, &Command::name);
  return found == all_commands().end() ? nullptr : &*found;
}

const Field* find_field(std::span<const Field> fields, std::string_view name) {
  const auto found = std::ranges::find(fields, name, &Field::name);
  return found == fields.end() ? nullptr : &*found;
}

}  // namespace pencilmark::usage
