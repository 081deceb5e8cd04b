#include "variants/referee.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>
#include <numeric>
#include <set>

namespace referee {
namespace {

using pencilmark::variants::Kind;
using pencilmark::variants::Square;
using Numbers = std::vector<int>;

bool differ(Numbers v) {
  std::sort(v.begin(), v.end());
  return std::adjacent_find(v.begin(), v.end()) == v.end();
}
int sum(const Numbers& v, std::size_t first, std::size_t end) {
  int total = 0;
  for (std::size_t i = first; i < end; ++i) total += v[i];
  return total;
}

/// Whether the test holds of every two values that are `gap` apart.
template <typename Test>
bool along(const Numbers& v, std::size_t gap, Test test) {
  for (std::size_t i = gap; i < v.size(); ++i) {
    if (!test(v[i - gap], v[i])) return false;
  }
  return true;
}

Numbers region_of(const Rules& rules, int cell) {
  Numbers cells;
  for (int other = 0; other < std::ssize(rules.regions()); ++other) {
    if (rules.regions()[other] == rules.regions()[cell]) cells.push_back(other);
  }
  return cells;
}

int place_in_region(const Rules& rules, int cell) {
  const auto first = rules.regions().begin();
  return static_cast<int>(std::count(first, first + cell, rules.regions()[cell]));
}

/// Which window a row or column crosses, or -1.
int window_of(int line, int size) {
  int side = 1;
  while (side * side < size) ++side;
  return line % (side + 1) == 0 ? -1 : line / (side + 1);
}

bool listed(const Rules& rules, Kind kind, const Numbers& cells) {
  return std::any_of(rules.list().begin(), rules.list().end(), [&](const Rule& rule) {
    return rule.kind == kind &&
           std::is_permutation(rule.cells.begin(), rule.cells.end(), cells.begin(), cells.end());
  });
}

/// How many rows and how many columns lie between two cells.
Square distance(const Rules& rules, int a, int b) {
  const Square p = rules.geometry().square_of(a), q = rules.geometry().square_of(b);
  return {std::abs(p.row - q.row), std::abs(p.column - q.column)};
}

bool share_edge(const Rules& rules, int a, int b) {
  const auto [down, across] = distance(rules, a, b);
  return down + across == 1;
}

/// Whether some grid has both cells, at places of its own that pass the test.
template <typename Test>
bool in_one_grid(const Rules& rules, int a, int b, Test test) {
  const auto inside = [&](Square s) {
    return std::min(s.row, s.column) >= 0 && std::max(s.row, s.column) < rules.size();
  };
  for (const auto& grid : rules.geometry().grids()) {
    const Square back{-grid.corner.row, -grid.corner.column};
    const Square p = rules.geometry().square_of(a) + back, q = rules.geometry().square_of(b) + back;
    if (inside(p) && inside(q) && test(p, q)) return true;
  }
  return false;
}

/// Whether a rule over the whole grid makes two cells differ.
bool separates(const Rules& rules, Kind kind, int a, int b) {
  const int n = rules.size();
  const auto [down, across] = distance(rules, a, b);
  if (kind == Kind::anti_knight) return down * across == 2;
  if (kind == Kind::anti_king) return down <= 1 && across <= 1;
  return in_one_grid(rules, a, b, [&](Square p, Square q) {
    if (kind == Kind::falling_diagonal) return p.row == p.column && q.row == q.column;
    if (kind == Kind::rising_diagonal) return p.row + p.column == n - 1 && q.row + q.column == n - 1;
    if (kind == Kind::windoku) {
      return window_of(p.row, n) >= 0 && window_of(p.row, n) == window_of(q.row, n) &&
             window_of(p.column, n) >= 0 && window_of(p.column, n) == window_of(q.column, n);
    }
    return kind == Kind::disjoint && rules.regions()[a] >= 0 && rules.regions()[b] >= 0 &&
           place_in_region(rules, a) == place_in_region(rules, b);
  });
}

/// Whether a rule over the whole grid forbids `x` in cell `a` with `y` in another cell `b`.
bool forbids(const Rules& rules, Kind kind, int a, int x, int b, int y) {
  const auto undotted = [&] {
    return share_edge(rules, a, b) && !listed(rules, Kind::difference, {a, b}) &&
           !listed(rules, Kind::ratio, {a, b});
  };
  switch (kind) {
    case Kind::nonconsecutive: return std::abs(x - y) == 1 && undotted();
    case Kind::negative_ratio: return (x == 2 * y || y == 2 * x) && undotted();
    case Kind::negative_xv:
      return (x + y == 5 || x + y == 10) && share_edge(rules, a, b) && !listed(rules, Kind::xv, {a, b});
    default: return x == y && separates(rules, kind, a, b);
  }
}

/// No rule over the whole grid joins `a` to a cell from here on.
int end_of_reach(const Rules& rules, int a) {
  const auto& geometry = rules.geometry();
  return std::min(geometry.cell_count(), a + rules.size() * geometry.columns());
}

bool obeys_everywhere(const Rules& rules, Kind kind, const Grid& grid) {
  for (int a = 0; a < std::ssize(grid); ++a) {
    for (int b = a + 1, end = end_of_reach(rules, a); b < end; ++b) {
      if ((kind >= Kind::nonconsecutive || grid[a] == grid[b]) &&
          forbids(rules, kind, a, grid[a], b, grid[b]))
        return false;
    }
  }
  return true;
}

bool is_extreme(const Rules& rules, const Rule& rule, const Grid& grid) {
  const int cell = rule.cells[0];
  for (int other = 0; other < std::ssize(grid); ++other) {
    if (!share_edge(rules, cell, other) || listed(rules, rule.kind, {other})) continue;
    if (rule.kind == Kind::maximum ? grid[cell] <= grid[other] : grid[cell] >= grid[other]) return false;
  }
  return true;
}

bool indexes(const Rules& rules, const Rule& rule, const Grid& grid) {
  const int n = rules.size();
  return std::all_of(rule.cells.begin(), rule.cells.end(), [&](int cell) {
    const int row = cell / n, column = cell % n, v = grid[cell] - 1;
    if (rule.kind == Kind::row_indexer) return grid[v * n + column] == row + 1;
    if (rule.kind == Kind::column_indexer) return grid[row * n + v] == column + 1;
    return grid[region_of(rules, cell)[v]] == place_in_region(rules, cell) + 1;
  });
}

bool obeys_clue(const Rule& rule, const Numbers& v) {
  if (rule.kind == Kind::x_sum) return sum(v, 0, v[0]) == rule.value;
  if (rule.kind == Kind::sandwich) {
    const auto low = std::min_element(v.begin(), v.end()) - v.begin();
    const auto high = std::max_element(v.begin(), v.end()) - v.begin();
    return sum(v, std::min(low, high) + 1, std::max(low, high)) == rule.value;
  }
  int seen = 0, tallest = 0;
  for (const int height : v) {
    seen += height > tallest ? 1 : 0;
    tallest = std::max(tallest, height);
  }
  return seen == rule.value;
}

bool has_one_sum(const Rules& rules, const Rule& rule, const Numbers& v) {
  Numbers sums;
  for (std::size_t i = 0, last = v.size() - 1; i <= last; ++i) {
    if (rule.kind == Kind::zipper) {
      sums.push_back(2 * i == last ? v[i] : v[i] + v[last - i]);
    } else if (i > 0 && rules.regions()[rule.cells[i]] == rules.regions()[rule.cells[i - 1]]) {
      sums.back() += v[i];
    } else {
      sums.push_back(v[i]);
    }
  }
  return along(sums, 1, std::equal_to<>());
}

bool obeys_line(const Rules& rules, const Rule& rule, const Numbers& v) {
  const int n = rules.size(), low = std::min(v.front(), v.back()), high = std::max(v.front(), v.back());
  const auto inner = [&](auto test) { return std::all_of(v.begin() + 1, v.end() - 1, test); };
  const auto banded = [&](auto band) {
    const auto apart = [&](int a, int b) { return band(a) != band(b); };
    return along(v, 1, apart) && along(v, 2, apart);
  };
  const int third = n / 3 + (n % 3 == 2 ? 1 : 0);
  Numbers sorted = v;
  std::sort(sorted.begin(), sorted.end());
  switch (rule.kind) {
    case Kind::thermometer: return along(v, 1, std::less<>());
    case Kind::slow_thermometer: return v == sorted;
    case Kind::palindrome: return std::equal(v.begin(), v.end(), v.rbegin());
    case Kind::renban: return along(sorted, 1, [](int a, int b) { return b == a + 1; });
    case Kind::nabner: return along(sorted, 1, [](int a, int b) { return b > a + 1; });
    case Kind::whispers: return along(v, 1, [&](int a, int b) { return std::abs(a - b) >= rule.value; });
    case Kind::between: return inner([&](int x) { return low < x && x < high; });
    case Kind::lockout: return high - low >= n / 2 && inner([&](int x) { return x < low || high < x; });
    case Kind::double_arrow: return sum(v, 1, v.size() - 1) == low + high;
    case Kind::entropic: return banded([&](int x) { return x <= third ? 0 : x > n - third ? 2 : 1; });
    case Kind::modular: return banded([](int x) { return x % 3; });
    default: return has_one_sum(rules, rule, v);
  }
}

bool obeys_list(const Rules& rules, const Grid& grid) {
  return std::all_of(rules.list().begin(), rules.list().end(),
                     [&](const Rule& rule) { return obeys(rules, rule, grid); });
}

/// The digits that each row, column and region holds. Each grid of a layout has rows and columns of its own.
class Units {
 public:
  explicit Units(const Rules& rules) : n_(rules.size()), of_(rules.regions().size()) {
    int next = 0;
    for (const auto& grid : rules.geometry().grids()) {
      for (int i = 0; i < n_ * n_; ++i) {
        Numbers& own = of_[rules.geometry().cell_at(grid.corner + Square{i / n_, i % n_})];
        own.insert(own.end(), {next + i / n_, next + n_ + i % n_});
      }
      next += 2 * n_;
    }
    for (std::size_t cell = 0; cell < of_.size(); ++cell) {
      if (rules.regions()[cell] >= 0) of_[cell].push_back(next + rules.regions()[cell]);
    }
    held_.resize(next + of_.size());
  }

