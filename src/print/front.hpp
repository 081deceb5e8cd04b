// The plain text at the front of a book, set in pages.
#pragma once

#include "print/canvases.hpp"

namespace pencilmark::print {

struct FrontLine {
  /// The start of its baseline, from the corner of the room for text.
  Point at;
  std::string text;
  Type type;
};
using FrontPage = std::vector<FrontLine>;

/// Each text starts a page. `room` is the width and the height that a page has, and `size` that of the type.
Result<std::vector<FrontPage>> set_front(std::span<const std::string> texts, Canvas& canvas, Point room,
                                         double size);

}  // namespace pencilmark::print
