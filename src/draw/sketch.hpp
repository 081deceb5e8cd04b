// An Artwork while it is made. A kind of rule is drawn by the look in its row of the table of kinds. Each
// function here draws the families of its own looks, and lists the rules that it cannot draw.
#pragma once

#include <initializer_list>
#include <map>
#include <set>

#include "pencilmark/draw.hpp"
#include "rules/cells.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::drawing {

using variants::Cells;
using variants::Geometry;
using variants::Kind;
using variants::KindInfo;
using variants::Look;
using variants::Rule;
using variants::Square;

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
inline Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
inline bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
/// A quarter turn clockwise.
inline Point turned(Point a) { return {-a.y, a.x}; }

inline constexpr double kWhite = 1;
inline constexpr double kShade = 13.0 / 15;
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

/// With the gap only between two texts that are not empty.
inline void append(std::string& text, std::string_view gap, std::string_view more) {
  text.append(text.empty() || more.empty() ? "" : gap).append(more);
}

inline Look look_of(const Rule& rule) { return variants::info_of(rule.kind).look; }
/// "white-dot".
std::string_view role_of(Look look);

/// The rules that one sentence explains.
struct Family {
  const KindInfo& info;
  /// Pairs and lines have a family for each value.
  int value = 0;
  std::vector<const Rule*> rules{};
  /// Those that the drawing leaves out, or shows in a way that could be misread.
  std::vector<const Rule*> listed{};
  Drawing sample{};
  /// Whether anything of it is on the grid.
  bool drawn = false;
  /// Whether an earlier family has its look with another meaning, so that all of it is listed.
  bool displaced = false;
};

class Sketch {
 public:
  Sketch(const variants::Puzzle& source, const Choices& chosen);

  const variants::Puzzle& puzzle;
  const Geometry& geometry;
  const Choices& choices;
  const int size;
  /// Whether heavy lines part the regions. Regions that are only the rows again have none.
  const bool parted;
  /// In the order of Kind.
  std::vector<Family> families;
  Artwork artwork{};
  /// The points of the grid's lines that a circle with digits covers, as (x, y).
  std::set<std::pair<int, int>> circled{};
  std::set<int> shaded{};
  /// The rule of each cell that has a grey circle or square.
  std::map<int, const Rule*> signs{};
  /// The letters that are left to tie parts together. None looks like a digit.
  std::string_view letters = "acdefhkmnprstuvwxyz";
  bool has_parts = false;
  /// Whether a stroke across a corner joins two parts of a cage.
  bool has_links = false;

  Point centre(int cell) const {
    const Square at = geometry.square_of(cell);
    return {at.column + 0.5, at.row + 0.5};
  }
  /// -1 where there is none.
  int cell_at(Point at) const;
  bool is_circled(Point corner) const {
    return circled.contains({static_cast<int>(corner.x), static_cast<int>(corner.y)});
  }
  char take_letter() {
    const char letter = letters.front();
    letters.remove_prefix(1);
    return letter;
  }
  int index_of(const Rule& rule) const { return static_cast<int>(&rule - puzzle.rules().list().data()); }

  /// Those that may be drawn, in the order of the looks.
  std::vector<Family*> families_with(std::initializer_list<Look> looks);
  bool has(Look look) const;
  /// Draws each rule that `draw` can, and lists the others.
  void draw_each(Family& family, const auto& draw) {
    for (const Rule* rule : family.rules) {
      if (draw(*rule)) {
        family.drawn = true;
      } else {
        family.listed.push_back(rule);
      }
      assign(*rule);
    }
  }
  /// Gives the rule all that has been drawn since the last call.
  void assign(const Rule& rule);

  /// The digits in the puzzle's alphabet, with `gap` between them.
  std::string symbols(std::span<const int> digits, std::string_view gap) const;
  /// Writes in the corner of a cell that `anchor` names, clear of any circle there.
  void tag(int cell, Point anchor, std::string text);
  /// The neighbours that a maximum or a minimum is compared with.
  Cells rivals(const Rule& extreme) const;
  /// The houses, and then the further cells that each rule keeps apart.
  const std::vector<Guide::Group>& groups() const;
  /// The cells that a rule lists, or for one over the whole grid, those of its groups that it marks.
  std::vector<Cells> areas_of(const Rule& rule) const;

 private:
  /// The kind and the cell of each rule on one cell.
  std::set<std::pair<Kind, int>> marked_;
  /// Few puzzles need them, so they are found when first asked for.
  mutable std::vector<Guide::Group> groups_;
};

/// In this order, since each keeps clear of the earlier ones or lies over them.
void draw_grid(Sketch& sketch);
void draw_border_clues(Sketch& sketch);
void draw_shading(Sketch& sketch);
void draw_diagonals(Sketch& sketch);
void draw_cell_clues(Sketch& sketch);
void draw_lines(Sketch& sketch);
/// The edge of a grey circle or square lies over any line or bulb in its cell, and its grey under them.
void draw_sign_edges(Sketch& sketch);
void draw_cages(Sketch& sketch);

/// Whether the outline shows where each grid lies, as it does when they overlap only at their corners.
bool are_grids_evident(const Geometry& geometry);

/// The family's rule, as it holds in any puzzle that has these families.
std::string sentence_of(const Sketch& sketch, const Family& family);
/// The sentences for a finished drawing.
Result<std::vector<Statement>> statements_of(const Sketch& sketch);
/// One rule in full, with signs in place of words: "r1c1 + r1c2 = 10". Empty if it marks no cell.
std::string listing_of(const Sketch& sketch, const Rule& rule);

}  // namespace pencilmark::drawing
