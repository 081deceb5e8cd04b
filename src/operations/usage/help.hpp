#pragma once

#include <string>

#include "operations/usage/commands.hpp"

namespace pencilmark::usage {

/// The command's help. With `overview`, the program's: every command, and this one's options.
std::string help(const Command& command, bool overview);

/// The version, and the kernels that this CPU can run.
std::string version_text();

/// The option's help, and its choices if they are few.
std::string meaning_of(const Field& option);

}  // namespace pencilmark::usage
