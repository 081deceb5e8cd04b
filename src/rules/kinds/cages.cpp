// Cells that differ, and add up to the value unless it is 0.

#include "rules/kinds.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

void add_cage(Model& model, const Rule& rule) {
  if (rule.value != 0) add_equation(model, Equation{.total = rule.value}.add(rule.cells, 1));
}

}  // namespace

KindRows cage_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::cage,
               .keyword = "cage",
               .name = "killer cage",
               .aliases = "killer",
               .link_key = "killercage",
               .shape = Shape::area,
               .cells = {1, kLongestRule},
               .value = kAnySum,
               .usual_value = [](int /*size*/) { return 0; },
               .is_set = true,
               .sentence = "The digits of a cage differ, and add up to its number{}.",
               .look = Look::cage,
               .separate = separate_cells,
               .add = add_cage},
  };
  return kRows;
}

}  // namespace pencilmark::variants
