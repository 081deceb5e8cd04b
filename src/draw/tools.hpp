// What an editor of puzzles needs to know of a kind of rule, beyond its row.
#pragma once

#include "pencilmark/draw.hpp"

namespace pencilmark::drawing {

struct Tool {
  /// Whether the geometry takes such a rule.
  bool allowed = false;
  /// The values that a pair may have, if its bounds hold others too.
  std::vector<int> values{};
  std::string sentence{};
  /// One such rule on a 4x4 grid, and the square of that which shows it best.
  Drawing sample{};
  Point corner{};
  double side = 0;
};

Tool tool_for(variants::Kind kind, const variants::Geometry& geometry);

}  // namespace pencilmark::drawing
