// What stands around the cells of a grid and is not part of it: frames, headings, margins and spacers.
#pragma once

#include <vector>

#include "read/parse/row.hpp"

namespace pencilmark::read {

using Rows = std::vector<Row>;

inline constexpr int kFrameGap = 1;
inline constexpr int kEmptyLineGap = 2;

/// The width that most of the rows have.
std::size_t usual_width(const Rows& rows);

/// Settles what the tokenizer left open: the blanks that are spaces, and which doubtful rows are rows.
void settle_doubts(Rows& rows, bool keeps_titles);

/// Removes the headings, margins and spacers that grids of this side would have.
void trim_to(Rows& rows, std::size_t side);
/// Whether there is nothing to remove, and the rows are whole grids of this side.
bool is_trim(const Rows& rows, std::size_t side);

/// Grids that stand side by side, as one after another. Empty if these are none.
Rows unstacked(const Rows& sheet, std::size_t side);

}  // namespace pencilmark::read
