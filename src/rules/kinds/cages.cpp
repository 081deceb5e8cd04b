// Cells that differ, and add up to the value unless it is 0.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

void cage_parts(Parts& parts, const Rule& rule) {
  constexpr Wording kWording = {Technique::cage_combinations, "the {v} cage at {at}",
                                "The cage at {at} adds up to {v}."};
  parts.differ(rule.cells, rule.value != 0 ? kWording.name : "the cage at {at}");
  if (rule.value != 0) parts.sum(Equation{.total = rule.value}.add(rule.cells, 1), kWording);
}

std::string_view cage_clause(const Rules& rules) {
  const auto has_no_sum = [](const Rule& rule) { return rule.kind == Kind::cage && rule.value == 0; };
  return std::ranges::any_of(rules.list(), has_no_sum) ? " if it has one" : "";
}

}  // namespace

KindRows cage_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::cage,
               .keyword = "cage",
               .name = "killer cage",
               .genre = "Killer",
               .aliases = "killer",
               .link = {"killercage"},
               .shape = Shape::area,
               .cells = {1, kLongestRule},
               .value = kAnySum,
               .usual_value = [](int /*size*/) { return 0; },
               .is_set = true,
               .sentence = "The digits of a cage differ, and add up to its number{}.",
               .clause = cage_clause,
               .sign = " + ",
               .look = Look::cage,
               .parts = cage_parts,
               .separate = separate_cells,
               .add = add_parts,
               .follow = follows_cage},
  };
  return kRows;
}

}  // namespace pencilmark::variants
