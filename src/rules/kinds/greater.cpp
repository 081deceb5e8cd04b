// The first cell is above the second.

#include "rules/kinds.hpp"
#include "rules/propagators/pairs.hpp"

namespace pencilmark::variants {
namespace {

void add_greater(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1, [](int a, int b) { return a > b; });
}

}  // namespace

KindRows greater_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::greater,
               .keyword = "greater",
               .name = "greater-than sign",
               .aliases = "greater-than",
               .shape = Shape::pair,
               .cells = {2, 2},
               .is_set = true,
               .sentence = "A sign between two cells points at the smaller digit.",
               .look = Look::chevron,
               .add = add_greater},
  };
  return kRows;
}

}  // namespace pencilmark::variants
