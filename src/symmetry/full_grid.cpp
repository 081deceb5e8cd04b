// In a full grid every first row becomes 123456789, so the general search cannot cut anything there, and
// tries every order of the columns. The second row decides instead. Its digit in one column lies in some
// other column of the first row, and is labelled by that column's place. So each column that is placed sends
// another to the earliest place still open to it, and few orders are left to try.

#include "symmetry/full_grid.hpp"

#include <algorithm>
#include <tuple>

namespace pencilmark::canon {
namespace {

using Row = std::array<int, 9>;
using Rows = std::array<Row, 9>;

constexpr int kOpen = -1;
constexpr Row filled(int value) { return {value, value, value, value, value, value, value, value, value}; }

/// Some columns, and the places that they have been given.
struct Order {
  Row column_at = filled(kOpen);
  Row place_of = filled(kOpen);
  /// Where each stack goes. Places are opened from the left, a stack at a time.
  std::array<int, 3> start_of = {kOpen, kOpen, kOpen};
  int opened = 0;

  /// Gives the column the earliest place that it can have, unless it has one, and returns its place.
  int settle(int column) {
    if (place_of[column] != kOpen) return place_of[column];
    int& start = start_of[column / 3];
    if (start == kOpen) start = 3 * opened++;
    int place = start;
    while (column_at[place] != kOpen) ++place;
    column_at[place] = column;
    return place_of[column] = place;
  }

  /// Whether `settle` would put an unplaced column at `place`, the first that is open.
  bool would_take(int column, int place) const {
    const int start = start_of[column / 3];
    return place_of[column] == kOpen && (start == kOpen ? 3 * opened : start) == place / 3 * 3;
  }
};

class Search {
 public:
  void consider(const Rows& digits) {
    for (first_ = 0; first_ < 9; ++first_) {
      Row column_of{};
      for (int column = 0; column < 9; ++column) column_of[digits[first_][column]] = column;
      for (int cell = 0; cell < kCellCount; ++cell)
        leads_to_[cell / 9][cell % 9] = column_of[digits[cell / 9][cell % 9]];
      for (const int step : {1, 2}) {
        second_ = first_ / 3 * 3 + (first_ + step) % 3;
        extend({}, 0, false);
      }
    }
  }

  const Rows& best() const { return best_; }

 private:
  /// `ahead` says that the second row so far is below the best one.
  void extend(Order order, int place, bool ahead) {
    for (; place < 9 && order.column_at[place] != kOpen; ++place) {
      const int label = order.settle(leads_to_[second_][order.column_at[place]]);
      if (!ahead && label > best_[1][place]) return;
      ahead = ahead || label < best_[1][place];
    }
    if (place == 9) return complete(order);
    for (int column = 0; column < 9; ++column) {
      if (!order.would_take(column, place)) continue;
      Order next = order;
      next.settle(column);
      extend(next, place, ahead);
    }
  }

  Row labelled(int row, const Order& order) const {
    Row labels;
    for (int place = 0; place < 9; ++place)
      labels[place] = order.place_of[leads_to_[row][order.column_at[place]]];
    return labels;
  }

  void complete(const Order& order) {
    const int band = first_ / 3 * 3;
    Rows rows = {labelled(first_, order), labelled(second_, order),
                 labelled(3 * band + 3 - first_ - second_, order)};
    if (std::tie(rows[1], rows[2]) > std::tie(best_[1], best_[2])) return;
    for (int row = 3; row < 9; ++row) rows[row] = labelled((band + row) % 9, order);
    std::sort(rows.begin() + 3, rows.begin() + 6);
    std::sort(rows.begin() + 6, rows.end());
    if (rows[6] < rows[3]) std::swap_ranges(rows.begin() + 3, rows.begin() + 6, rows.begin() + 6);
    best_ = std::min(best_, rows);
  }

  /// For each cell, the column in which the first row has its digit.
  Rows leads_to_{};
  int first_ = 0;
  int second_ = 0;
  Rows best_ = {filled(9), filled(9), filled(9)};
};

}  // namespace

Puzzle smallest_full_grid(const Puzzle& grid) {
  Search search;
  for (const bool transposed : {false, true}) {
    Rows digits;
    for (int cell = 0; cell < kCellCount; ++cell) {
      (transposed ? digits[cell % 9][cell / 9] : digits[cell / 9][cell % 9]) = grid[cell].digit() - 1;
    }
    search.consider(digits);
  }
  std::array<Cell, kCellCount> cells;
  for (int cell = 0; cell < kCellCount; ++cell) cells[cell] = Cell(search.best()[cell / 9][cell % 9] + 1);
  return Puzzle(cells);
}

}  // namespace pencilmark::canon
