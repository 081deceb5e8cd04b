#include "support/oracle.hpp"

#include <array>

namespace oracle {
namespace {

bool is_digit(char c) { return c >= '1' && c <= '9'; }

class Backtracker {
 public:
  explicit Backtracker(const std::string& grid) : grid_(grid) {
    for (int cell = 0; cell < 81; ++cell) {
      if (!is_digit(grid[cell])) continue;
      if (used(cell, grid[cell])) consistent = false;
      mark(cell, grid[cell], true);
    }
  }

  void fill(int cell, std::size_t limit) {
    while (cell < 81 && is_digit(grid_[cell])) ++cell;
    if (cell == 81) {
      found.push_back(grid_);
      return;
    }
    for (char digit = '1'; digit <= '9' && found.size() < limit; ++digit) {
      if (used(cell, digit)) continue;
      grid_[cell] = digit;
      mark(cell, digit, true);
      fill(cell + 1, limit);
      mark(cell, digit, false);
      grid_[cell] = '.';
    }
  }

  bool consistent = true;
  std::vector<std::string> found;

 private:
  static int box(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

  bool used(int cell, char digit) const {
    return ((rows_[cell / 9] | columns_[cell % 9] | boxes_[box(cell)]) >> (digit - '0') & 1) != 0;
  }

  void mark(int cell, char digit, bool on) {
    const unsigned bit = 1U << (digit - '0');
    for (unsigned* set : {&rows_[cell / 9], &columns_[cell % 9], &boxes_[box(cell)]}) {
      *set = on ? *set | bit : *set & ~bit;
    }
  }

  std::string grid_;
  std::array<unsigned, 9> rows_{}, columns_{}, boxes_{};
};

}  // namespace

bool consistent(const std::string& grid) { return Backtracker(grid).consistent; }

std::vector<std::string> solutions(const std::string& grid, std::size_t limit) {
  Backtracker backtracker(grid);
  if (backtracker.consistent && limit > 0) backtracker.fill(0, limit);
  return backtracker.found;
}

bool solves(const std::string& solution, const std::string& grid) {
  if (solution.size() != 81) return false;
  for (int cell = 0; cell < 81; ++cell) {
    if (!is_digit(solution[cell]) || (is_digit(grid[cell]) && grid[cell] != solution[cell])) return false;
  }
  return consistent(solution);
}

}  // namespace oracle
