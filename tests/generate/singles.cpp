#include "singles.hpp"

namespace singles {
namespace {

/// Plain arrays, as the tests are not optimised.
struct Grid {
  unsigned digits[81];
  bool filled[81];
};

/// The rows, the columns, then the boxes.
int cell_of(int house, int place) {
  if (house < 18) return house < 9 ? 9 * house + place : 9 * place + house - 9;
  return (house - 18) / 3 * 27 + house % 3 * 3 + place / 3 * 9 + place % 3;
}

void fill(Grid& grid, int cell, unsigned digit) {
  for (const int house : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
    for (int place = 0; place < 9; ++place) grid.digits[cell_of(house, place)] &= ~digit;
  }
  grid.digits[cell] = digit;
  grid.filled[cell] = true;
}

/// Returns false on a contradiction.
bool apply_singles(Grid& grid) {
  for (bool changed = true; changed;) {
    changed = false;
    for (int house = 0; house < 27; ++house) {
      unsigned anywhere = 0, repeated = 0;
      for (int place = 0; place < 9; ++place) {
        repeated |= anywhere & grid.digits[cell_of(house, place)];
        anywhere |= grid.digits[cell_of(house, place)];
      }
      if (anywhere != 0777) return false;
      for (int place = 0; place < 9; ++place) {
        const int cell = cell_of(house, place);
        const unsigned digits = grid.digits[cell];
        if (digits == 0) return false;
        const unsigned forced = (digits & (digits - 1)) == 0 ? digits : digits & ~repeated;
        if (grid.filled[cell] || forced == 0) continue;
        fill(grid, cell, forced & -forced);
        changed = true;
      }
    }
  }
  return true;
}

bool narrow(Grid& grid, int depth) {
  if (!apply_singles(grid)) return false;
  for (bool changed = depth > 0; changed;) {
    changed = false;
    for (int candidate = 0; candidate < 729; ++candidate) {
      const int cell = candidate / 9;
      const unsigned digit = 1U << candidate % 9;
      if (grid.filled[cell] || (grid.digits[cell] & digit) == 0) continue;
      Grid trial = grid;
      fill(trial, cell, digit);
      if (narrow(trial, depth - 1)) continue;
      grid.digits[cell] &= ~digit;
      if (!apply_singles(grid)) return false;
      changed = true;
    }
  }
  return true;
}

}  // namespace

bool solves(const std::string& givens, int depth) {
  Grid grid{};
  for (unsigned& digits : grid.digits) digits = 0777;
  for (int cell = 0; cell < 81; ++cell) {
    if (givens[cell] != '.') fill(grid, cell, 1U << (givens[cell] - '1'));
  }
  bool solved = narrow(grid, depth);
  for (const bool filled : grid.filled) solved = solved && filled;
  return solved;
}

}  // namespace singles
