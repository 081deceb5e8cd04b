// A book's entries as figures.
#pragma once

#include "draw/figure.hpp"
#include "print/canvases.hpp"

namespace pencilmark::print {

using drawing::Figure;
using drawing::Need;

/// In points.
inline constexpr double kInch = 72;

inline const variants::Geometry& geometry_of(const Book::Entry& entry) {
  return entry.variant ? entry.variant->puzzle.geometry() : variants::Geometry::usual(9);
}
inline bool has_answer(const Book::Entry& entry) {
  return entry.variant ? !entry.variant->answer.empty() : entry.answer.has_value();
}

/// With the entry's credit and note among its statements, and no pencil marks. An Error has its number.
Result<Figure> figure_of(const Book& book, std::size_t entry);
/// Adds the pencil marks, if the book has them.
Figure with_marks(const Book& book, std::size_t entry, Figure figure);
/// From the puzzle's figure. It keeps the regions, the cages and the shading, and no statement.
Figure answer_of(const Book::Entry& entry, Figure figure);

/// The entry's own caption, or "Puzzle 7".
std::string caption_of(const Book& book, std::size_t entry);
/// A word, if it is not empty, and a number.
std::string numbered(const std::string& word, std::uint64_t number);

/// Why nothing of the book can be drawn, on pages or off them.
std::optional<Error> check(const Book& book);
/// The refusal of a grid that is too small to read. `grids` says which: "with 4 to a page, a grid".
Error too_small(const Book& book, const std::string& grids, double side, const Need& need);

}  // namespace pencilmark::print
