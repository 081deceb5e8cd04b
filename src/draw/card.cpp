#include "draw/card.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pencilmark::drawing {

Card::Card(Canvas& canvas, const Figure& figure, std::string caption, std::string aside)
    : canvas_(canvas),
      figure_(figure),
      caption_(std::move(caption)),
      aside_(std::move(aside)),
      legend_(canvas, figure.artwork.statements) {
  // Measuring finds a character that the font lacks, before a file is begun.
  canvas.width(caption_ + aside_, true);
}

double Card::type_size(double width) const {
  return std::max((width + 2) / std::max(36.0, 2.4 * figure_.extent()), figure_.large_print ? 16.0 : 7.0);
}

double Card::caption_height(double width) const {
  return caption_.empty() && aside_.empty() ? 0 : 2.4 * type_size(width);
}

double Card::height(double width) const {
  return caption_height(width) + figure_.height(width) + legend_.height(width, type_size(width));
}

std::string Card::file(Point page, double top, double width) const {
  if (!canvas_.fault) canvas_.begin_file(page, 1);
  if (canvas_.fault) return {};
  const double left = (page.x - width) / 2, size = type_size(width), grid = top + caption_height(width);
  canvas_.begin_page();
  spread(canvas_, {left, top + 1.6 * size}, width, caption_, aside_, 1.45 * size);
  draw_figure(canvas_, figure_, {left, grid}, width);
  legend_.draw({left, grid + figure_.height(width)}, width, size);
  canvas_.end_page();
  if (!canvas_.fault) canvas_.end_file();
  return std::exchange(canvas_.bytes, {});
}

double usual_side(const Figure& figure) {
  // A cell of 7 mm leaves room to write.
  constexpr double kInch = 72, kRoomyCell = 20;
  const double roomy = figure.geometry.overlapping() ? kRoomyCell * figure.extent() : 0;
  return kInch * std::max(std::ceil(std::max(figure.need().side, roomy) / kInch), 4.0);
}

Result<std::string> to_svg(const variants::Document& document, Choices choices) {
  choices.alphabet = document.alphabet;
  Result<Artwork> artwork = artwork_of(document.puzzle, choices);
  if (!artwork) return artwork.error();
  if (!document.prose.empty()) artwork->statements.push_back({document.prose});
  for (Statement& statement : artwork->statements) statement.text = one_line(statement.text);
  const Figure figure{*std::move(artwork), document.puzzle.geometry(), document.puzzle.givens(),
                      document.alphabet};
  const std::string credit = credit_of(document);
  const std::unique_ptr<Canvas> canvas = svg_canvas(credit.empty() ? "Sudoku" : credit, "");
  return Card(*canvas, figure, credit).file(usual_side(figure));
}

}  // namespace pencilmark::drawing
