// Both grids, for the files that define a template over them.
#pragma once

#include "logic/general/position.hpp"
#include "logic/move.hpp"

/// Compiles a finder for each grid. Template arguments that come before the grid follow its name.
// NOLINTBEGIN(bugprone-macro-parentheses): a template's name cannot stand in parentheses.
#define PENCILMARK_FINDER(name)                          \
  template bool name<Classic>(const SearchOn<Classic>&); \
  template bool name<General>(const SearchOn<General>&)
// NOLINTEND(bugprone-macro-parentheses)
#define PENCILMARK_FINDER_OF(name, ...)                               \
  template bool name<__VA_ARGS__, Classic>(const SearchOn<Classic>&); \
  template bool name<__VA_ARGS__, General>(const SearchOn<General>&)
