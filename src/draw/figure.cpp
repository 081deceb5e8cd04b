#include "draw/figure.hpp"

#include <algorithm>
#include <cmath>

namespace pencilmark::drawing {
namespace {

/// Sizes of type, for a cell of side 1.
constexpr double kUsualDigit = 0.62;
constexpr double kCagedDigit = 0.54;
constexpr double kFullestDigit = 0.87;
constexpr double kMarkGrey = 0.3;
/// In a small grid a label grows by up to this much, towards the size that it should have.
constexpr double kMostGrowth = 1.2;
/// The height and width of a digit, for a size of 1.
constexpr Point kDigit{0.64, 0.73};

/// In points.
double least_digit(const Figure& figure) { return figure.large_print ? 24 : 7; }
double least_label(const Figure& figure) { return figure.large_print ? 10 : 5; }
double good_label(const Figure& figure) { return figure.large_print ? 16 : 7; }

/// Puts what is measured in cells on the page.
class Painter {
 public:
  Painter(Canvas& canvas, Point origin, double step, double good_label)
      : canvas_(canvas), origin_(origin), step_(step), good_label_(good_label) {}

  Point at(Point point) const { return {origin_.x + step_ * point.x, origin_.y + step_ * point.y}; }

  void under(const Drawing& drawing) const {
    for (const Shape& each : drawing.under) shape(each);
    for (const Label& label : drawing.labels) {
      if (label.patch) shape(patch_of(label, size_of(label)));
    }
  }

  void over(const Drawing& drawing) const {
    for (const Shape& each : drawing.over) shape(each);
    for (const Label& label : drawing.labels) {
      const auto [from, to] = extent_of(label, size_of(label));
      canvas_.text(at({(from.x + to.x) / 2, to.y}), label.text,
                   {.size = size_of(label) * step_, .tone = label.tone});
    }
  }

  void lines(std::vector<Line> placed, double width) const {
    for (Line& line : placed) line = {at(line.from), at(line.to)};
    canvas_.lines(placed, width);
  }

 private:
  double size_of(const Label& label) const {
    return std::clamp(good_label_ / step_, label.size, kMostGrowth * label.size);
  }

  void shape(Shape placed) const {
    for (Path& path : placed.paths) {
      for (Point& point : path) point = at(point);
    }
    const Pen pen = placed.pen;
    if (pen.width > 0)
      placed.pen = {std::max(step_ * pen.width, kThinLine), pen.tone, step_ * pen.dash, step_ * pen.gap};
    placed.radius *= step_;
    canvas_.shape(placed);
  }

