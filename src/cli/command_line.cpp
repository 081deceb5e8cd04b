// Parses with getopt_long, which the option rows map onto directly and which costs nothing at start-up.

#include "cli/command_line.hpp"

#include <getopt.h>

#include <algorithm>

#include "text/write.hpp"

namespace pencilmark::cli {
namespace {

using commands::Command;
using commands::Option;
using Kind = Option::Kind;

/// The commands that an option applies to.
enum class Scope : std::uint8_t { every, runs, reads, writes_records, answers_each };

struct CommonOption {
  Scope scope;
  Option option;
};

// clang-format off
constexpr std::array<CommonOption, 12> kCommon = {{
    {Scope::runs, {"threads", 'j', Kind::integer, "N", "Use exactly N threads (default: every CPU available)", 1, 1024}},
    {Scope::writes_records, {.name = "format", .letter = 'f', .kind = Kind::choice, .value = "F",
                             .help = "Output format", .choices = "grid|line|pretty|csv|json"}},
    {Scope::reads, {"puzzle", 'p', Kind::text, "TEXT", "The puzzle itself, in place of a file"}},
    {Scope::runs, {"output", 'o', Kind::path, "FILE", "Write to FILE, replacing it only when complete"}},
    {Scope::writes_records, {.name = "echo", .help = "In line format, start each line with the puzzle"}},
    {Scope::runs, {"time-limit", 0, Kind::seconds, "SECONDS", "Give up on a puzzle after this long"}},
    {Scope::answers_each, {"shard", 0, Kind::text, "I/N", "Do only the I-th of N parts of a file with a puzzle on each line"}},
    {Scope::runs, {"isa", 0, Kind::text, "NAME", "Force a kernel; --version lists them"}},
    {Scope::runs, {.name = "stats", .help = "Write counts and timing to stderr"}},
    {Scope::runs, {.name = "quiet", .letter = 'q', .help = "No notes or progress; errors still show"}},
    {Scope::every, {.name = "help", .letter = 'h', .help = "Show this help"}},
    {Scope::every, {.name = "version", .letter = 'V', .help = "Show the version and this CPU's kernels"}},
}};
// clang-format on

bool applies(Scope scope, const Command& command) {
  switch (scope) {
    case Scope::every: return true;
    case Scope::runs: return command.start != nullptr;
    case Scope::reads: return command.start != nullptr && command.reads_puzzles;
    case Scope::writes_records: return command.start != nullptr && command.writes_records;
    case Scope::answers_each:
      return command.start != nullptr && command.reads_puzzles && command.writes_records;
  }
  return false;
}

/// Whether the word is a common option whose value is the next word.
bool awaits_value(std::string_view word) {
  return std::ranges::any_of(kCommon, [&](const CommonOption& common) {
    const Option& option = common.option;
    if (option.kind == Kind::flag) return false;
    if (word.starts_with("--")) return word.substr(2) == option.name;
    return word.size() == 2 && word[1] == option.letter;
  });
}

/// Removes the command's name, which common options may precede.
void take_command(CommandLine& line) {
  line.command = commands::find_command("solve");
  for (std::size_t i = 0; i < line.words.size() && line.words[i] != "--"; ++i) {
    if (line.words[i].starts_with('-')) {
      if (awaits_value(line.words[i])) ++i;
      continue;
    }
    if (line.words[i] == "help") {
      line.words[i] = "--help";
      continue;
    }
    if (const Command* command = commands::find_command(line.words[i])) {
      line.command = command;
      line.named = true;
      line.words.erase(line.words.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return;
  }
}

/// The tables that getopt_long reads. A long option comes back as kFirstLong plus its row.
struct Tables {
  static constexpr int kFirstLong = 256;

  explicit Tables(const std::vector<Option>& options) {
    names.reserve(options.size());
    for (const Option& row : options) {
      const bool flag = row.kind == Kind::flag;
      if (row.letter != 0) letters.append(1, row.letter).append(flag ? "" : ":");
      longs.push_back({names.emplace_back(row.name).c_str(), flag ? no_argument : required_argument, nullptr,
                       kFirstLong + static_cast<int>(longs.size())});
    }
    longs.push_back({});
  }

  /// Files come back in order, as the code 1, and a missing value as a colon.
  std::string letters = "-:";
  std::vector<std::string> names;
  std::vector<option> longs;
};

std::optional<Error> take_options(CommandLine& line) {
  const std::vector<Option> options = options_of(*line.command);
  const Tables tables(options);
  std::string name = "pencilmark";
  std::vector<char*> argv{name.data()};
  for (std::string& word : line.words) argv.push_back(word.data());
  const int argc = static_cast<int>(argv.size());
  argv.push_back(nullptr);
  optind = 0;
  for (int at = 1;; at = optind) {
    const int code = getopt_long(argc, argv.data(), tables.letters.c_str(), tables.longs.data(), nullptr);
    if (code == -1) break;
    const std::string_view word = argv[at];
    if (code == 1) {
      line.files.emplace_back(word);
      continue;
    }
    if (code == ':') return Error{text::printable(word) + " needs a value"};
    const auto row = code >= Tables::kFirstLong ? options.begin() + (code - Tables::kFirstLong)
                                                : std::ranges::find(options, code, &Option::letter);
    // An abbreviation would stop working when a later release adds an option that starts the same way.
    if (row == options.end() || (word.starts_with("--") && !word.substr(2).starts_with(row->name))) {
      const bool one_document =
          word.starts_with("--shard") && line.command->reads_puzzles && !line.command->writes_records;
      return Error{std::string(line.command->name) + " has no option " + text::printable(word) +
                   (one_document ? ", since it writes one document" : "")};
    }
    if (auto error = line.arguments.add(*row, row->kind == Kind::flag ? "" : optarg)) return error;
  }
  line.files.insert(line.files.end(), argv.begin() + optind, argv.begin() + argc);
  return std::nullopt;
}

std::optional<Error> take_shard(CommandLine& line) {
  if (!line.arguments.has("shard")) return std::nullopt;
  const Result<commands::Shard> shard = commands::Shard::of(line.arguments);
  if (!shard) return shard.error();
  line.shard = *shard;
  if (line.arguments.has("puzzle") || line.files.size() > 1) return Error{"--shard splits one file"};
  for (const Option& option : line.command->options) {
    if (line.arguments.has(option.name) && (option.kind == Kind::puzzles || option.name == "dedupe")) {
      return Error{"--" + std::string(option.name) +
                   " needs the records before each one, so it cannot go with --shard"};
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  for (const auto& [scope, option] : kCommon) {
    if (applies(scope, command) && std::ranges::count(command.options, option.name, &Option::name) == 0) {
      options.push_back(option);
    }
  }
  return options;
}

Result<CommandLine> parse_command_line(std::vector<std::string> words) {
  CommandLine line;
  line.words = std::move(words);
  take_command(line);
  if (auto error = take_options(line)) return *error;
  if (!line.files.empty() && !applies(Scope::reads, *line.command)) {
    return Error{std::string(line.command->name) + " reads no file, but got '" +
                 text::printable(line.files[0]) + "'"};
  }
  if (!line.files.empty() && line.arguments.has("puzzle"))
    return Error{"give either --puzzle or files, not both"};
  if (auto error = take_shard(line)) return *error;
  return line;
}

}  // namespace pencilmark::cli
