// What becomes of a rule when its grid is turned or mirrored, and its digits are relabelled. Each function
// here is a KindInfo::follow.
#pragma once

#include "pencilmark/variants.hpp"

namespace pencilmark::variants {

enum class Relabelling : std::uint8_t {
  none,
  reversed,  ///< the lowest digit changes places with the highest, and so on inwards
  any,
};

/// The order of the rows and of the columns is reversed first, and then the grid is transposed.
struct Change {
  bool reverses_rows = false;
  bool reverses_columns = false;
  bool transposes = false;
  Relabelling digits = Relabelling::none;

  /// Whether the cells of any region stay in reading order, forwards or backwards.
  bool keeps_reading_order() const { return !transposes && reverses_rows == reverses_columns; }
};

// For a rule that asks only which digits are equal, and one that asks only how far apart they are.
bool follows_any_digits(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_distances(Rule& rule, const Change& change, const Geometry& geometry);

/// For a rule whose digits rise, or fall, along its cells.
bool follows_order(Rule& rule, const Change& change, const Geometry& geometry);
/// For a rule whose value is the sum of its cells.
bool follows_sum(Rule& rule, const Change& change, const Geometry& geometry);

bool follows_cage(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_arrow(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_diagonal(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_positions(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_parity(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_extreme(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_line_indexer(Rule& rule, const Change& change, const Geometry& geometry);
bool follows_box_indexer(Rule& rule, const Change& change, const Geometry& geometry);

}  // namespace pencilmark::variants
