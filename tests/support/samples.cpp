#include "support/samples.hpp"

#include <numeric>

#include "support/oracle.hpp"

namespace samples {

pencilmark::Puzzle puzzle(const std::string& line) {
  std::array<pencilmark::Cell, 81> cells;
  for (int cell = 0; cell < 81; ++cell) {
    if (line.at(cell) >= '1' && line[cell] <= '9') cells[cell] = pencilmark::Cell(line[cell] - '0');
  }
  return pencilmark::Puzzle(cells);
}

int Maker::below(int bound) { return static_cast<int>(random_() % static_cast<std::uint64_t>(bound)); }

std::vector<int> Maker::permutation(int size) {
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  for (int i = size - 1; i > 0; --i) std::swap(order[i], order[below(i + 1)]);
  return order;
}

std::vector<int> Maker::line_order() {
  std::vector<int> order;
  for (const int band : permutation(3)) {
    for (const int line : permutation(3)) order.push_back(3 * band + line);
  }
  return order;
}

std::string Maker::full_grid() {
  // The three boxes of the diagonal share no unit, and any filling of them completes.
  std::string grid(81, '.');
  for (int box = 0; box < 3; ++box) {
    const std::vector<int> digits = permutation(9);
    for (int i = 0; i < 9; ++i) grid[30 * box + i / 3 * 9 + i % 3] = static_cast<char>('1' + digits[i]);
  }
  return scrambled(oracle::solutions(grid, 1).at(0));
}

std::string Maker::with_givens(int givens) {
  std::string grid = full_grid();
  const std::vector<int> order = permutation(81);
  for (int i = givens; i < 81; ++i) grid[order[i]] = '.';
  return grid;
}

std::string Maker::unique(int fewest_givens) {
  std::string grid = full_grid();
  int givens = 81;
  for (const int cell : permutation(81)) {
    if (givens == fewest_givens) break;
    std::string thinner = grid;
    thinner[cell] = '.';
    if (oracle::solutions(thinner, 2).size() == 1) {
      grid = thinner;
      --givens;
    }
  }
  return grid;
}

std::string Maker::mistyped(const std::string& grid) {
  for (const int choice : permutation(81 * 9)) {
    std::string changed = grid;
    changed[choice / 9] = static_cast<char>('1' + choice % 9);
    if (grid[choice / 9] != '.' && changed != grid && oracle::consistent(changed)) return changed;
  }
  return grid;
}

std::string Maker::scrambled(const std::string& grid) {
  const std::vector<int> rows = line_order();
  const std::vector<int> columns = line_order();
  const std::vector<int> digits = permutation(9);
  const bool transposed = below(2) == 1;
  std::string result(81, '.');
  for (int cell = 0; cell < 81; ++cell) {
    const int row = rows[cell / 9];
    const int column = columns[cell % 9];
    const char given = grid[transposed ? 9 * column + row : 9 * row + column];
    if (given >= '1' && given <= '9') result[cell] = static_cast<char>('1' + digits[given - '1']);
  }
  return result;
}

std::vector<std::string> Maker::mixture(int size) {
  std::vector<std::string> grids;
  for (int i = 0; i < size; ++i) {
    switch (i % 5) {
      case 0: grids.push_back(unique()); break;
      case 1: grids.push_back(mistyped(with_givens(28 + below(8)))); break;
      case 2: grids.push_back(with_givens(28 + below(6))); break;
      case 3: grids.push_back(with_givens(34 + below(48))); break;
      default: {
        std::string grid = with_givens(30 + below(40));
        const int cell = below(81);
        grid[cell] = static_cast<char>('1' + below(9));
        grids.push_back(grid);
      }
    }
  }
  return grids;
}

}  // namespace samples
