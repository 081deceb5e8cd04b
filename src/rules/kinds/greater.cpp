// The first cell is above the second.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

void greater_parts(Parts& parts, const Rule& rule) {
  parts.relate_along(
      rule.cells, 1, [](int a, int b) { return a > b; },
      {Technique::inequality, "the sign between {a} and {b}", "By the sign, {a} is greater than {b}."});
}

}  // namespace

KindRows greater_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::greater,
               .keyword = "greater",
               .name = "greater-than sign",
               .genre = "Greater-Than",
               .aliases = "greater-than",
               .link = {.script = "Greater Than", .own_key = "greaterthan"},
               .shape = Shape::pair,
               .cells = {2, 2},
               .is_set = true,
               .sentence = "A sign between two cells points at the smaller digit.",
               .sign = " > ",
               .look = Look::chevron,
               .parts = greater_parts,
               .add = add_parts,
               .follow = follows_order},
  };
  return kRows;
}

}  // namespace pencilmark::variants
