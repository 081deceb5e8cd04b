// For the commands that work on a puzzle's givens, which a candidate grid does not have.
#pragma once

#include <string>

namespace pencilmark::commands {

inline std::string needs_givens(std::string_view command) {
  return std::string(command) + " needs a puzzle's givens, and this is a grid of pencil marks";
}

}  // namespace pencilmark::commands
