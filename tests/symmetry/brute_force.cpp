#include "symmetry/brute_force.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

namespace oracle {
namespace {

using Order = std::array<int, 9>;

/// The orders of nine lines that keep each three together.
std::vector<Order> line_orders() {
  std::vector<Order> orders;
  Order order = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  do {
    bool together = true;
    for (int i = 0; i < 9 && together; ++i) together = order[i] / 3 == order[i / 3 * 3] / 3;
    if (together) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  if (orders.size() != 1296) throw std::logic_error("there are 6^4 orders");
  return orders;
}

void keep_smaller(std::string& best, const std::string& grid, const Order& rows, const Order& columns,
                  bool transposed) {
  std::array<char, 10> labels{};
  char next = '1';
  bool smaller = false;
  for (int cell = 0; cell < 81; ++cell) {
    const int row = rows[cell / 9];
    const int column = columns[cell % 9];
    char shown = grid[transposed ? 9 * column + row : 9 * row + column];
    if (shown != '.') {
      char& label = labels[shown - '0'];
      if (label == 0) label = next++;
      shown = label;
    }
    if (!smaller && shown > best[cell]) return;
    smaller = smaller || shown < best[cell];
    best[cell] = shown;
  }
}

}  // namespace

std::string smallest_equivalent(const std::string& grid) {
  static const std::vector<Order> orders = line_orders();
  std::string best(81, 'z');
  for (const bool transposed : {false, true}) {
    for (const Order& rows : orders) {
      for (const Order& columns : orders) keep_smaller(best, grid, rows, columns, transposed);
    }
  }
  return best;
}

}  // namespace oracle
