#include <algorithm>
#include <utility>

#include "operations/usage/help.hpp"
#include "packaging/describe.hpp"

namespace pencilmark::packaging {
namespace {

using usage::Command;
using usage::Field;

constexpr std::string_view kOpening =
    ".TH PENCILMARK 1 \"\" \"pencilmark " PENCILMARK_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
pencilmark \- solve, count, explain, rate and generate Sudoku puzzles
.SH SYNOPSIS
.B pencilmark
.RI [ COMMAND "] [" OPTIONS "] [" FILE ...]
.SH DESCRIPTION
Reads puzzles from each FILE, or from stdin with no FILE or with \-, and answers them in order.
A FILE may be a photo or a screenshot, as PNG, JPEG or WebP.
A puzzle may be a line of 81 cells, a grid, a row of a CSV file or JSON; its form is detected.
The default command is
.BR solve .
Results go to stdout, and are the same bytes for every thread count and kernel.
Everything else goes to stderr.
A record that fails is reported with its file and line, and the run goes on.
Cells are named r1c1 to r9c9.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
The highest that applies:
.TP
.B 0
Done.
.TP
.B 1
A puzzle has no solution, is not unique where it must be, or is not as expected.
.TP
.B 2
Bad usage, malformed input, repeated givens, or an I/O error.
.TP
.B 3
A time limit ran out.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Unless it is empty, turns colour off.
.SH SEE ALSO
.B pencilmark\-dask \-\-help
describes how to run a command on a cluster.
The full manual is installed in share/doc/pencilmark.
)";

/// One line of text that roff takes literally.
std::string roff(std::string_view text) {
  std::string out = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': out += "\\e"; break;
      case '-': out += "\\-"; break;
      case '\'': out += "\\(aq"; break;
      default: out += c;
    }
  }
  return out;
}

std::string option_entry(const Field& option) {
  std::string out = ".TP\n";
  if (option.letter != 0) out += "\\fB" + roff(std::string{'-', option.letter}) + "\\fR, ";
  out += "\\fB" + roff("--" + std::string(option.name)) + "\\fR";
  if (!option.value.empty()) out += " \\fI" + roff(option.value) + "\\fR";
  return out + '\n' + roff(usage::meaning_of(option)) + ".\n";
}

bool names(std::span<const Field> options, const Field& option) {
  return usage::find_field(options, option.name) != nullptr;
}

std::string command_entry(const Command& command, std::span<const Field> common) {
  std::string out = ".SS " + roff(command.name) + '\n' + roff(command.summary) + ".\n";
  std::string lacking;
  for (const Field& option : common) {
    if (names(command.options(), option)) continue;
    lacking.append(lacking.empty() ? "" : ", ").append("--").append(option.name);
  }
  if (!lacking.empty()) out += roff("It does not take " + lacking) + ".\n";
  for (const Field& option : command.options()) {
    if (names(command.own, option)) out += option_entry(option);
  }
  out += ".PP\n.RS\n.EX\n";
  for (const std::string_view example : command.examples) out += roff(example) + '\n';
  return out + ".EE\n.RE\n";
}

}  // namespace

std::string manual_page() {
  std::vector<Field> common;
  for (const Command& command : usage::all_commands()) {
    for (const Field& option : command.common) {
      if (!names(common, option)) common.push_back(option);
    }
  }
  std::string out = std::string(kOpening) + ".SH COMMON OPTIONS\n";
  for (const Field& option : common) out += option_entry(option);
  out += ".SH COMMANDS\n";
  for (const Command& command : usage::all_commands()) out += command_entry(command, common);
  return out.append(kClosing);
}

}  // namespace pencilmark::packaging
