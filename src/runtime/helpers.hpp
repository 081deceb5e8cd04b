// What only some work needs is a program of its own, so that the rest starts and builds without it.
#pragma once

#include <string>
#include <string_view>

namespace pencilmark::runtime {

/// The helper's path, if it is beside this library or the running program. Otherwise its name, for PATH.
std::string helper_path(const std::string& name);

/// Runs a helper that reads all of its input and then writes. Gives what it wrote.
/// Throws std::system_error if it cannot be started.
std::string ask_helper(const std::string& name, std::string_view input);

}  // namespace pencilmark::runtime
