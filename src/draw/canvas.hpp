// What pictures and pages are drawn on, whatever the format. Lengths are in points, from the page's top left
// corner.
#pragma once

#include <memory>
#include <span>

#include "pencilmark/draw.hpp"

namespace pencilmark::drawing {

/// One ASCII character, centred both ways.
struct Symbol {
  Point centre;
  char character;
};

struct Type {
  enum class Align : std::uint8_t { left, centre, right };

  double size;
  bool bold = false;
  Align align = Align::centre;
  /// Text wider than this is set smaller. 0 for text known to fit.
  double room = 0;
  double tone = 0;
};

/// Writes files one after another. Its text has passed `decode_line`.
class Canvas {
 public:
  virtual ~Canvas() = default;

  /// `page` is a page's bottom right corner.
  virtual void begin_file(Point page, std::size_t pages) = 0;
  virtual void end_file() = 0;
  virtual void begin_page() = 0;
  virtual void end_page() = 0;
  /// Names the current page, in a format that has bookmarks.
  virtual void bookmark(const std::string& /*name*/) {}

  /// In black, with square ends so that two lines make a clean corner.
  virtual void lines(std::span<const Line> lines, double width) = 0;
  virtual void shape(const Shape& shape) = 0;
  /// A grid's digits come together, which a PDF writes several times faster than each alone.
  virtual void symbols(std::span<const Symbol> symbols, const Type& type) = 0;
  /// On the baseline.
  virtual void text(Point at, const std::string& utf8, const Type& type) = 0;
  /// For a size of 1.
  virtual double width(const std::string& utf8, bool bold) = 0;

  /// What has been written and not yet taken.
  std::string bytes;
  /// The first failure. After one, only a page that has begun may still be drawn.
  std::optional<Error> fault;
};

/// The font is a family, or empty for the default.
std::unique_ptr<Canvas> svg_canvas(std::string title, std::string font);

/// To so many decimal places, without zeros at its end and whatever the locale.
std::string decimal(double value, int places);
/// The outline of a shape that is no circle, as SVG writes it.
std::string path_data(const Shape& shape, int places);

}  // namespace pencilmark::drawing
