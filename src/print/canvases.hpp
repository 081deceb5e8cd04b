// The canvas of each format. The Book outlives it.
#pragma once

#include "draw/canvas.hpp"
#include "pencilmark/print.hpp"

namespace pencilmark::print {

using drawing::Canvas;
using drawing::Line;
using drawing::Path;
using drawing::Pen;
using drawing::Point;
using drawing::Shape;
using drawing::Symbol;
using drawing::Type;

using Opened = Result<std::unique_ptr<Canvas>>;
Opened svg_canvas(const Book& book);
/// These two exist only in a build with Cairo.
Opened pdf_canvas(const Book& book);
Opened png_canvas(const Book& book);

/// Whether Book::font is a file, rather than a family.
bool names_font_file(std::string_view font);

}  // namespace pencilmark::print
