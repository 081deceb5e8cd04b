// Any text for each cell, laid out as its grid.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/geometry.hpp"

namespace pencilmark::formats {

/// What a cell shows. Of its bytes, `unseen` take no room, as colour codes do.
struct Label {
  std::string text;
  std::size_t unseen = 0;

  std::size_t width() const { return text.size() - unseen; }
};
using Labels = std::vector<Label>;

/// Appends a line for each row, with `note` after the first. A frame draws the walls of the regions.
void write_picture(std::string& out, const Labels& labels, const variants::Geometry& geometry, bool framed,
                   std::string_view note = {});

}  // namespace pencilmark::formats
