#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/command.hpp"
#include "commands/shard.hpp"

namespace pencilmark::cli {

struct CommandLine {
  const commands::Command* command = nullptr;
  /// False when `solve` was assumed.
  bool named = false;
  commands::Arguments arguments;
  std::vector<std::string> files;
  std::optional<commands::Shard> shard;
  /// The words without the command's name.
  std::vector<std::string> words;
};

/// The command's own options, then the common ones that apply to it.
std::vector<commands::Option> options_of(const commands::Command& command);

/// `words` are the program's arguments, without its name. Not thread-safe.
Result<CommandLine> parse_command_line(std::vector<std::string> words);

}  // namespace pencilmark::cli
