// One line of a file of attempts, which has words or tags beside its grids.
#pragma once

#include <string_view>
#include <vector>

#include "pencilmark/batch.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark::read {

/// The line as one reply, or as columns if it starts with a grid, which may be the key. Empty for a line that
/// belongs to another format: grids alone, a comment, or the start of JSON, YAML, XML or a quoted field.
std::vector<Member> columns_of_reply(std::string_view line);

/// Of the largest size that the line has one of. Empty if it has none.
variants::Grid last_full_grid_in(std::string_view line);

}  // namespace pencilmark::read
