// Each script takes the first word that names a command as the command, and otherwise assumes `solve`.

#include <algorithm>

#include "operations/usage/help.hpp"
#include "packaging/describe.hpp"

namespace pencilmark::packaging {
namespace {

using usage::all_commands;
using usage::Command;
using usage::Field;
using Kind = Field::Kind;

bool takes_file(const Field& option) { return option.kind == Kind::path || option.names_input(); }
std::string long_form(const Field& option) { return "--" + std::string(option.name); }
std::string short_form(const Field& option) { return {'-', option.letter}; }

std::string spaced_choices(const Field& option) {
  std::string words;
  for (const std::string_view choice : option.choices) words.append(words.empty() ? "" : " ").append(choice);
  return words;
}

std::string command_names(char separator) {
  std::string out;
  for (const Command& command : all_commands()) out.append(command.name).append(1, separator);
  out.pop_back();
  return out;
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string out;
  for (const char c : text) out.append(special.find(c) == std::string_view::npos ? "" : "\\").append(1, c);
  return out;
}

/// In single quotes, for bash and zsh.
std::string sh_word(std::string_view text) {
  std::string out = "'";
  for (const char c : text) out += c == '\'' ? "'\\''" : std::string(1, c);
  return out + '\'';
}

std::string fish_word(std::string_view text) { return '\'' + escaped(text, "'\\") + '\''; }

std::string bash_case(const Command& command) {
  std::string names;
  std::string values;
  for (const Field& option : command.options()) {
    names += long_form(option) + ' ';
    if (option.kind == Kind::flag) continue;
    values += "        " + long_form(option) + (option.letter != 0 ? '|' + short_form(option) : "") + ") ";
    values += takes_file(option) ? "files=1 ;;\n" : "words=" + sh_word(spaced_choices(option)) + " ;;\n";
  }
  return "    " + std::string(command.name) + ")\n      case $previous in\n" + values +
         "        *) if [[ $current == -* ]]; then words=" + sh_word(names) + "; else words=$commands" +
         (command.reads_files() ? " files=1" : "") + "; fi ;;\n      esac ;;\n";
}

std::string zsh_specs(const Field& option) {
  std::string rest = '[' + escaped(option.help, "[]\\") + ']';
  const bool flag = option.kind == Kind::flag;
  if (!flag) {
    rest += ':' + escaped(option.value, ":") + ':';
    rest += takes_file(option) ? "_files" : option.choices.empty() ? " " : '(' + spaced_choices(option) + ')';
  }
  std::string out = "      " + sh_word(long_form(option) + (flag ? "" : "=") + rest) + '\n';
  if (option.letter != 0) out += "      " + sh_word(short_form(option) + (flag ? "" : "+") + rest) + '\n';
  return out;
}

std::string fish_flags(const Field& option) {
  std::string out = " -l " + std::string(option.name);
  if (option.letter != 0) out.append(" -s ").append(1, option.letter);
  if (option.kind != Kind::flag) out += takes_file(option) ? " -r -F" : " -x";
  if (!option.choices.empty()) out += " -a " + fish_word(spaced_choices(option));
  return out + " -d " + fish_word(option.help) + '\n';
}

}  // namespace

std::string bash_completion() {
  std::string out = R"(_pencilmark() {
  local current=$2 previous=$3 commands=)" +
                    sh_word(command_names(' ')) + R"( command=solve word words= files=
  # Bash splits --name=value into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ " $commands " == *" $word "* ]]; then command=$word commands=; break; fi
  done
  case $command in
)";
  for (const Command& command : all_commands()) out += bash_case(command);
  return out + R"(  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
  [[ $files ]] || return 0
  compopt -o filenames 2>/dev/null
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
}
complete -F _pencilmark pencilmark
)";
}

std::string zsh_completion() {
  std::string out = "#compdef pencilmark\n\nlocal -a names specs\nnames=(\n";
  for (const Command& command : all_commands()) {
    out += "  " + sh_word(std::string(command.name) + ':' + std::string(command.summary)) + '\n';
  }
  out += ")\nlocal curcontext=$curcontext state state_descr line reads= result=1\nlocal -A opt_args\n";
  out +=
      "local named=${${(M)words[2,CURRENT-1]:#(" + command_names('|') + ")}[1]}\ncase ${named:-solve} in\n";
  for (const Command& command : all_commands()) {
    out += "  " + std::string(command.name) + ")\n" + (command.reads_files() ? "    reads=1\n" : "") +
           "    specs=(\n";
    for (const Field& option : command.options()) out += zsh_specs(option);
    out += "    ) ;;\n";
  }
  return out + R"(esac
_arguments -C -s -S $specs '*: :->operand' && result=0
if [[ $state == operand ]]; then
  [[ -z $named ]] && _describe -t commands command names && result=0
  [[ -n $reads ]] && _files && result=0
fi
return result
)";
}

std::string fish_completion() {
  std::string out = R"(function __pencilmark_named
    for word in (commandline -opc)
        if contains -- $word )" +
                    command_names(' ') + R"(
            contains -- $word $argv
            return
        end
    end
    contains -- none $argv
end

)";
  for (const Command& command : all_commands()) {
    const std::string name(command.name);
    const std::string when =
        "complete -c pencilmark -n '__pencilmark_named " + name + (name == "solve" ? " none'" : "'");
    out += "complete -c pencilmark -n '__pencilmark_named none' -a " + name + " -d " +
           fish_word(command.summary) + '\n';
    if (!command.reads_files()) out += when + " -f\n";
    for (const Field& option : command.options()) out += when + fish_flags(option);
  }
  return out;
}

}  // namespace pencilmark::packaging
