// A file for each puzzle, and one for its answer.

#include <algorithm>

#include "draw/card.hpp"
#include "print/layout.hpp"
#include "print/plan.hpp"

namespace pencilmark::print {
namespace {

using drawing::Card;

/// Around a card on a page.
constexpr double kCardMargin = 45;

Result<Figure> framed_figure(const Book& book, std::size_t entry) {
  Result<Figure> figure = figure_of(book, entry);
  if (figure && book.frame == Book::Frame::grid)
    std::erase_if(figure->artwork.statements,
                  [](const drawing::Statement& statement) { return statement.spare; });
  return figure;
}

Card card_of(const Book& book, std::size_t entry, Canvas& canvas, const Figure& figure) {
  const Book::Entry& own = book.entries[entry];
  if (book.frame == Book::Frame::grid) return {canvas, figure, own.caption};
  const std::string& aside = !figure.answer.empty() ? book.words.answers
                             : own.caption.empty()  ? own.label
                                                    : "";
  return {canvas, figure, caption_of(book, entry), aside};
}

double side_of(const Book& book, const Figure& figure, const Card& card) {
  const Point paper = paper_of(book);
  if (book.frame != Book::Frame::page)
    return book.paper_size ? std::min(paper.x, paper.y) : usual_side(figure);
  double side = paper.x - 2 * kCardMargin;
  while (side > 1 && card.height(side) > paper.y - 2 * kCardMargin) side *= 0.98;
  return side;
}

Result<double> picture_side(const Book& book, std::size_t entry, Canvas& canvas) {
  const Result<Figure> figure = framed_figure(book, entry);
  if (!figure) return figure.error();
  const double side = side_of(book, *figure, card_of(book, entry, canvas, *figure));
  if (canvas.fault) return *canvas.fault;
  if (side >= figure->need().side) return side;
  const bool classic = !book.entries[entry].variant;
  return too_small(book, classic ? "a grid" : numbered("the grid of puzzle", book.first_number + entry), side,
                   figure->need());
}

}  // namespace

std::optional<Error> draw_grids(const Book& book, Canvas& canvas,
                                const std::function<bool(const GridPictures&)>& take) {
  // No picture is handed over unless all can be drawn.
  std::vector<double> sides;
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    const Result<double> side = picture_side(book, i, canvas);
    if (!side) return side.error();
    sides.push_back(*side);
  }
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    const auto file_of = [&](const Figure& figure) {
      const Card card = card_of(book, i, canvas, figure);
      return book.frame == Book::Frame::page ? card.file(paper_of(book), kCardMargin, sides[i])
                                             : card.file(sides[i]);
    };
    const Figure figure = *framed_figure(book, i);
    GridPictures pictures{book.first_number + i, file_of(with_marks(book, i, figure))};
    if (has_answer(book.entries[i]) && !canvas.fault)
      pictures.answer = file_of(answer_of(book.entries[i], figure));
    if (canvas.fault || !take(pictures)) break;
  }
  return canvas.fault;
}

}  // namespace pencilmark::print
