#include "cli/help.hpp"

#include <algorithm>
#include <utility>

#include "cli/command_line.hpp"

namespace pencilmark::cli {
namespace {

using commands::Command;
using commands::Option;

constexpr std::size_t kWidth = 100;

/// A term, and its meaning wrapped beside it.
void add_row(std::string& out, std::string line, std::string_view meaning, std::size_t indent) {
  line.insert(0, "  ").resize(std::max(line.size() + 1, indent), ' ');
  for (const std::string_view word : commands::split(meaning, ' ')) {
    if (line.size() + word.size() >= kWidth) {
      out += line + '\n';
      line.assign(indent, ' ');
    }
    line.append(" ").append(word);
  }
  out += line + '\n';
}

void add_option(std::string& out, const Option& option) {
  std::string term = option.letter != 0 ? std::string{'-', option.letter, ',', ' '} : "    ";
  term.append("--").append(option.name).append(option.value.empty() ? "" : " ").append(option.value);
  std::string meaning(option.help);
  std::string_view separator = ": ";
  for (const std::string_view choice : commands::split(option.choices, '|')) {
    meaning.append(std::exchange(separator, ", ")).append(choice);
  }
  add_row(out, term, meaning, 28);
}

}  // namespace

std::string help(const Command& command, bool overview) {
  std::string out =
      "Usage: pencilmark " + (overview ? "[COMMAND]" : std::string(command.name)) + " [OPTIONS]";
  out += command.reads_puzzles && command.start != nullptr ? " [FILE...]\n\n" : "\n\n";
  if (overview) {
    out +=
        "A fast Sudoku engine. With no FILE, or with -, it reads stdin. The default command is "
        "solve.\n\nCommands:\n";
    for (const Command* each : commands::all_commands())
      add_row(out, std::string(each->name), each->summary, 12);
  } else {
    out.append(command.summary).append(".\n");
  }
  out += "\nOptions:\n";
  for (const Option& option : options_of(command)) add_option(out, option);
  out += "\nExamples:\n";
  for (const std::string_view example : commands::split(command.examples, '\n'))
    out.append("  ").append(example).append("\n");
  if (overview) {
    out +=
        "  pencilmark count --help\n\n"
        "Exit status: 0 done; 1 no solution, not unique, or not as expected; 2 bad usage, input or I/O;\n"
        "3 a time limit ran out.\n";
  }
  return out;
}

std::string version() {
  std::string out = "pencilmark " PENCILMARK_VERSION "\nkernels:";
  for (const Kernel kernel : Kernel::available()) out.append(" ").append(kernel.name());
  return out + '\n';
}

}  // namespace pencilmark::cli
