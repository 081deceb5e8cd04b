// Any puzzle as shapes and sentences, which an app can show without knowing any rule. Nothing here searches,
// so a draft with no solution is drawn like any other. Every function may be called from any number of
// threads at once.
//
// Lengths are in cells, from the top left corner of r1c1. A tone runs from 0 for ink to 1 for paper. A rule
// is an index into Rules::list(), and a cell is its number in the Geometry. Every struct may gain members.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/result.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::drawing {

struct Point {
  double x;
  double y;
};

struct Line {
  Point from;
  Point to;
};

using Path = std::vector<Point>;

/// Its corners are round, and so are its ends unless it has dashes with a length.
struct Pen {
  /// 0 for no outline.
  double width = 0;
  double tone = 0;
  /// With a gap, the line is broken. Dashes of no length are dots.
  double dash = 0;
  double gap = 0;

  bool round() const { return dash == 0; }
};

/// Nothing is transparent, which printers ask for.
struct Shape {
  /// A hole runs the other way round.
  std::vector<Path> paths;
  Pen pen{};
  /// The tone inside it.
  std::optional<double> fill{};
  bool closed = false;
  /// If not 0, the shape is a circle about its one point.
  double radius = 0;
  /// -1 in a Statement's sample.
  int rule = -1;
  /// The look of its kind of rule, such as "cage" or "white-dot".
  std::string_view role{};
};

/// A few small ASCII characters.
struct Label {
  Point at;
  std::string text;
  /// Which point of the text stands there: {0, 0} is its top left corner, and {1, 1} its bottom right.
  Point anchor{0.5, 0.5};
  double size = 0.25;
  double tone = 0;
  /// The tone of a patch that blanks out the shapes under it.
  std::optional<double> patch{};
  int rule = -1;
  std::string_view role{};
};

struct Drawing {
  /// Under the grid's lines, and over them.
  std::vector<Shape> under{};
  std::vector<Shape> over{};
  std::vector<Label> labels{};

  bool empty() const { return under.empty() && over.empty() && labels.empty(); }
};

/// A sentence or two beside the grid.
struct Statement {
  std::string text;
  /// What it explains, two cells wide and one high.
  Drawing sample{};
  /// Whether a picture of the grid alone does without it.
  bool spare = false;
  bool bold = false;
  std::vector<int> rules{};
};

/// The drawing and the statements together state every rule: what has no clear drawing has its cells listed.
struct Artwork {
  int rows = 0;
  int columns = 0;
  /// The room on each side of the grid for clues outside it.
  double margin = 0;
  /// The thin lines between cells, and the heavy ones over them, around each grid and region.
  std::vector<Line> lines{};
  std::vector<Line> walls{};
  Drawing drawing{};
  std::vector<Statement> statements{};
};

/// The sentences of a puzzle, for translation.
struct Words {
  /// One of these three comes first. `{}` stands for the digits.
  std::string boxes = "Fill each row, column and box with {}.";
  std::string regions = "Fill each row, column and outlined region with {}.";
  std::string rows = "Fill each row and column with {}.";
  /// It follows the first where grids overlap. `{}` stands for how many they are.
  std::string grids = "That holds in each of the {} overlapping grids.";
  /// After a rule that each of those grids has for itself, such as a diagonal.
  std::string each_grid = "Each grid has its own.";
  /// Before the cells of what the drawing cannot show.
  std::string listed = "By row and column:";
  std::string scattered = "Some regions are in several pieces.";
  std::string no_region = "Some cells are in no region.";
  std::string parts = "Parts with the same letter belong together.";
  /// In place of the English sentence for a kind of rule. It may be empty only where the rule is drawn.
  std::map<variants::Kind, std::string> rules{};
};

enum class Diagonals : std::uint8_t {
  /// Unless other greys on the grid would hide the shading, or be taken for it.
  shaded,
  lines,
};

struct Choices {
  variants::Alphabet alphabet = variants::Alphabet::digits;
  Diagonals diagonals = Diagonals::shaded;
  /// Whether pencil marks will fill the blank cells, so that given candidates need no drawing.
  bool marks = false;
  Words words{};
};

/// An Error names a rule that the words would leave unstated.
Result<Artwork> artwork_of(const variants::Puzzle& puzzle, const Choices& choices = {});

/// What a player who cannot see the drawing needs, and what an app needs to show clashes. It is in English.
struct Guide {
  /// A rule at one of its cells: "thermometer, cell 2 of 4, after r1c1, before r1c3".
  struct Touch {
    int rule;
    std::string text;
  };
  struct Rule {
    /// In full: "killer cage: r1c1 + r1c2 = 3".
    std::string text;
    /// Those that it lists, or that are marked for it. None for a rule such as anti-knight.
    std::vector<int> cells{};
  };
  /// Cells whose digits all differ.
  struct Group {
    std::vector<int> cells;
    /// "row 3", "box 5", or the name of its rule's kind.
    std::string name;
    /// -1 for a row, column or region.
    int rule = -1;
  };

  /// By cell.
  std::vector<std::vector<Touch>> touches{};
  std::vector<Rule> rules{};
  /// The geometry's houses come first.
  std::vector<Group> groups{};
};

Guide guide_to(const variants::Puzzle& puzzle, variants::Alphabet alphabet = variants::Alphabet::digits);

/// Translations for `kind_of`, by the name in lower case with hyphens between its words: "little-killer".
using KindNames = std::map<std::string, std::string>;

/// As an editor would name the puzzle: "Classic", "Killer", "6x6 Jigsaw", "Samurai", "Arrow + Thermometer".
/// `names` may replace the whole name or any of its parts.
std::string kind_of(const variants::Rules& rules, const KindNames& names = {});
/// Whether `kind_of` could look this key up.
bool is_kind_key(std::string_view key);

/// Any text as one line that can be drawn: controls become spaces, and malformed UTF-8 becomes U+FFFD.
std::string one_line(std::string_view text);
/// Its title and its setter, as one line.
std::string credit_of(const variants::Document& document);

// The document's alphabet takes the place of that of the Choices in these two.

/// The artwork, the guide and the kind as one JSON object, which docs/drawing.md describes.
Result<std::string> to_json(const variants::Document& document, Choices choices = {});
/// The grid with its givens, its title above it, and its rules and prose below.
Result<std::string> to_svg(const variants::Document& document, Choices choices = {});

/// A JSON array with an object for each kind of rule, from which an editor of puzzles on this geometry can
/// make its tools.
std::string kinds_to_json(const variants::Geometry& geometry);

}  // namespace pencilmark::drawing
