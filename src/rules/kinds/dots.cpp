// Marks between two cells, and the rules for cells that have none between them.

#include <cstdlib>

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

void difference_parts(Parts& parts, const Rule& rule) {
  parts.relate_along(rule.cells, 1, [&](int a, int b) { return std::abs(a - b) == rule.value; },
                     {Technique::kropki, "the white dot between {a} and {b}",
                      "At the white dot, {a} and {b} differ by {v}."});
}

void ratio_parts(Parts& parts, const Rule& rule) {
  parts.relate_along(rule.cells, 1, [&](int a, int b) { return a == rule.value * b || b == rule.value * a; },
                     {Technique::kropki, "the black dot between {a} and {b}",
                      rule.value == 2 ? "At the black dot, one of {a} and {b} is twice the other."
                                      : "At the black dot, one of {a} and {b} is {v} times the other."});
}

std::string_view xv_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.value % 5 == 0 ? "" : "must have the value 5 or 10";
}

/// As a sum, it also takes part in innies and outies.
void xv_parts(Parts& parts, const Rule& rule) {
  const bool five = rule.value == 5;
  parts.sum(Equation{.total = rule.value}.add(rule.cells, 1),
            {Technique::xv, five ? "the V between {cells}" : "the X between {cells}",
             five ? "At the V, {cells} add up to 5." : "At the X, {cells} add up to 10."});
}

void add_xv(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1, [&](int a, int b) { return a + b == rule.value; });
}

/// A rule for the neighbours that have no mark between them.
struct Negative {
  Kind mark;
  Kind other_mark;
  bool (*holds)(int a, int b);
  std::string_view name;
  std::string_view law;
};

Negative negative_of(Kind kind) {
  if (kind == Kind::nonconsecutive) {
    return {Kind::difference, Kind::ratio, [](int a, int b) { return std::abs(a - b) != 1; },
            "the nonconsecutive neighbours {a} and {b}", "The neighbours {a} and {b} cannot be consecutive."};
  }
  if (kind == Kind::negative_ratio) {
    return {Kind::difference, Kind::ratio, [](int a, int b) { return a != 2 * b && b != 2 * a; },
            "the lack of a dot between {a} and {b}",
            "There is no dot between {a} and {b}, so neither is twice the other."};
  }
  return {Kind::xv, Kind::xv, [](int a, int b) { return a + b != 5 && a + b != 10; },
          "the lack of an X or V between {a} and {b}",
          "There is no X or V between {a} and {b}, so they do not add up to 5 or 10."};
}

void negative_parts(Parts& parts, const Rule& rule) {
  const Negative negative = negative_of(rule.kind);
  for (const auto& [a, b] : unmarked_neighbours(parts.rules, negative.mark, negative.other_mark))
    parts.relate(a, b, negative.holds, {Technique::negative_constraint, negative.name, negative.law});
}

void add_negative(Model& model, const Rule& rule) {
  const Negative negative = negative_of(rule.kind);
  relate_unmarked(model, negative.mark, negative.other_mark, negative.holds);
}

std::string_view unless_dotted(const Rules& rules) {
  return uses(rules, Kind::difference) || uses(rules, Kind::ratio) ? ", unless a dot is between them" : "";
}

std::string_view unless_numeral(const Rules& rules) {
  return uses(rules, Kind::xv) ? ", unless a V or an X is between them" : "";
}

}  // namespace

KindRows dot_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::difference,
               .keyword = "difference",
               .name = "difference dot",
               .genre = "Kropki",
               .aliases = "white",
               .link = {"difference"},
               .shape = Shape::pair,
               .cells = {2, 2},
               .value = {0, kLargestSize},
               .usual_value = [](int /*size*/) { return 1; },
               .sentence = "The two digits at a white dot differ by {}.",
               .negative = Kind::nonconsecutive,
               .look = Look::white_dot,
               .parts = difference_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::ratio,
               .keyword = "ratio",
               .name = "ratio dot",
               .genre = "Kropki",
               .aliases = "black",
               .link = {"ratio"},
               .shape = Shape::pair,
               .cells = {2, 2},
               .value = {1, kLargestSize},
               .usual_value = [](int /*size*/) { return 2; },
               .sentence = "Of the two digits at a black dot, one is {} times the other.",
               .negative = Kind::negative_ratio,
               .look = Look::black_dot,
               .parts = ratio_parts,
               .add = add_parts},
      KindInfo{.kind = Kind::xv,
               .keyword = "xv",
               .name = "XV",
               .link = {"xv"},
               .shape = Shape::pair,
               .cells = {2, 2},
               .value = {5, 10},
               .sentence = "The two digits add up to {}.",
               .negative = Kind::negative_xv,
               .sign = " + ",
               .look = Look::numeral,
               .fault = xv_fault,
               .parts = xv_parts,
               .add = add_xv},
      KindInfo{.kind = Kind::nonconsecutive,
               .keyword = "nonconsecutive",
               .name = "nonconsecutive",
               .aliases = "non-consecutive",
               .link = {"nonconsecutive"},
               .sentence = "Cells that share a side never hold consecutive digits{}.",
               .clause = unless_dotted,
               .parts = negative_parts,
               .add = add_negative,
               .follow = follows_distances},
      KindInfo{.kind = Kind::negative_ratio,
               .keyword = "negative-ratio",
               .name = "negative ratio",
               .sentence = "Where cells share a side, neither digit is twice the other{}.",
               .clause = unless_dotted,
               .parts = negative_parts,
               .add = add_negative},
      KindInfo{.kind = Kind::negative_xv,
               .keyword = "negative-xv",
               .name = "negative XV",
               .sentence = "Cells that share a side never add up to 5 or 10{}.",
               .clause = unless_numeral,
               .parts = negative_parts,
               .add = add_negative},
  };
  return kRows;
}

}  // namespace pencilmark::variants
