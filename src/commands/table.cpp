#include <array>

#include "commands/command.hpp"

namespace pencilmark::commands {

// Each is defined in the file of its name.
const Command& solve_command();
const Command& count_command();
const Command& marks_command();
const Command& check_command();
const Command& convert_command();
const Command& hint_command();
const Command& explain_command();
const Command& rate_command();
const Command& generate_command();
const Command& minimize_command();
const Command& canon_command();
const Command& print_command();
const Command& serve_command();

std::span<const Command* const> all_commands() {
  static const std::array rows = {
      &solve_command(), &count_command(),   &marks_command(), &check_command(),    &convert_command(),
      &hint_command(),  &explain_command(), &rate_command(),  &generate_command(), &minimize_command(),
      &canon_command(), &print_command(),   &serve_command(),
  };
  return rows;
}

const Command* find_command(std::string_view name) {
  for (const Command* command : all_commands()) {
    if (command->name == name) return command;
  }
  return nullptr;
}

}  // namespace pencilmark::commands
