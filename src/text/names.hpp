// What the name of a column or a JSON member says about the grid in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "text/entry.hpp"

namespace pencilmark::text {

/// In rising order of claim to be the record.
enum class Role : std::uint8_t { unwanted_solution, other, board, puzzle, wanted_solution };

/// Just the letters, in lower case, so that `Anti_King` and `antiKing2` are one name.
std::string plain_name(std::string_view name);

Role role_of(std::string_view name, Prefer prefer);

}  // namespace pencilmark::text
