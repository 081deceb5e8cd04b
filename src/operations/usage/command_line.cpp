// Parses with getopt_long, which the option rows map onto directly and which costs nothing at start-up.

#include "operations/usage/command_line.hpp"

#include <getopt.h>
#include <unistd.h>

#include <algorithm>

#include "operations/usage/ending.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark::usage {
namespace {

using Kind = Field::Kind;

/// Whether the word is a common option whose value is the next word. The default command has them all.
bool awaits_value(std::string_view word) {
  return std::ranges::any_of(find_command("solve")->common, [&](const Field& option) {
    if (option.kind == Kind::flag) return false;
    if (word.starts_with("--")) return word.substr(2) == option.name;
    return word.size() == 2 && word[1] == option.letter;
  });
}

/// Removes the command's name, which common options may precede.
std::optional<Error> take_command(CommandLine& line) {
  line.command = find_command("solve");
  for (std::size_t i = 0; i < line.words.size() && line.words[i] != "--"; ++i) {
    if (line.words[i].starts_with('-')) {
      if (awaits_value(line.words[i])) ++i;
      continue;
    }
    if (line.words[i] == "help") {
      line.words[i] = "--help";
      continue;
    }
    if (const Command* command = find_command(line.words[i])) {
      line.command = command;
      line.named = true;
      line.words.erase(line.words.begin() + static_cast<std::ptrdiff_t>(i));
    } else if (line.words[i].find_first_of("./") == std::string::npos &&
               ::access(line.words[i].c_str(), F_OK) != 0) {
      std::vector<std::string_view> names{"help"};
      std::ranges::transform(all_commands(), std::back_inserter(names), &Command::name);
      const std::string hint = suggestion(line.words[i], names);
      if (!hint.empty())
        return Error{"'" + printable(line.words[i]) + "' is neither a command nor a file" + hint};
    }
    break;
  }
  return std::nullopt;
}

/// For an option that the command lacks: one that is spelled nearly so, or another command that has it.
std::string option_hint(std::string_view word, std::span<const Field> options) {
  const std::size_t start = std::min(word.find_first_not_of('-'), word.size());
  const std::string_view name = word.substr(start, word.find('=') - start);
  std::string owners;
  for (const Command& command : all_commands()) {
    if (find_field(command.own, name) != nullptr)
      owners.append(owners.empty() ? "; it belongs to " : ", ").append(command.name);
  }
  std::vector<std::string_view> names;
  std::ranges::transform(options, std::back_inserter(names), &Field::name);
  return owners.empty() || find_field(options, name) != nullptr ? suggestion(name, names, "--") : owners;
}

/// The tables that getopt_long reads. A long option comes back as kFirstLong plus its row.
struct Tables {
  static constexpr int kFirstLong = 256;

