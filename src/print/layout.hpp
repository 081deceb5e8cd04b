// The one layout, which every format draws. Each function needs a book that has passed `check`.
#pragma once

#include "print/canvases.hpp"

namespace pencilmark::print {

using TakePart = std::function<bool(const BookPart&)>;

/// As `write_book` and `write_grids`, on any canvas.
std::optional<Error> draw_book(const Book& book, Canvas& canvas, const TakePart& take);
std::optional<Error> draw_grids(const Book& book, Canvas& canvas,
                                const std::function<bool(const GridPictures&)>& take);

/// The whole file. This one checks the book itself.
Result<std::string> whole_book(const Book& book, Opened (*open)(const Book& book));

}  // namespace pencilmark::print
