// The table of the kinds of rule. A kind is one row, in a file of kinds/ beside the code that the row names.
#pragma once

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

struct KindInfo {
  Kind kind;
  /// In data and in typed text.
  std::string_view keyword;
  /// In sentences.
  std::string_view name;
  /// Other words that people type for it, with spaces between.
  std::string_view aliases{};
  /// Its key in f-puzzles' JSON, if it has one of its own.
  std::string_view link_key{};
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
  /// The rule for a player. `{}` stands for what differs between puzzles.
  std::string_view sentence{};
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

/// The `separate` of a rule whose own cells all differ.
void separate_cells(Model& model, const Rule& rule);
/// The `fault` of a rule whose cells must each be in a region.
std::string_view outside_regions(const Geometry& geometry, const Rule& rule);

}  // namespace pencilmark::variants
