// The commands that have a route, and the options that a request may give each.
#pragma once

#include <string>
#include <vector>

#include "commands/command.hpp"

namespace pencilmark::server {

struct Endpoint {
  /// "/api/v1/solve"
  std::string path;
  const commands::Command* command;
  /// Whether an answer may take more than a few milliseconds.
  bool slow;
  std::vector<commands::Option> options;
};

std::vector<Endpoint> endpoints();

/// An option's key in a request: its name, with underscores for hyphens.
std::string key_of(std::string_view name);

}  // namespace pencilmark::server
