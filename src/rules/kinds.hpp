// The table of the kinds of rule. A kind is one row, in a file of kinds/ beside the code that the row names.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pencilmark/variants.hpp"
#include "rules/change.hpp"

namespace pencilmark::variants {

class Model;
class Parts;

/// What a rule's cells are, which decides how it is entered and drawn.
enum class Shape : std::uint8_t {
  grid,      ///< none: it holds everywhere
  cell,      ///< one
  pair,      ///< two, which usually share an edge
  corner,    ///< those around a point
  area,      ///< any, in no order
  line,      ///< any, in order
  arrow,     ///< a bulb and then a line
  clone,     ///< two areas, cell for cell
  diagonal,  ///< those that a clue outside the grid points along
  outside,   ///< a whole row or column, as a clue outside the grid sees it
};

/// How a rule is drawn. Kinds that share a look are told apart by their sentences.
enum class Look : std::uint8_t {
  none,
  diagonal,
  shade,
  cage,
  arrow,
  white_dot,
  black_dot,
  numeral,        ///< its value in Roman numerals, between its two cells
  chevron,        ///< pointing at its second cell
  corner_digits,  ///< in a circle where its cells meet
  twin_areas,
  circle,
  square,
  small_digits,
  points_out,  ///< an arrowhead towards each neighbour
  points_in,
  initial,  ///< the first letter of its name, in each cell
  diagonal_clue,
  outside_clue,
  line,
  bulb_line,    ///< with a bulb at its first cell
  ringed_line,  ///< with a ring at each end
  diamond_line,
};

struct Bounds {
  int least = 0;
  int most = 0;

  bool contain(std::ptrdiff_t number) const { return number >= least && number <= most; }
};

/// A line may visit a cell again.
inline constexpr int kLongestRule = 2 * kMostCells;
inline constexpr Bounds kAnySum{0, 99999};

/// How a kind stands in f-puzzles' JSON. The names and colours are those of the editors' scripts.
struct InLink {
  /// Empty if it has none of its own.
  std::string_view key{};
  /// What a player sees, where the kind's sentence does not say.
  std::string_view mark{};
  /// The name on the drawings that it needs. Empty if SudokuPad draws the rule from its key.
  std::string_view script{};
  std::string_view colour{};
  double width = 0;
  /// Pencilmark's key for the rules that `key` cannot hold. Its items have `cells`.
  std::string_view own_key{};
};

/// A digit as the player sees it.
using DigitName = std::function<std::string(int digit)>;

struct KindInfo {
  Kind kind;
  /// In data and in typed text.
  std::string_view keyword;
  /// In sentences.
  std::string_view name;
  /// What an editor calls a puzzle that has it, if not by its name.
  std::string_view genre{};
  /// Other words that people type for it, with spaces between.
  std::string_view aliases{};
  InLink link{};
  Shape shape = Shape::grid;
  Bounds cells{};
  Bounds value{};
  /// The value that goes without saying, on a grid of this size. Null if it must be said, or there is none.
  int (*usual_value)(int size) = nullptr;
  /// How many digits it may list.
  int most_digits = 0;
  /// Whether its cells are a set, in which none may come twice.
  bool is_set = false;
  /// Whether it means something else when the regions change.
  bool needs_regions = false;
  /// Whether its clue means the same at either end of its row or column.
  bool is_reversible = false;
  /// Whether its line only relates each cell to the next, so that lines may merge.
  bool is_pairwise = false;
  /// The rule for a player. `{}` stands for its clause, or else its filler, or else its value.
  std::string_view sentence{};
  /// Words that only some puzzles need. For a rule over the whole grid, they except the marks that it goes
  /// with.
  std::string_view (*clause)(const Rules& rules) = nullptr;
  /// What depends on the grid's size, and is the same in any language.
  std::string (*filler)(Kind kind, int size, const DigitName& name) = nullptr;
  /// For a mark between two cells, the rule which says that all of them are given.
  std::optional<Kind> negative{};
  /// Between its cells in a list. After a sum comes its value.
  std::string_view sign = " ";
  Look look = Look::none;
  /// What else is wrong with a rule that is within the bounds above; empty if nothing is.
  std::string_view (*fault)(const Geometry& geometry, const Rule& rule) = nullptr;
  /// Declares what the rule is made of, in its players' words. Hints come from this.
  void (*parts)(Parts& parts, const Rule& rule) = nullptr;
  /// Tells the model which cells differ. It is called for every rule before any `add`, since sums make use of
  /// it.
  void (*separate)(Model& model, const Rule& rule) = nullptr;
  /// Gives the model its propagators.
  void (*add)(Model& model, const Rule& rule) = nullptr;
  /// Once a shuffle has moved the rule's cells and relabelled the digits that it lists, makes it say what it
  /// said before, or returns false if nothing does. Null if it stays true under any turn, with the digits as
  /// they are.
  bool (*follow)(Rule& rule, const Change& change, const Geometry& geometry) = nullptr;
};

using KindRows = std::span<const KindInfo>;

const KindInfo& info_of(Kind kind);
bool uses(const Rules& rules, Kind kind);

/// The `separate` of a rule whose own cells all differ.
void separate_cells(Model& model, const Rule& rule);
/// The `fault` of a rule whose cells must each be in a region.
std::string_view outside_regions(const Geometry& geometry, const Rule& rule);

}  // namespace pencilmark::variants
