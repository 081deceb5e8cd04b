// An arrow's value is how many of its first cells are the bulb.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

std::string_view arrow_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.value < std::ssize(rule.cells) ? "" : "has no cell outside its bulb";
}

void arrow_parts(Parts& parts, const Rule& rule) {
  const std::span<const int> cells = rule.cells;
  Equation equation;
  equation.add(cells.subspan(rule.value), 1);
  for (int i = rule.value - 1, factor = -1; i >= 0; --i, factor *= 10)
    equation.add(cells.subspan(i, 1), factor);
  parts.sum(equation, {Technique::arrow_sum, "the arrow from {at}", "On the arrow, {equation}."});
}

void double_arrow_parts(Parts& parts, const Rule& rule) {
  const std::span<const int> cells = rule.cells;
  parts.sum(
      Equation().add(cells.subspan(1, cells.size() - 2), 1).add(cells.first(1), -1).add(cells.last(1), -1),
      {Technique::arrow_sum, "the double arrow from {at}", "On the double arrow, {equation}."});
}

std::string_view arrow_clause(const Rules& rules) {
  const auto has_long_bulb = [](const Rule& rule) { return rule.kind == Kind::arrow && rule.value > 1; };
  return std::ranges::any_of(rules.list(), has_long_bulb) ? ", and a long bulb reads as one number" : "";
}

}  // namespace

KindRows arrow_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::arrow,
               .keyword = "arrow",
               .name = "arrow",
               .link = {"arrow"},
               .shape = Shape::arrow,
               .cells = {2, kLongestRule},
               .value = {1, 4},
               .usual_value = [](int /*size*/) { return 1; },
               .sentence = "The digits along an arrow add up to its bulb{}.",
               .clause = arrow_clause,
               .look = Look::arrow,
               .fault = arrow_fault,
               .parts = arrow_parts,
               .add = add_parts,
               .follow = follows_arrow},
      KindInfo{.kind = Kind::double_arrow,
               .keyword = "double-arrow",
               .name = "double arrow",
               .link = {"doublearrow", "Red, between circles", "Double Arrow", "#C54B8B", 0.15},
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Double arrow: the digits on a line add up to the sum of its two ends.",
               .look = Look::ringed_line,
               .parts = double_arrow_parts,
               .add = add_parts},
  };
  return kRows;
}

}  // namespace pencilmark::variants
