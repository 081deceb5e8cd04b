// The manual page and the completions, written from the rows that the command line is parsed by.
#pragma once

#include <string>

namespace pencilmark::packaging {

std::string manual_page();
std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace pencilmark::packaging
