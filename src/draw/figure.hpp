#pragma once

#include "draw/canvas.hpp"

namespace pencilmark::drawing {

/// The thinnest line that print-on-demand services accept.
inline constexpr double kThinLine = 0.75;

/// The least side at which a figure can be read, and what needs it: "digits of 7 points".
struct Need {
  double side;
  std::string cause;
};

/// A grid with its artwork and its digits. It is drawn at the top of a square, and across its middle.
struct Figure {
  Artwork artwork;
  variants::Geometry geometry;
  variants::Grid givens;
  variants::Alphabet alphabet = variants::Alphabet::digits;
  bool large_print = false;
  /// Each is empty, or has an item for every cell.
  variants::Grid answer{};
  variants::Marks marks{};

  /// The square's side, in cells.
  double extent() const;
  /// How much of the square's height it takes, walls apart.
  double aspect() const { return (artwork.rows + 2 * artwork.margin) / extent(); }
  double height(double side) const;
  Need need() const;
};

/// No ink falls outside the square.
void draw_figure(Canvas& canvas, const Figure& figure, Point corner, double side);
/// `step` is the side of one of its cells.
void draw_sample(Canvas& canvas, const Drawing& sample, Point corner, double step);

/// From a label's top left corner to its bottom right, when it is set at this size.
Line extent_of(const Label& label, double size);
/// For a label that has one.
Shape patch_of(const Label& label, double size);

}  // namespace pencilmark::drawing
