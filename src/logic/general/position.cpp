#include "logic/general/position.hpp"

namespace pencilmark::logic {

GeneralPosition::PositionOn(const General& grid, const variants::Grid& entries, const variants::Marks& marks)
    : grid_(&grid),
      digits_(grid.cell_count()),
      places_(grid.house_count() * grid.size()),
      cells_with_(grid.size()),
      entries_(grid.cell_count()),
      placed_(grid.house_count()),
      lone_places_(grid.house_count()),
      blanks_(grid.all_cells()),
      blank_count_(grid.cell_count()) {
  std::vector<WideCellSet> barred(grid.size());
  for (CellId cell{}; cell < grid.cell_count(); ++cell) {
    if (entries[cell] == 0) continue;
    fill(cell, static_cast<DigitId>(entries[cell] - 1));
    barred[entries[cell] - 1] |= grid.peers(cell);
  }
  for (const CellId cell : blanks_) {
    for (const DigitId digit : Digits(grid.all_digits() & (marks.empty() ? ~Mask{0} : marks[cell]))) {
      if (barred[digit].contains(cell)) continue;
      digits_[cell] |= bit(digit);
      cells_with_[digit].add(cell);
      for (const auto [house, slot] : grid.houses_around(cell)) places_[house * grid.size() + digit] |= slot;
    }
    lone_cells_.flip(cell, single(digits_[cell]));
    if (digits_[cell] == 0) gap_ = {.cell = cell};
  }
  for (UnitId house{}; house < grid.house_count(); ++house) {
    for (const DigitId digit : Digits(grid.all_digits() & ~placed_[house])) {
      if (single(places(house, digit))) lone_places_[house] |= bit(digit);
      if (places(house, digit) == 0) gap_ = {.house = house, .digit = digit};
    }
  }
}

variants::Marks GeneralPosition::marks() const {
  variants::Marks all(digits_.size());
  for (CellId cell{}; cell < grid_->cell_count(); ++cell) all[cell] = marks(cell);
  return all;
}

Mask GeneralPosition::digits_in(const WideCellSet& cells) const {
  Mask all = 0;
  for (const CellId cell : cells) all |= digits_[cell];
  return all;
}

WideCellSet GeneralPosition::cells_with_up_to(int most) const {
  WideCellSet cells;
  for (const CellId cell : blanks_)
    cells.flip(cell, several(digits_[cell]) && General::size_of(digits_[cell]) <= most);
  return cells;
}

void GeneralPosition::remove(int candidate) {
  const CellId cell = General::cell_of(candidate);
  const DigitId digit = General::digit_of(candidate);
  cells_with_[digit].flip(cell);
  digits_[cell] ^= bit(digit);
  // A group becomes lone on going down to one candidate, and stops being so on going down to none.
  lone_cells_.flip(cell, !several(digits_[cell]));
  if (digits_[cell] == 0 && entries_[cell] == 0 && !gap_) gap_ = {.cell = cell};
  for (const auto [house, slot] : grid_->houses_around(cell)) {
    const Mask left = places_[house * grid_->size() + digit] ^= slot;
    lone_places_[house] ^= several(left) ? 0 : bit(digit);
    if (left == 0 && (placed_[house] & bit(digit)) == 0 && !gap_) gap_ = {.house = house, .digit = digit};
  }
}

void GeneralPosition::place(int candidate) {
  fill(General::cell_of(candidate), General::digit_of(candidate));
  for_each_displaced(candidate, [this](int displaced) { remove(displaced); });
}

void GeneralPosition::fill(CellId cell, DigitId digit) {
  blanks_.flip(cell);
  --blank_count_;
  entries_[cell] = static_cast<std::uint8_t>(digit + 1);
  for (const General::Membership in : grid_->houses_around(cell)) placed_[in.house] |= bit(digit);
}

GeneralMove contradiction_at(const GeneralPosition::Gap& gap) {
  GeneralMove move = move_of<General>(Technique::trial);
  move.grounds.fails = true;
  if (gap.cell != kNoCell) {
    move.cells.add(gap.cell);
  } else {
    move.units = General::only(gap.house);
    move.digits = bit(gap.digit);
  }
  return move;
}

void play(const GeneralMove& move, GeneralPosition& position) {
  if (move.placed != kNone) return position.place(move.placed);
  for (const int candidate : move.removed) {
    if (position.has(candidate)) position.remove(candidate);
  }
}

variants::Grid filled_cells(const General& grid, variants::Grid entries, const variants::Marks& marks) {
  const variants::Grid entered = entries;
  for (CellId cell{}; cell < std::ssize(marks); ++cell) {
    if (entered[cell] != 0 || !single(marks[cell])) continue;
    bool listed = false;
    for (const CellId peer : grid.peers(cell))
      listed = listed ||
               (entered[peer] == 0 && marks[peer] != grid.all_digits() && (marks[peer] & marks[cell]) != 0);
    if (!listed) entries[cell] = static_cast<std::uint8_t>(lowest(marks[cell]) + 1);
  }
  return entries;
}

}  // namespace pencilmark::logic
