// One figure by itself: any caption above it, and its statements below.
#pragma once

#include "draw/figure.hpp"
#include "draw/legend.hpp"

namespace pencilmark::drawing {

class Card {
 public:
  /// The caption is bold, and the aside stands at the other end of its line. The canvas and the figure
  /// outlive the card.
  Card(Canvas& canvas, const Figure& figure, std::string caption, std::string aside = {});

  double height(double width) const;
  /// A whole file with the card at its top, in the middle. Empty after a fault of the canvas.
  std::string file(Point page, double top, double width) const;
  /// The same, with only a little white around the card.
  std::string file(double side) const { return file({side, height(side - 2) + 2}, 1, side - 2); }

 private:
  double type_size(double width) const;
  double caption_height(double width) const;

  Canvas& canvas_;
  const Figure& figure_;
  const std::string caption_;
  const std::string aside_;
  const Legend legend_;
};

/// The side of a card that is given none: a whole number of inches, and at least four.
double usual_side(const Figure& figure);

}  // namespace pencilmark::drawing
