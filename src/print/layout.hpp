// Where everything goes on the page, for both formats. Lengths are in points, from the top left corner.
#pragma once

#include <optional>
#include <string_view>

#include "pencilmark/print.hpp"

namespace pencilmark::print {

struct Point {
  double x;
  double y;
};

/// 0 is black and 1 is white.
struct Pen {
  double width;
  double grey;
};

struct Type {
  enum class Align : std::uint8_t { left, centre, right };

  double size;
  bool bold = false;
  Align align = Align::centre;
  double grey = 0;
  /// Text wider than this is set smaller. 0 for text known to fit.
  double room = 0;
};

class Canvas {
 public:
  virtual void begin_page() = 0;
  virtual void end_page() = 0;
  /// With square ends, so that two lines make a clean corner.
  virtual void line(Point from, Point to, Pen pen) = 0;
  /// In Helvetica, on the baseline. The text has passed `decode_line`.
  virtual void text(Point at, std::string_view utf8, const Type& type) = 0;

 protected:
  ~Canvas() = default;
};

/// Why the book cannot be laid out. The functions below need one that can.
std::optional<Error> check(const Book& book);

/// The page's bottom right corner.
Point page_size(Paper paper);
std::size_t page_count(const Book& book);
void draw(const Book& book, Canvas& canvas);

}  // namespace pencilmark::print
