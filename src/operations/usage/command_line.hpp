#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "operations/usage/commands.hpp"
#include "operations/usage/shard.hpp"

namespace pencilmark::usage {

struct CommandLine {
  const Command* command = nullptr;
  /// False when `solve` was assumed.
  bool named = false;
  /// The command's own request, but for `inputs`. Of a repeated option, the last counts.
  std::any request;
  CommonRequest common;
  /// The fields whose values name a file to read, which is not yet open.
  std::map<const Field*, std::string> inputs;
  std::vector<std::string> files;
  std::optional<Shard> shard;
  /// The names of the options given.
  std::set<std::string_view> given;
  /// The name of each option given, in order, with how many files came before it.
  std::vector<std::pair<std::string_view, std::size_t>> positions;
  /// The words without the command's name.
  std::vector<std::string> words;
};

/// `words` are the program's arguments, without its name. Not thread-safe.
Result<CommandLine> parse_command_line(std::vector<std::string> words);

}  // namespace pencilmark::usage
