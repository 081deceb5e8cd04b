#include <array>

#include "commands/command.hpp"

namespace pencilmark::commands {

#define ROW(name) const Command& name();
PENCILMARK_ROWS
#undef ROW

std::span<const Command* const> all_commands() {
#define ROW(name) &name(),
  static const std::array rows{PENCILMARK_ROWS};
  return rows;
}

const Command* find_command(std::string_view name) {
  for (const Command* command : all_commands()) {
    if (command->name == name) return command;
  }
  return nullptr;
}

}  // namespace pencilmark::commands
