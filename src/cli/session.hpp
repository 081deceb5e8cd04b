#pragma once

#include "operations/usage/command_line.hpp"

namespace pencilmark::cli {

/// Runs the command over its inputs, and returns the exit code.
int run_session(const usage::CommandLine& line);

}  // namespace pencilmark::cli
