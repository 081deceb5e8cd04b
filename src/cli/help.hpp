#pragma once

#include <string>

#include "commands/command.hpp"

namespace pencilmark::cli {

/// The command's help. With `overview`, the program's: every command, and this one's options.
std::string help(const commands::Command& command, bool overview);

/// The version, and the kernels that this CPU can run.
std::string version();

}  // namespace pencilmark::cli
