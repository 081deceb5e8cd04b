// What rules demand of cells, in the checker's own terms, and a search for digits that meet it all.
#pragma once

#include <functional>
#include <vector>

#include "pencilmark/variants.hpp"

namespace checker {

/// For each cell, its possible digits as bits.
using Domains = std::vector<std::uint32_t>;
using Cells = std::vector<int>;

struct Demand {
  Cells cells;
  /// False only if no choice from the domains meets it, and so whenever single digits do not.
  std::function<bool(const Domains&)> possible;
  /// Whether it is cheap enough to ask about each digit of each cell.
  bool filters = false;
  /// How often it has ended a search.
  long failures = 1;
};

using Terms = std::vector<std::pair<int, int>>;

/// The groups of cells that the rule makes differ.
std::vector<Cells> groups_of(const pencilmark::variants::Rules& rules,
                             const pencilmark::variants::Rule& rule);
/// All else that it demands.
std::vector<Demand> demands_of(const pencilmark::variants::Rules& rules,
                               const pencilmark::variants::Rule& rule);

Demand differing(int a, int b);
/// Each term is a cell and its factor. `distinct` says that the digits are known to differ.
Demand adding_up(const Terms& terms, int total, bool distinct);
Demand somewhere(const Cells& cells, int digit);
Demand same_digits(const Cells& some, const Cells& others, int size);

/// Whether the `open` cells can take digits that leave every demand possible.
bool satisfiable(Domains domains, const Cells& open, std::vector<Demand>& demands);

}  // namespace checker
