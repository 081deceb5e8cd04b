#pragma once

#include <string_view>

#include "commands/settings.hpp"

namespace pencilmark::cli {

/// Opens a file, or stdin for "-". The Input's name is safe to print. An Error starts with that name.
Result<commands::Input> open_input(std::string_view path);

}  // namespace pencilmark::cli