  explicit Tables(const std::vector<Field>& options) {
    names.reserve(options.size());
    for (const Field& row : options) {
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

/// The word with each choice in it spelled as the option spells it: `X-Wing` and `xwing` are `x-wing`.
std::string respelled(const Field& option, std::string_view word) {
  const auto plain = [](std::string_view text) {
    std::string letters;
    for (const char c : text) {
      if (c != '-' && c != '_' && c != ' ') letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
    }
    return letters;
  };
  const std::size_t comma = word.find(',');
  const std::string_view first = word.substr(0, comma);
  const auto choice = std::ranges::find(option.choices, plain(first), plain);
  const std::string spelled(choice == option.choices.end() ? first : *choice);
  return comma == std::string_view::npos ? spelled
                                         : spelled + ',' + respelled(option, word.substr(comma + 1));
}

/// Gives the value to each request that has a field of the option's name.
std::optional<Error> take_value(const Field& option, std::string_view word, CommandLine& line,
                                std::any& common) {
  const Field* own = find_field(line.command->own, option.name);
  line.given.insert(option.name);
  line.positions.emplace_back(option.name, line.files.size());
  if (option.names_input()) return line.inputs[own] = word, std::nullopt;
  const std::optional<operations::Value> value =
      option.kind == Kind::flag
          ? operations::Value(true)
          : option.read(option.choices.empty() || word.size() > 200 ? std::string(word)
                                                                    : respelled(option, word));
  if (!value)
    return Error{"--" + std::string(option.name) + " takes " + option.need() + ", not '" + printable(word) +
                 "'" + suggestion(word, option.choices)};
  if (own != nullptr && own->store != nullptr) own->store(line.request, operations::Value(*value));
  if (const Field* field = find_field(line.command->common, option.name))
    field->store(common, operations::Value(*value));
  return std::nullopt;
}

std::optional<Error> take_options(CommandLine& line) {
  const std::vector<Field> options = line.command->options();
  std::any common = CommonRequest();
  line.request = line.command->request;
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
    if (code == ':') return Error{printable(word) + " needs a value"};
    const auto row = code >= Tables::kFirstLong ? options.begin() + (code - Tables::kFirstLong)
                                                : std::ranges::find(options, code, &Field::letter);
    // An abbreviation would stop working when a later release adds an option that starts the same way.
    if (row == options.end() || (word.starts_with("--") && !word.substr(2).starts_with(row->name))) {
      const bool one_document = word.starts_with("--shard") && line.command->reads_files() &&
                                !line.command->operation->writes_parts;
      return Error{std::string(line.command->name) + " has no option " + printable(word) +
                   (one_document ? ", since it writes one document" : option_hint(word, options))};
    }
    if (auto error = take_value(*row, row->kind == Kind::flag ? "" : optarg, line, common)) return error;
  }
  line.common = std::any_cast<CommonRequest>(std::move(common));
  line.files.insert(line.files.end(), argv.begin() + optind, argv.begin() + argc);
  return std::nullopt;
}

/// Lets the output's name choose the format. A command with an `output` of its own has its own endings.
std::optional<Error> take_ending(CommandLine& line) {
  const std::optional<std::string>& path = line.common.output;
  if (!path || find_field(line.command->own, "output") != nullptr) return std::nullopt;
  if (!line.given.contains("format") && !line.command->copies_records())
    line.common.format = format_named_by(*path).value_or(Format::automatic);
  return refusal_of_ending(line.command->name, *path);
}

std::optional<Error> take_shard(CommandLine& line) {
  if (!line.common.shard) return std::nullopt;
  const Result<Shard> shard = Shard::named(*line.common.shard);
  if (!shard) return shard.error();
  line.shard = *shard;
  if (!line.common.puzzles.empty() || line.files.size() > 1) return Error{"--shard splits one file"};
  for (const Field& option : line.command->own) {
    const std::string name = "--" + std::string(option.name);
    const bool given = line.given.contains(option.name);
    if (given && option.in_order)
      return Error{name + " needs the records before each one, so it cannot go with --shard"};
    if (!given && option.kind == Kind::seed)
      return Error{"--shard needs " + name + ", so that the shards are parts of one run"};
  }
  return std::nullopt;
}

}  // namespace

Result<CommandLine> parse_command_line(std::vector<std::string> words) {
  CommandLine line;
  line.words = std::move(words);
  if (auto error = take_command(line)) return *error;
  if (auto error = take_options(line)) return *error;
  if (!line.files.empty() && !line.command->reads_files()) {
    return Error{std::string(line.command->name) + " reads no file, but got '" + printable(line.files[0]) +
                 "'"};
  }
  if (!line.files.empty() && !line.common.puzzles.empty())
    return Error{"give either --puzzle or files, not both"};
  if (auto error = take_ending(line)) return *error;
  if (line.common.reading.keep && !Style{line.common.format}.structured())
    return Error{"--keep goes with --format csv or --format json"};
  if (auto error = take_shard(line)) return *error;
  if (line.command->reads_files())
    line.common.reading = reading_for(*line.command->operation, line.common.reading);
  return line;
}

}  // namespace pencilmark::usage
