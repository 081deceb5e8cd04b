#include <algorithm>
#include <array>

#include "operations/operation.hpp"

namespace pencilmark::operations {

// Each is defined in the file of its name.
Operation solve_operation();
Operation count_operation();
Operation marks_operation();
Operation check_operation();
Operation convert_operation();
Operation hint_operation();
Operation explain_operation();
Operation rate_operation();
Operation generate_operation();
Operation minimize_operation();
Operation draw_operation();
Operation neighbours_operation();
Operation canon_operation();
Operation shuffle_operation();
Operation score_operation();
Operation filter_operation();
Operation split_operation();
Operation print_operation();

std::span<const Operation> all_operations() {
  // The static site's engine and the npm package have size limits, so each leaves out what it does not offer.
  // clang-format off
  static const std::array rows = {
      solve_operation(),
      count_operation(),
      marks_operation(),
      check_operation(),
#ifndef PENCILMARK_BOARD_ONLY
      convert_operation(),
#endif
      hint_operation(),
      explain_operation(),
      rate_operation(),
      generate_operation(),
#ifndef PENCILMARK_BOARD_ONLY
      minimize_operation(),
#endif
      draw_operation(),
#ifndef PENCILMARK_BOARD_ONLY
      neighbours_operation(),
      canon_operation(),
      shuffle_operation(),
      score_operation(),
#endif
#ifndef __EMSCRIPTEN__
      filter_operation(),
      split_operation(),
      print_operation(),
#endif
  };
  // clang-format on
  return rows;
}

const Operation* find_operation(std::string_view name) {
  const auto found = std::ranges::find(all_operations(), name, &Operation::name);
  return found == all_operations().end() ? nullptr : &*found;
}

}  // namespace pencilmark::operations
