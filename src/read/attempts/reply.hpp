// One line of a file of attempts, which has words or tags beside its grids.
#pragma once

#include "read/entry.hpp"

namespace pencilmark::read {

/// The last full grid of the largest size that the line has, with the line's columns. Nothing for a line that
/// belongs to another format: grids alone, a comment, or the start of JSON, YAML, XML or a quoted field.
std::optional<Entry> read_reply(std::string_view line, Context context);

/// The columns of a line that has several grids, a space apart. Empty for any other line.
std::vector<Member> columns_of_grids(std::string_view line);

}  // namespace pencilmark::read
