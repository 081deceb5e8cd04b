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
  // clang-format off
  static const std::array rows = {
      solve_operation(),
      count_operation(),
      marks_operation(),
      check_operation(),
      convert_operation(),
      hint_operation(),
      explain_operation(),
      rate_operation(),
      generate_operation(),
      minimize_operation(),
      draw_operation(),
      neighbours_operation(),
      canon_operation(),
      shuffle_operation(),
      score_operation(),
// The npm package does not offer these, and has a size limit.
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
