#include "rules/change.hpp"

#include <algorithm>

namespace pencilmark::variants {
namespace {

bool reverses_digits(const Change& change) { return change.digits == Relabelling::reversed; }

void exchange_kind(Rule& rule, Kind one, Kind other) { rule.kind = rule.kind == one ? other : one; }

}  // namespace

bool follows_any_digits(Rule& /*rule*/, const Change& /*change*/, const Geometry& /*geometry*/) {
  return true;
}

bool follows_distances(Rule& /*rule*/, const Change& change, const Geometry& /*geometry*/) {
  return change.digits != Relabelling::any;
}

bool follows_order(Rule& rule, const Change& change, const Geometry& /*geometry*/) {
  if (reverses_digits(change)) std::ranges::reverse(rule.cells);
  return change.digits != Relabelling::any;
}

bool follows_sum(Rule& rule, const Change& change, const Geometry& geometry) {
  if (!reverses_digits(change)) return change.digits == Relabelling::none;
  rule.value = static_cast<int>(rule.cells.size()) * (geometry.size() + 1) - rule.value;
  return rule.value > 0;
}

bool follows_cage(Rule& rule, const Change& change, const Geometry& geometry) {
  return rule.value == 0 || follows_sum(rule, change, geometry);
}

/// A player reads a bulb of several digits from the left, or from the top.
bool follows_arrow(Rule& rule, const Change& change, const Geometry& /*geometry*/) {
  return change.digits == Relabelling::none &&
         std::ranges::is_sorted(std::span(rule.cells).first(rule.value));
}

bool follows_diagonal(Rule& rule, const Change& change, const Geometry& /*geometry*/) {
  if (change.reverses_rows != change.reverses_columns)
    exchange_kind(rule, Kind::falling_diagonal, Kind::rising_diagonal);
  return true;
}

/// Boxes all have one shape, so the places in them all move alike.
bool follows_positions(Rule& /*rule*/, const Change& change, const Geometry& geometry) {
  return geometry.box() || change.keeps_reading_order();
}

bool follows_parity(Rule& rule, const Change& change, const Geometry& geometry) {
  if (reverses_digits(change) && geometry.size() % 2 == 0) exchange_kind(rule, Kind::odd, Kind::even);
  return change.digits != Relabelling::any;
}

bool follows_extreme(Rule& rule, const Change& change, const Geometry& /*geometry*/) {
  if (reverses_digits(change)) exchange_kind(rule, Kind::maximum, Kind::minimum);
  return change.digits != Relabelling::any;
}

/// An indexer's digits number places, so the two must be reversed together.
bool follows_line_indexer(Rule& rule, const Change& change, const Geometry& /*geometry*/) {
  const bool reverses_places =
      rule.kind == Kind::row_indexer ? change.reverses_rows : change.reverses_columns;
  if (change.transposes) exchange_kind(rule, Kind::row_indexer, Kind::column_indexer);
  return change.digits == (reverses_places ? Relabelling::reversed : Relabelling::none);
}

bool follows_box_indexer(Rule& /*rule*/, const Change& change, const Geometry& /*geometry*/) {
  return change.keeps_reading_order() &&
         change.digits == (change.reverses_rows ? Relabelling::reversed : Relabelling::none);
}

}  // namespace pencilmark::variants
