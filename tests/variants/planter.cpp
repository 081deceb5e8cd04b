#include "variants/planter.hpp"

#include <algorithm>
#include <numeric>

#include "pencilmark/variants_text.hpp"
#include "rules/search.hpp"
#include "variants/referee.hpp"

namespace planter {
namespace {

constexpr std::size_t kMostFillings = 200;

bool has(const std::vector<int>& items, int item) { return std::count(items.begin(), items.end(), item) > 0; }

Rules with(const Rules& rules, const std::vector<Rule>& more) {
  std::vector<Rule> list = rules.list();
  list.insert(list.end(), more.begin(), more.end());
  const auto made = Rules::on(rules.geometry(), list);
  return made ? *made : rules;
}

/// A row or column through a cell, from one of four sides. Where grids overlap, that of the first or the
/// last.
std::vector<int> line_through(int cell, const Geometry& geometry, int side) {
  std::vector<int> cells;
  for (const House& house : geometry.houses()) {
    const bool through = std::ranges::count(house.cells, cell) > 0;
    if (through && house.type == (side % 2 == 0 ? House::Type::row : House::Type::column) &&
        (cells.empty() || side >= 2))
      cells.assign(house.cells.begin(), house.cells.end());
  }
  if (side >= 2) std::reverse(cells.begin(), cells.end());
  return cells;
}

/// Blanks as many cells of `order` as leave few fillings.
Grid blanked(const Rules& bare, const Grid& grid, const std::vector<int>& order) {
  Grid givens = grid;
  const std::size_t size = bare.size(), most = size > 16 ? 2 * size : size > 9 ? 3 * size : order.size();
  for (std::size_t next = 0; next < most; next += size) {
    Grid fewer = givens;
    for (std::size_t i = next; i < std::min(next + size, most); ++i) fewer[order[i]] = 0;
    if (!referee::solutions(*Puzzle::make(bare, fewer), kMostFillings)) break;
    givens = fewer;
  }
  return givens;
}

}  // namespace

std::vector<Kind> kinds() {
  std::vector<Kind> all;
  for (int i = 0; i <= static_cast<int>(Kind::modular); ++i) all.push_back(static_cast<Kind>(i));
  return all;
}

Puzzle puzzle(const std::string& text, std::vector<Rule> more_rules) {
  return read(text, {.rules = std::move(more_rules)})->puzzle;
}

std::vector<int> Planter::shuffled(int count) {
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  for (int left = count; left > 1; --left) std::swap(order[left - 1], order[below(left)]);
  return order;
}

/// Wide boxes or tall ones, at times with two cells traded or a region taken away.
std::vector<int> Planter::some_regions(int size) {
  const Box usual = Box::usual(size);
  std::vector<int> regions = Rules::make(below(3) > 0 ? usual : Box{usual.columns, usual.rows})->regions();
  if (below(4) == 0 && size <= 9) std::swap(regions[below(size * size)], regions[below(size * size)]);
  if (below(8) == 0) std::replace(regions.begin(), regions.end(), below(size), -1);
  return regions;
}

/// The engine only proposes the grid; the referee decides what the solutions are. Empty if there is none.
Grid Planter::some_grid(const Rules& rules) {
  const int size = rules.size();
  const int cells = rules.geometry().cell_count();
  Grid grid(cells);
  const std::vector<int> digits = shuffled(size);
  if (const auto box = rules.box();
      box && rules.list().empty() && size > 9 && !rules.geometry().overlapping()) {
    for (int cell = 0; cell < cells; ++cell) {
      const int row = cell / size;
      grid[cell] = digits[(row % box->rows * box->columns + row / box->rows + cell % size) % size] + 1;
    }
    return grid;
  }
  for (int i = 0; i < (size < 6 ? 1 : 3); ++i) grid[below(cells)] = digits[i] + 1;
  // Any solution will do, and the smallest may take long to find.
  const Model model(rules, Strength::full);
  pencilmark::core::Random random(random_(), 0);
  const Found found = find(model, model.start(grid), {.budget = 3000, .random = &random});
  return found.count > 0 ? found.grids[0] : Grid();
}

/// King's moves, from a blank cell.
std::vector<int> Planter::path(const std::vector<int>& open, const Geometry& geometry, int length,
                               bool may_revisit) {
  std::vector<int> cells{open[below(static_cast<int>(open.size()))]};
  for (int tries = 0; std::ssize(cells) < length && tries < 100; ++tries) {
    const int next = geometry.cell_at(geometry.square_of(cells.back()) + Square{below(3) - 1, below(3) - 1});
    if (next >= 0 && (may_revisit || !has(cells, next))) cells.push_back(next);
  }
  if (below(2) == 0) std::reverse(cells.begin(), cells.end());
  return cells;
}

/// Rules::make may refuse it, and the grid may break it.
Rule Planter::any_rule(Kind kind, const Rules& rules, const Grid& grid, const std::vector<int>& open) {
  const int size = rules.size();
  const bool is_pair =
      kind == Kind::difference || kind == Kind::ratio || kind == Kind::xv || kind == Kind::greater;
  const bool is_single = kind >= Kind::odd && kind <= Kind::box_indexer;
  const int length = is_pair ? 2 : is_single ? 1 : kind == Kind::quadruple ? 4 : 2 + below(2 + below(8));
  Rule rule{kind, path(open, rules.geometry(), length, below(10) == 0)};
  if (kind >= Kind::sandwich && kind <= Kind::skyscraper)
    rule.cells = line_through(rule.cells[0], rules.geometry(), below(4));
  for (int i = kind == Kind::quadruple || kind == Kind::candidates ? 1 + below(4) : 0; i > 0; --i)
    rule.digits.push_back(1 + below(size));
  if (kind == Kind::arrow) rule.value = 1 + below(2);
  if (kind == Kind::xv) rule.value = 5 + 5 * below(2);
  if (kind == Kind::difference || kind == Kind::ratio || kind == Kind::whispers) rule.value = below(size);
  if ((kind == Kind::cage && below(6) > 0) || (kind >= Kind::little_killer && kind <= Kind::skyscraper)) {
    // No clue is above the sum of its cells.
    for (const int cell : rule.cells) rule.value += grid[cell];
    while (rule.value > 0 && !referee::obeys(rules, rule, grid)) --rule.value;
  }
  return rule;
}

std::vector<Rule> Planter::cages_over(const Grid& grid, const Geometry& geometry) {
  std::vector<Rule> cages;
  std::vector<int> taken;
  for (const int first : shuffled(geometry.cell_count())) {
    Rule cage{Kind::cage};
    std::vector<int> digits;
    for (const int cell : path({first}, geometry, 2 + below(7), false)) {
      if (has(taken, cell) || has(digits, grid[cell])) continue;
      cage.cells.push_back(cell);
      cage.value += grid[cell];
      digits.push_back(grid[cell]);
    }
    if (cage.cells.size() < 2) continue;
    taken.insert(taken.end(), cage.cells.begin(), cage.cells.end());
    cages.push_back(cage);
  }
  if (below(5) == 0) ++cages[0].value;
  return cages;
}

Case Planter::plant(int size, const std::vector<Kind>& wanted) { return plant_sized(size, wanted, false); }
Case Planter::plant_killer(int size, const std::vector<Kind>& wanted) {
  return plant_sized(size, wanted, true);
}

Case Planter::plant_sized(int size, const std::vector<Kind>& wanted, bool killer) {
  std::optional<Case> planted;
  while (!planted) planted = plant_on(*Geometry::make(size, some_regions(size)), wanted, killer);
  return *planted;
}

std::optional<Case> Planter::plant_on(const Geometry& geometry, const std::vector<Kind>& wanted,
                                      bool killer) {
  const int size = geometry.size();
  const Rules bare = *Rules::on(geometry);
  Rules rules = bare;
  for (const Kind kind : wanted) {
    if (kind < Kind::cage) rules = with(rules, {{kind}});
  }
  Grid grid = some_grid(rules);
  if (grid.empty()) grid = some_grid(bare);
  if (grid.empty()) return std::nullopt;

  // Blanking whole digits leaves many fillings that the referee finds quickly, at any size.
  std::vector<int> order = shuffled(geometry.cell_count());
  const std::vector<int> rank = shuffled(size);
  if (size > 6 || below(2) == 0)
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return rank[grid[a] - 1] < rank[grid[b] - 1]; });
  const Grid givens = blanked(bare, grid, order);
  std::erase_if(order, [&](int cell) { return givens[cell] != 0; });

  const std::vector<Grid> fillings = *referee::solutions(*Puzzle::make(bare, givens), kMostFillings);
  if (killer) rules = with(rules, cages_over(grid, geometry));
  for (const Kind kind : wanted) {
    for (int left = kind < Kind::cage ? 0 : 1 + below(3), tries = 0; left > 0 && tries < 2000; ++tries) {
      const Rule rule = any_rule(kind, bare, grid, order);
      if (!Rules::on(geometry, {rule})) continue;
      if (!referee::obeys(bare, rule, grid) && below(100) > 0) continue;
      const auto allows = [&](const Grid& filling) { return referee::obeys(bare, rule, filling); };
      if (below(10) > 0 && std::all_of(fillings.begin(), fillings.end(), allows)) continue;
      rules = with(rules, {rule});
      --left;
    }
  }
  const Puzzle planted = *Puzzle::make(rules, givens);
  std::vector<Grid> solutions = fillings;
  std::erase_if(solutions, [&](const Grid& filling) { return !referee::solves(planted, filling); });
  return Case{planted, solutions, fillings};
}

}  // namespace planter