  bool join(int a, int b) const { return std::ranges::find_first_of(of_[a], of_[b]) != of_[a].end(); }

  /// Bit `d` is set if the cell's units have room for the digit `d`.
  unsigned room(int cell) const {
    unsigned digits = (2U << n_) - 2;
    for (const int unit : of_[cell]) digits &= ~held_[unit];
    return digits;
  }
  /// Puts a digit in, or takes it out again.
  void toggle(int cell, int digit) {
    for (const int unit : of_[cell]) held_[unit] ^= 1U << digit;
  }
  /// False if a digit repeats.
  bool take(const Grid& grid) {
    for (int cell = 0; cell < std::ssize(grid); ++cell) {
      if (grid[cell] == 0) continue;
      if ((room(cell) >> grid[cell] & 1) == 0) return false;
      toggle(cell, grid[cell]);
    }
    return true;
  }

 private:
  int n_;
  std::vector<Numbers> of_;
  std::vector<unsigned> held_;
};

/// Tries each digit in the open cell that has room for the fewest.
struct Filler {
  const Rules& rules;
  Units units;
  Grid grid;
  std::size_t fillings_left;
  std::vector<Grid> found{};

  /// False when the fillings run out.
  bool fill(std::span<int> open) {
    if (open.empty()) {
      if (obeys_list(rules, grid)) found.push_back(grid);
      return fillings_left-- > 0;
    }
    std::size_t best = 0;
    for (int i = 0, fewest = 99; i < std::ssize(open) && fewest > 1; ++i) {
      const int options = std::popcount(units.room(open[i]));
      if (options < fewest) best = i;
      fewest = std::min(fewest, options);
    }
    std::swap(open[0], open[best]);
    for (unsigned rest = units.room(open[0]); rest != 0; rest &= rest - 1) {
      units.toggle(open[0], grid[open[0]] = std::countr_zero(rest));
      if (!fill(open.subspan(1))) return false;
      units.toggle(open[0], grid[open[0]]);
    }
    return true;
  }
};

/// Pencil marks, worked as a beginner works them.
class Beginner {
 public:
  explicit Beginner(const Puzzle& puzzle)
      : rules_(puzzle.rules()), houses_(rules_), n_(rules_.size()), marks_(n_ * n_) {
    for (int cell = 0; cell < n_ * n_; ++cell) {
      for (int digit = 1; digit <= n_; ++digit) {
        if (puzzle.givens()[cell] == 0 || puzzle.givens()[cell] == digit) marks_[cell].insert(digit);
      }
    }
    std::map<Numbers, Numbers> units;
    for (int cell = 0; cell < n_ * n_; ++cell) {
      const int row = cell / n_, column = cell % n_;
      units[{0, row}].push_back(cell);
      units[{1, column}].push_back(cell);
      units[{2, rules_.regions()[cell]}].push_back(cell);
      if (listed(rules_, Kind::falling_diagonal, {}) && row == column) units[{3}].push_back(cell);
      if (listed(rules_, Kind::rising_diagonal, {}) && row + column == n_ - 1) units[{4}].push_back(cell);
      if (listed(rules_, Kind::disjoint, {})) units[{5, place_in_region(rules_, cell)}].push_back(cell);
      if (listed(rules_, Kind::windoku, {}) && std::min(window_of(row, n_), window_of(column, n_)) >= 0)
        units[{6, window_of(row, n_), window_of(column, n_)}].push_back(cell);
    }
    for (const auto& unit : units) units_.push_back(unit.second);
  }

