// Cells that differ because a chess piece could move between them.

#include "rules/kinds.hpp"
#include "rules/model.hpp"

namespace pencilmark::variants {
namespace {

void separate_by_moves(Model& model, int down, int across) {
  for (int cell = 0; cell < model.cell_count; ++cell) {
    for (const int sideways : {-across, across}) {
      const int other = model.geometry.cell_at(model.geometry.square_of(cell) + Square{down, sideways});
      if (other >= 0) model.add_distinct({cell, other});
    }
  }
}

void separate_knights(Model& model, const Rule& /*rule*/) {
  separate_by_moves(model, 1, 2);
  separate_by_moves(model, 2, 1);
}

/// Cells that share an edge are in one line, except where two grids only touch.
void separate_kings(Model& model, const Rule& /*rule*/) {
  separate_by_moves(model, 1, 1);
  for (int cell = 0; cell < model.cell_count; ++cell) {
    for (const int next : model.geometry.adjacent(cell)) {
      if (!model.sees[cell][next]) model.add_distinct({cell, next});
    }
  }
}

}  // namespace

KindRows chess_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::anti_knight,
               .keyword = "anti-knight",
               .name = "anti-knight",
               .link_key = "antiknight",
               .sentence = "Cells a chess knight’s move apart hold different digits.",
               .separate = separate_knights},
      KindInfo{.kind = Kind::anti_king,
               .keyword = "anti-king",
               .name = "anti-king",
               .link_key = "antiking",
               .sentence = "Cells that touch at a corner hold different digits.",
               .separate = separate_kings},
  };
  return kRows;
}

}  // namespace pencilmark::variants
