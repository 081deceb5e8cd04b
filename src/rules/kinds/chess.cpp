// Cells that differ because a chess piece could move between them.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

void differ_by_moves(Parts& parts, int down, int across, std::string_view name) {
  for (int cell = 0; cell < parts.geometry.cell_count(); ++cell) {
    for (const int sideways : {-across, across}) {
      const int other = parts.geometry.cell_at(parts.geometry.square_of(cell) + Square{down, sideways});
      if (other >= 0) parts.differ({cell, other}, name);
    }
  }
}

void knight_parts(Parts& parts, const Rule& /*rule*/) {
  constexpr std::string_view kName = "a knight's move";
  differ_by_moves(parts, 1, 2, kName);
  differ_by_moves(parts, 2, 1, kName);
}

/// Cells that share an edge are in one line, except where two grids only touch.
void king_parts(Parts& parts, const Rule& /*rule*/) {
  constexpr std::string_view kName = "a king's move";
  differ_by_moves(parts, 1, 1, kName);
  for (int cell = 0; cell < parts.geometry.cell_count(); ++cell) {
    for (const int next : parts.geometry.adjacent(cell)) {
      if (!parts.sees(cell, next)) parts.differ({cell, next}, kName);
    }
  }
}

}  // namespace

KindRows chess_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::anti_knight,
               .keyword = "anti-knight",
               .name = "anti-knight",
               .link = {"antiknight"},
               .sentence = "Cells a chess knight’s move apart hold different digits.",
               .parts = knight_parts,
               .separate = separate_parts,
               .follow = follows_any_digits},
      KindInfo{.kind = Kind::anti_king,
               .keyword = "anti-king",
               .name = "anti-king",
               .link = {"antiking"},
               .sentence = "Cells that touch at a corner hold different digits.",
               .parts = king_parts,
               .separate = separate_parts,
               .follow = follows_any_digits},
  };
  return kRows;
}

}  // namespace pencilmark::variants