  bool finishes() {
    std::set<int> placed;
    for (std::vector<std::set<int>> before; before != marks_;) {
      before = marks_;
      for (int cell = 0; cell < n_ * n_; ++cell) {
        if (marks_[cell].size() == 1 && placed.insert(cell).second) place(cell, *marks_[cell].begin());
      }
      for (const Numbers& unit : units_) find_hidden_singles(unit);
    }
    return std::all_of(marks_.begin(), marks_.end(), [](const auto& digits) { return digits.size() == 1; });
  }

 private:
  void place(int cell, int digit) {
    for (int other = 0; other < n_ * n_; ++other) {
      if (other == cell) continue;
      if (houses_.join(cell, other)) marks_[other].erase(digit);
      for (const Rule& rule : rules_.list()) {
        std::erase_if(marks_[other],
                      [&](int y) { return forbids(rules_, rule.kind, cell, digit, other, y); });
      }
    }
  }

  void find_hidden_singles(const Numbers& unit) {
    for (int digit = 1; digit <= n_; ++digit) {
      Numbers places = unit;
      std::erase_if(places, [&](int cell) { return !marks_[cell].contains(digit); });
      if (places.size() == 1) marks_[places[0]] = {digit};
    }
  }

  const Rules& rules_;
  const Units houses_;
  const int n_;
  std::vector<std::set<int>> marks_;
  std::vector<Numbers> units_;
};

}  // namespace

bool obeys(const Rules& rules, const Rule& rule, const Grid& grid) {
  if (rule.cells.empty()) return obeys_everywhere(rules, rule.kind, grid);
  Numbers v;
  for (const int cell : rule.cells) v.push_back(grid[cell]);
  const auto times = [](const Numbers& in, int x) { return std::count(in.begin(), in.end(), x); };
  switch (rule.kind) {
    case Kind::cage: return differ(v) && (rule.value == 0 || sum(v, 0, v.size()) == rule.value);
    case Kind::extra_region: return differ(v);
    case Kind::arrow:
      return std::accumulate(v.begin(), v.begin() + rule.value, 0, [](int a, int b) { return 10 * a + b; }) ==
             sum(v, rule.value, v.size());
    case Kind::difference: return std::abs(v[0] - v[1]) == rule.value;
    case Kind::ratio: return v[0] == v[1] * rule.value || v[1] == v[0] * rule.value;
    case Kind::greater: return v[0] > v[1];
    case Kind::xv:
    case Kind::little_killer: return sum(v, 0, v.size()) == rule.value;
    case Kind::quadruple:
      return std::all_of(rule.digits.begin(), rule.digits.end(),
                         [&](int x) { return times(v, x) >= times(rule.digits, x); });
    case Kind::clone: return along(v, v.size() / 2, std::equal_to<>());
    case Kind::odd: return v[0] % 2 == 1;
    case Kind::even: return v[0] % 2 == 0;
    case Kind::candidates: return times(rule.digits, v[0]) > 0;
    case Kind::maximum:
    case Kind::minimum: return is_extreme(rules, rule, grid);
    case Kind::row_indexer:
    case Kind::column_indexer:
    case Kind::box_indexer: return indexes(rules, rule, grid);
    case Kind::sandwich:
    case Kind::x_sum:
    case Kind::skyscraper: return obeys_clue(rule, v);
    default: return obeys_line(rules, rule, v);
  }
}

bool solves(const Puzzle& puzzle, const Grid& grid) {
  if (grid.size() != puzzle.givens().size()) return false;
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    const int given = puzzle.givens()[cell];
    if (grid[cell] < 1 || grid[cell] > puzzle.rules().size() || (given != 0 && given != grid[cell]))
      return false;
  }
  return Units(puzzle.rules()).take(grid) && obeys_list(puzzle.rules(), grid);
}

std::optional<std::vector<Grid>> solutions(const Puzzle& puzzle, std::size_t most_fillings) {
  Filler filler{puzzle.rules(), Units(puzzle.rules()), puzzle.givens(), most_fillings};
  if (!filler.units.take(puzzle.givens())) return filler.found;
  Numbers open;
  for (int cell = 0; cell < std::ssize(filler.grid); ++cell) {
    if (filler.grid[cell] == 0) open.push_back(cell);
  }
  if (!filler.fill(open)) return std::nullopt;
  std::sort(filler.found.begin(), filler.found.end());
  return filler.found;
}

bool is_easy(const Puzzle& puzzle) { return Beginner(puzzle).finishes(); }

}  // namespace referee
