// The ways to turn any puzzle into an equivalent one.
//
// A plain puzzle's lines may be reordered. Cages, lines, jigsaw regions and chess moves depend on which cells
// are neighbours, so any other puzzle is only turned and mirrored.
#pragma once

#include <array>
#include <vector>

#include "core/random.hpp"
#include "rules/change.hpp"

namespace pencilmark::symmetry {

struct Move {
  variants::Change change{};
  /// Where each cell goes, and what each digit becomes. A blank stays one.
  std::vector<int> cells{};
  std::array<std::uint8_t, variants::kLargestSize + 1> digits{};

  variants::Grid operator()(variants::GridView grid) const;
};

/// Whether it has boxes and no further rule.
inline bool is_plain(const variants::Rules& rules) { return rules.list().empty() && rules.box(); }

/// The turns and mirrors that the rules allow, each with the relabellings that they allow. The first changes
/// nothing. Relabelling::any stands for all of them, and leaves the digits for the caller to choose.
std::vector<Move> rigid_moves(const variants::Rules& rules);

/// Reorders at random the bands and stacks that lie in the same grids, and the lines within each. The
/// geometry must have boxes.
void reorder_lines(Move& move, const variants::Geometry& geometry, core::Random& random);

/// The rules after one of their own moves.
variants::Rules moved(const variants::Rules& rules, const Move& move);

}  // namespace pencilmark::symmetry
