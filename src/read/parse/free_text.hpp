// Grids of one known shape, in text that follows no format, such as a language model's reply.
#pragma once

#include <string_view>
#include <vector>

#include "pencilmark/variants_text.hpp"

namespace pencilmark::read {

/// In order, with or without blanks. A grid is one line of cells, or a run of rows. Tags, frames, headings of
/// rows and columns, and the words around it are passed over. So is a list of a grid's columns or boxes.
std::vector<variants::Grid> grids_in_free_text(std::string_view text, const variants::Geometry& geometry,
                                               variants::Alphabet alphabet = {},
                                               variants::GridView givens = {});

}  // namespace pencilmark::read