  Canvas& canvas_;
  const Point origin_;
  const double step_;
  const double good_label_;
};

Point centre_of(const Figure& figure, int cell) {
  const variants::Square at = figure.geometry.square_of(cell);
  return {at.column + 0.5, at.row + 0.5};
}

/// Each digit has its own place, as on a telephone. They leave room for whatever is written in a corner.
void draw_marks(Canvas& canvas, const Painter& painter, const Figure& figure, double step) {
  const int size = figure.geometry.size();
  const int columns = static_cast<int>(std::ceil(std::sqrt(size))), rows = (size + columns - 1) / columns;
  const bool crowded = !figure.artwork.drawing.labels.empty();
  const double pitch = (crowded ? 0.6 : 0.87) / std::max(columns, 3), drop = crowded ? 0.08 : 0;
  variants::Grid digits(size);
  for (int i = 0; i < size; ++i) digits[i] = i + 1;
  const std::string symbols = to_string(digits, figure.alphabet);
  std::vector<Symbol> shown;
  for (int cell = 0; cell < std::ssize(figure.marks); ++cell) {
    const Point centre = centre_of(figure, cell);
    for (int i = 0; i < size && figure.givens[cell] == 0; ++i) {
      const int row = i / columns;
      const Point at{centre.x + pitch * (i % columns - (columns - 1) / 2.0),
                     centre.y + drop + pitch * (row - (rows - 1) / 2.0)};
      if ((figure.marks[cell] >> i & 1) != 0) shown.push_back({painter.at(at), symbols[i]});
    }
  }
  canvas.symbols(shown, {.size = 0.965 * pitch * step, .tone = kMarkGrey});
}

/// Among cages, digits are smaller and lower, to keep clear of the sums and the outlines.
void draw_digits(Canvas& canvas, const Painter& painter, const Figure& figure, double step) {
  const bool answered = !figure.answer.empty();
  const bool caged = std::ranges::any_of(figure.artwork.drawing.labels,
                                         [](const Label& label) { return label.patch.has_value(); });
  const variants::Grid& shown = answered ? figure.answer : figure.givens;
  const std::string symbols = to_string(shown, figure.alphabet);
  std::vector<Symbol> given;
  std::vector<Symbol> entered;
  for (int cell = 0; cell < std::ssize(shown); ++cell) {
    const Point centre = centre_of(figure, cell);
    if (shown[cell] != 0)
      (figure.givens[cell] != 0 ? given : entered)
          .push_back({painter.at({centre.x, centre.y + (caged ? 0.07 : 0)}), symbols[cell]});
  }
  const double size = std::max((caged ? kCagedDigit : kUsualDigit) * step, least_digit(figure));
  canvas.symbols(given, {size, answered || figure.large_print});
  canvas.symbols(entered, {size});
}

std::string points(double size) { return " of " + std::to_string(std::lround(size)) + " points"; }

/// A wall's width. In a very small grid, walls give way to the digits.
double wall_of(const Figure& figure, double side) {
  const double step = side / figure.extent();
  return std::clamp(step / 14, std::clamp(step / 7, 1.4, 2.0), std::max(side / 130, 2.0));
}

}  // namespace

Line extent_of(const Label& label, double size) {
  const double width = kDigit.x * size * static_cast<double>(label.text.size()), height = kDigit.y * size;
  const Point from{label.at.x - label.anchor.x * width, label.at.y - label.anchor.y * height};
  return {from, {from.x + width, from.y + height}};
}

Shape patch_of(const Label& label, double size) {
  constexpr double kClear = 0.035;
  const auto [from, to] = extent_of(label, size);
  const double left = from.x - kClear, top = from.y - kClear, right = to.x + kClear, bottom = to.y + kClear;
  return {{{{left, top}, {right, top}, {right, bottom}, {left, bottom}}},
          {},
          label.patch,
          true,
          0,
          label.rule,
          label.role};
}

double Figure::extent() const { return std::max(artwork.rows, artwork.columns) + 2 * artwork.margin; }

double Figure::height(double side) const {
  const double wall = wall_of(*this, side);
  return side - (side - wall) * (1 - aspect());
}

Need Figure::need() const {
  Need most{extent() * least_digit(*this) / kFullestDigit, "digits" + points(least_digit(*this))};
  double smallest = 1;
  for (const Label& label : artwork.drawing.labels) smallest = std::min(smallest, label.size);
  if (const double side = extent() * least_label(*this) / (kMostGrowth * smallest); side > most.side)
    most = {side, "clues" + points(least_label(*this))};
  return most;
}

void draw_figure(Canvas& canvas, const Figure& figure, Point corner, double side) {
  const Artwork& artwork = figure.artwork;
  const double wall = wall_of(figure, side), step = (side - wall) / figure.extent();
  const Point origin{corner.x + (side - step * artwork.columns) / 2,
                     corner.y + wall / 2 + artwork.margin * step};
  const Painter painter(canvas, origin, step, good_label(figure));
  painter.under(artwork.drawing);
  painter.lines(artwork.lines, kThinLine);
  painter.lines(artwork.walls, wall);
  painter.over(artwork.drawing);
  draw_digits(canvas, painter, figure, step);
  if (!figure.marks.empty()) draw_marks(canvas, painter, figure, step);
}

void draw_sample(Canvas& canvas, const Drawing& sample, Point corner, double step) {
  const Painter painter(canvas, corner, step, 7);
  painter.under(sample);
  painter.over(sample);
}

}  // namespace pencilmark::drawing
