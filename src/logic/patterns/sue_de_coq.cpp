// Sue de Coq. Take two or three cells where a line crosses a box, with at least two more digits than cells.
// Add some cells of the line and some of the box, which share none of those digits, until there are as many
// cells as digits. No digit can be used twice, so every one is used, and is nowhere else in its line or box.
// A digit that both sides have and the crossing lacks counts once for each.
#include "logic/choose.hpp"
#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {
namespace {

struct Side {
  CellSet cells;
  Mask digits;
  /// How many of the crossing's digits it must use.
  int uses;
};

void list_sides(const Position& position, UnitId unit, CellSet crossing, Mask own, std::vector<Side>& sides) {
  sides.clear();
  const int spare = size_of(own) - crossing.size();
  const auto rows = digits_along(position, unit);
  for_each_choice<Classic>(rows.data(), slots_of(unit, position.blanks() - crossing), 9,
                           [&](Mask slots, Mask digits) {
                             const int uses = size_of(slots) - size_of(digits & ~own);
                             // It leaves the other side at least two digits, or that side would be a subset
                             // by itself.
                             if (uses > 0 && uses < spare && several(own & ~digits))
                               sides.push_back({cells_at(unit, slots), digits, uses});
                           });
}

bool offer(const Search& search, UnitId line, UnitId box, CellSet crossing, const Side& along,
           const Side& inside) {
  const Position& position = search.position;
  const Mask own = position.digits_in(crossing);
  Move move = move_of(Technique::sue_de_coq);
  move.cells = crossing | along.cells | inside.cells;
  move.removed.add_present(position, kUnitCells[line] - crossing - along.cells,
                           along.digits | (own & ~inside.digits));
  move.removed.add_present(position, kUnitCells[box] - crossing - inside.cells,
                           inside.digits | (own & ~along.digits));
  if (move.removed.empty()) return false;
  move.digits = own | along.digits | inside.digits;
  move.units = bit(line) | bit(box);
  using enum PatternSet::Role;
  move.figure = std::make_shared<Figure>(Figure{.parts = {{pivot, crossing, own},
                                                          {subset, along.cells, along.digits},
                                                          {subset, inside.cells, inside.digits}}});
  return search.visit(move);
}

}  // namespace

bool find_sue_de_coqs(const Search& search) {
  const Position& position = search.position;
  std::vector<Side> in_line;
  std::vector<Side> in_box;
  const auto try_crossing = [&](UnitId line, CellSet crossing) {
    const Mask own = position.digits_in(crossing);
    const int spare = size_of(own) - crossing.size();
    if (spare < 2 || !(crossing - position.blanks()).empty()) return false;
    list_sides(position, line, crossing, own, in_line);
    if (in_line.empty()) return false;
    const UnitId box = box_around(crossing.first());
    list_sides(position, box, crossing, own, in_box);
    for (const Side& along : in_line) {
      for (const Side& inside : in_box) {
        if (along.uses + inside.uses == spare && (along.digits & inside.digits & own) == 0 &&
            (along.cells & inside.cells).empty() && offer(search, line, box, crossing, along, inside))
          return true;
      }
    }
    return false;
  };
  for (UnitId line = kFirstRow; line < kFirstBox; ++line) {
    for (const int shift : {0, 3, 6}) {
      for (const Mask slots : {0b011U, 0b101U, 0b110U, 0b111U}) {
        if (try_crossing(line, cells_at(line, slots << shift))) return true;
      }
    }
  }
  return false;
}

}  // namespace pencilmark::logic
