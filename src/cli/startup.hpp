// How `pencilmark` and `pencilmark-print` both begin.
#pragma once

#include "operations/usage/command_line.hpp"

namespace pencilmark::cli {

/// Prepares the process, and calls `run` unless the words are wrong or ask for help or the version.
int start(std::vector<std::string> words, int (*run)(usage::CommandLine line));

}  // namespace pencilmark::cli
