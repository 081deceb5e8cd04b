// An Artwork while it is made. Each function draws the families of its own kinds, and lists the rest of them.
#pragma once

#include <set>

#include "print/artwork.hpp"
#include "rules/cells.hpp"

namespace pencilmark::print {

using variants::Cells;
using variants::Kind;
using variants::Rule;

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
/// A quarter turn clockwise.
inline Point turned(Point a) { return {-a.y, a.x}; }

inline constexpr double kWhite = 1;
/// The painter widens it to what printers accept.
inline constexpr Pen kFinePen{0.015};
/// The middle of a Statement's sample.
inline constexpr Point kSampleCentre{1, 0.5};

inline Shape circle(Point centre, double radius, Pen pen, std::optional<double> fill = {}) {
  return {{{centre}}, pen, fill, true, radius};
}
/// From its centre and one corner.
inline Shape square(Point centre, Point corner, Pen pen, std::optional<double> fill = {}) {
  return {{{centre + corner, centre + turned(corner), centre - corner, centre - turned(corner)}},
          pen,
          fill,
          true};
}
/// Two strokes that meet at `tip`. `along` has a length of 1.
inline Path arrowhead(Point tip, Point along, double length) {
  return {tip - length * (along + 0.8 * turned(along)), tip, tip - length * (along - 0.8 * turned(along))};
}

/// The rules that one sentence explains.
struct Family {
  Kind kind;
  /// For dots, XV and whispers, which have a family for each value.
  int value = 0;
  std::vector<const Rule*> rules{};
  /// Those that the drawing leaves out, or shows in a way that could be misread.
  std::vector<const Rule*> listed{};
  Drawing sample{};
  /// Whether anything of it is on the grid.
  bool drawn = false;
};

struct Sketch {
  const Book::Variant& variant;
  const int size;
  /// In the order of Kind.
  std::vector<Family> families{};
  Artwork artwork{};
  /// The points of the grid's lines that a quadruple's circle covers, as (x, y).
  std::set<std::pair<int, int>> circled{};
  /// The letters that are left to tie parts together. None looks like a digit.
  std::string_view letters = "acdefhkmnprstuvwxyz";
  bool has_parts = false;
  /// Whether a stroke across a corner joins two parts of a cage.
  bool has_links = false;

  Point centre(int cell) const {
    const int row = cell / size;
    return {cell % size + 0.5, row + 0.5};
  }
  bool is_circled(Point corner) const {
    return circled.contains({static_cast<int>(corner.x), static_cast<int>(corner.y)});
  }
  char take_letter() {
    const char letter = letters.front();
    letters.remove_prefix(1);
    return letter;
  }
  /// The digits in the puzzle's alphabet, with `gap` between them.
  std::string symbols(std::span<const int> digits, std::string_view gap) const;
  /// Writes in the corner of a cell that `anchor` names, clear of any circle there.
  void tag(int cell, Point anchor, std::string text);
  /// The neighbours that a maximum or a minimum is compared with.
  Cells rivals(const Rule& extreme) const;
};

/// In this order, since each keeps clear of the earlier ones or lies over them.
void draw_border_clues(Sketch& sketch);
void draw_shading(Sketch& sketch);
void draw_cell_clues(Sketch& sketch, bool marks);
void draw_lines(Sketch& sketch);
void draw_cages(Sketch& sketch);

/// The sentences for a finished drawing.
Result<std::vector<Statement>> statements_of(const Sketch& sketch, const Book::Words& words);

}  // namespace pencilmark::print
