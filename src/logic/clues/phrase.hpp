#pragma once

#include "logic/general/grid.hpp"
#include "rules/parts.hpp"

namespace pencilmark::logic {

/// What the names in braces stand for, in the texts of a variants::Wording.
struct Phrase {
  const General& grid;
  const variants::Rule& rule;
  /// The part's.
  std::span<const int> cells;
  int x = 0;
  int y = 0;
  std::string equation{};

  std::string spell(std::string_view text) const;
};

/// With its first letter in capitals, unless it starts with a cell's name.
std::string capitalised(std::string text);

}  // namespace pencilmark::logic
