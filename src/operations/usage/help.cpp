#include "operations/usage/help.hpp"

#include <algorithm>
#include <utility>

#include "pencilmark/version.hpp"

namespace pencilmark::usage {
namespace {

constexpr std::size_t kWidth = 100;

/// A term, and its meaning wrapped beside it.
void add_row(std::string& out, std::string line, std::string_view meaning, std::size_t indent) {
  line.insert(0, "  ").resize(std::max(line.size() + 1, indent), ' ');
  for (std::string_view word; !meaning.empty();
       meaning.remove_prefix(std::min(meaning.size(), word.size() + 1))) {
    word = meaning.substr(0, meaning.find(' '));
    if (line.size() + word.size() >= kWidth) {
      out += line + '\n';
      line.assign(indent, ' ');
    }
    line.append(" ").append(word);
  }
  out += line + '\n';
}

void add_option(std::string& out, const Field& option) {
  std::string term = option.letter != 0 ? std::string{'-', option.letter, ',', ' '} : "    ";
  term.append("--").append(option.name).append(option.value.empty() ? "" : " ").append(option.value);
  add_row(out, term, meaning_of(option), 28);
}

}  // namespace

std::string meaning_of(const Field& option) {
  constexpr std::size_t kMostListed = 16;
  std::string meaning(option.help);
  if (option.choices.size() > kMostListed) return meaning;
  std::string_view separator = ": ";
  for (const std::string_view choice : option.choices)
    meaning.append(std::exchange(separator, ", ")).append(choice);
  return meaning;
}

std::string help(const Command& command, bool overview) {
  std::string out =
      "Usage: pencilmark " + (overview ? "[COMMAND]" : std::string(command.name)) + " [OPTIONS]";
  out += command.reads_files() ? " [FILE...]\n\n" : "\n\n";
  if (overview) {
    out +=
        "A fast Sudoku engine. With no FILE, or with -, it reads stdin. The default command is "
        "solve.\nA FILE may be a photo or a screenshot.\n\nCommands:\n";
    for (const Command& each : all_commands()) add_row(out, std::string(each.name), each.summary, 13);
  } else {
    out.append(command.summary).append(".\n");
  }
  out += "\nOptions:\n";
  for (const Field& option : command.options()) add_option(out, option);
  out += "\nExamples:\n";
  for (const std::string_view example : command.examples) out.append("  ").append(example).append("\n");
  if (overview) {
    out +=
        "  pencilmark count --help\n\n"
        "Exit status: 0 done; 1 no solution, not unique, or not as expected; 2 bad usage, input or I/O;\n"
        "3 a time limit ran out.\n";
  }
  return out;
}

std::string version_text() {
  std::string out = "pencilmark " + std::string(version()) + "\nkernels:";
  for (const Kernel kernel : Kernel::available()) out.append(" ").append(kernel.name());
  return out + '\n';
}

}  // namespace pencilmark::usage
