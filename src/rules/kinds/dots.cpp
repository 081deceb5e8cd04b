// Marks between two cells, and the rules for cells that have none between them.

#include <cstdlib>

#include "rules/kinds.hpp"
#include "rules/propagators/pairs.hpp"

namespace pencilmark::variants {
namespace {

void add_difference(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1, [&](int a, int b) { return std::abs(a - b) == rule.value; });
}

void add_ratio(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1,
               [&](int a, int b) { return a == rule.value * b || b == rule.value * a; });
}

std::string_view xv_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.value % 5 == 0 ? "" : "must have the value 5 or 10";
}

void add_xv(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1, [&](int a, int b) { return a + b == rule.value; });
}

void add_nonconsecutive(Model& model, const Rule& /*rule*/) {
  relate_unmarked(model, Kind::difference, Kind::ratio, [](int a, int b) { return std::abs(a - b) != 1; });
}

void add_negative_ratio(Model& model, const Rule& /*rule*/) {
  relate_unmarked(model, Kind::difference, Kind::ratio,
                  [](int a, int b) { return a != 2 * b && b != 2 * a; });
}

void add_negative_xv(Model& model, const Rule& /*rule*/) {
  relate_unmarked(model, Kind::xv, Kind::xv, [](int a, int b) { return a + b != 5 && a + b != 10; });
}

}  // namespace

KindRows dot_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::difference,
               .keyword = "difference",
               .name = "difference dot",
               .aliases = "white",
               .link_key = "difference",
               .shape = Shape::pair,
               .cells = {2, 2},
               .value = {0, kLargestSize},
               .usual_value = [](int /*size*/) { return 1; },
               .sentence = "The two digits at a white dot differ by {}.",
               .look = Look::white_dot,
               .add = add_difference},
      KindInfo{.kind = Kind::ratio,
               .keyword = "ratio",
               .name = "ratio dot",
               .aliases = "black",
               .link_key = "ratio",
               .shape = Shape::pair,
               .cells = {2, 2},
               .value = {1, kLargestSize},
               .usual_value = [](int /*size*/) { return 2; },
               .sentence = "Of the two digits at a black dot, one is {} times the other.",
               .look = Look::black_dot,
               .add = add_ratio},
      KindInfo{.kind = Kind::xv,
               .keyword = "xv",
               .name = "XV",
               .link_key = "xv",
               .shape = Shape::pair,
               .cells = {2, 2},
               .value = {5, 10},
               .sentence = "The two digits add up to {}.",
               .look = Look::numeral,
               .fault = xv_fault,
               .add = add_xv},
      KindInfo{.kind = Kind::nonconsecutive,
               .keyword = "nonconsecutive",
               .name = "nonconsecutive",
               .aliases = "non-consecutive",
               .link_key = "nonconsecutive",
               .sentence = "Cells that share a side never hold consecutive digits{}.",
               .add = add_nonconsecutive},
      KindInfo{.kind = Kind::negative_ratio,
               .keyword = "negative-ratio",
               .name = "negative ratio",
               .sentence = "Where cells share a side, neither digit is twice the other{}.",
               .add = add_negative_ratio},
      KindInfo{.kind = Kind::negative_xv,
               .keyword = "negative-xv",
               .name = "negative XV",
               .sentence = "Cells that share a side never add up to 5 or 10{}.",
               .add = add_negative_xv},
  };
  return kRows;
}

}  // namespace pencilmark::variants
