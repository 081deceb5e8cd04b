// What reading and writing f-puzzles' JSON share.
#pragma once

#include "rules/kinds.hpp"

namespace pencilmark::variants {

/// The kinds that have a key of their own, in the order of Kind.
inline std::vector<const KindInfo*> kinds_with_keys() {
  std::vector<const KindInfo*> rows;
  for (const Kind kind : all_kinds()) {
    if (!info_of(kind).link_key.empty()) rows.push_back(&info_of(kind));
  }
  return rows;
}

/// The windows of windoku, which links hold as extra regions.
inline std::vector<Rule> windows_of(int size) {
  const int side = Box::usual(size).rows;
  std::vector<Rule> windows;
  for (int top = 1; top + side < size; top += side + 1) {
    for (int left = 1; left + side < size; left += side + 1) {
      windows.push_back({Kind::extra_region});
      for (int i = 0; i < size; ++i)
        windows.back().cells.push_back((top + i / side) * size + left + i % side);
    }
  }
  return windows;
}

}  // namespace pencilmark::variants
