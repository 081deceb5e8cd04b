// Shuffles and classes of every puzzle, judged by the referee.

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "pencilmark/canon.hpp"
#include "pencilmark/datasets.hpp"
#include "support/catch.hpp"
#include "symmetry/classes.hpp"
#include "variants/planter.hpp"
#include "variants/referee.hpp"

namespace {

using namespace pencilmark::variants;
using pencilmark::symmetry::class_of;
using pencilmark::symmetry::class_of_solution;

/// Each filling must solve the shuffled puzzle just if it solved the first, and the solver must find no
/// others. Returns the number of different puzzles.
std::size_t check_shuffles(const planter::Case& planted, int copies) {
  const Puzzle& puzzle = planted.puzzle;
  if (!check(puzzle).empty()) return 0;
  std::set<std::string> different;
  for (int copy = 0; copy < copies; ++copy) {
    const Shuffled shuffled = shuffle({puzzle, Form::definition}, 1, copy);
    const Puzzle& other = shuffled.document->puzzle;
    const std::string text = *write(*shuffled.document);
    INFO(*write({puzzle, Form::definition}) << "\n" << text);
    different.insert(text);
    REQUIRE(other.geometry().layout() == puzzle.geometry().layout());
    REQUIRE(other.geometry().box() == puzzle.geometry().box());
    for (const Grid& filling :
         std::span(planted.fillings).first(std::min<std::size_t>(planted.fillings.size(), 20)))
      REQUIRE(referee::solves(other, shuffled.change(filling)) == referee::solves(puzzle, filling));
    for (const Grid& solution :
         std::span(planted.solutions).first(std::min<std::size_t>(planted.solutions.size(), 5)))
      REQUIRE(referee::solves(other, shuffled.change(solution)));
    REQUIRE(count(other, 0, {.threads = 1}).solutions == planted.solutions.size());
    REQUIRE(class_of(other.rules(), other.givens()) == class_of(puzzle.rules(), puzzle.givens()));
    if (planted.fillings.empty()) continue;
    const Grid& filling = planted.fillings[0];
    REQUIRE(class_of_solution(other.geometry(), shuffled.change(filling)) ==
            class_of_solution(puzzle.geometry(), filling));
  }
  return different.size();
}

/// The orders of lines that keep each run of `together` together.
std::vector<std::vector<int>> orders_of(int size, int together) {
  std::vector<std::vector<int>> orders;
  std::vector<int> order(size);
  std::iota(order.begin(), order.end(), 0);
  do {
    int line = 0;
    while (line < size && order[line] / together == order[line - line % together] / together) ++line;
    if (line == size) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return orders;
}

Grid least_by_brute_force(const Grid& grid, Box box) {
  const int size = box.rows * box.columns;
  Grid least(grid.size(), 99), form(grid.size());
  const auto column_orders = orders_of(size, box.columns);
  for (const std::vector<int>& rows : orders_of(size, box.rows)) {
    for (const std::vector<int>& columns : column_orders) {
      for (int transposed = 0; transposed <= (box.rows == box.columns ? 1 : 0); ++transposed) {
        std::uint8_t labels[7] = {}, used = 0;
        for (int cell = 0; cell < size * size; ++cell) {
          const int row = rows[cell / size], column = columns[cell % size];
          const int digit = grid[transposed == 1 ? column * size + row : row * size + column];
          form[cell] = digit == 0 || labels[digit] != 0 ? labels[digit] : labels[digit] = ++used;
        }
        if (form < least) least = form;
      }
    }
  }
  return least;
}

}  // namespace

TEST_CASE("a shuffle keeps every kind of rule true") {
  planter::Planter planter(1);
  for (const Kind kind : all_kinds()) {
    INFO(keyword_of(kind));
    std::size_t most = 0;
    for (const int size : {4, 5, 6, 9})
      most = std::max(most, check_shuffles(planter.plant(size, {kind}), size == 9 ? 4 : 16));
    CHECK(most > 1);
  }
}

TEST_CASE("a shuffle keeps mixed rules, killers and layouts true") {
  planter::Planter planter(2);
  const std::vector<Kind> kinds = all_kinds();
  const auto any_kind = [&] { return kinds[planter.below(static_cast<int>(kinds.size()))]; };
  for (int i = 0; i < 40; ++i)
    check_shuffles(planter.plant(4 + i % 3, {any_kind(), any_kind(), any_kind()}), 6);
  CHECK(check_shuffles(planter.plant_killer(9, {}), 4) == 4);
  for (const int size : {8, 12, 16}) CHECK(check_shuffles(planter.plant(size, {}), 3) == 3);
  for (const char* name : {"twodoku", "butterfly", "windmill", "r1c1,r4c7"}) {
    const Geometry geometry = *Geometry::make(Box{}, *layout_named(name));
    CHECK(check_shuffles(*planter.plant_on(geometry, {}), 3) == 3);
    check_shuffles(*planter.plant_on(geometry, {Kind::thermometer, Kind::cage}), 3);
  }
}

TEST_CASE("the form of a 4x4 or 6x6 is the least of the whole group") {
  planter::Planter planter(3);
  for (const Box box : {Box{2, 2}, Box{2, 3}, Box{3, 2}}) {
    const Rules rules = *Rules::make(box);
    for (int i = 0; i < (rules.size() == 4 ? 100 : 16); ++i) {
      Grid grid = planter.plant_on(rules.geometry(), {})->fillings.at(0);
      for (int blanks = i % 8 * std::ssize(grid) / 3; blanks > 0; --blanks)
        grid[planter.below(std::ssize(grid))] = 0;
      if (i % 5 == 4) grid[planter.below(std::ssize(grid))] = 1;
      INFO(to_string(grid));
      REQUIRE(canonical(rules, grid) == least_by_brute_force(grid, box));
    }
  }
  CHECK(!canonical(*Rules::make(Box{2, 4}), Grid(64)));
  CHECK(!canonical(*Rules::make(Box{2, 2}, {{Kind::anti_king}}), Grid(16)));
}

TEST_CASE("the full grids of 4x4 are of two classes, and those of 6x6 of 49") {
  for (const auto& [start, classes] : std::map<std::string, std::size_t>{
           {"1234............", 2}, {"123456456" + std::string(27, '.'), 49}}) {
    const Puzzle puzzle = planter::puzzle(start);
    std::set<pencilmark::symmetry::ClassKey> keys;
    int seen = 0;
    enumerate(puzzle,
              [&](const Grid& grid) {
                if (grid.size() == 16 || ++seen % 2 == 0)
                  keys.insert(class_of_solution(puzzle.geometry(), grid));
                return true;
              },
              {.threads = 1});
    CHECK(keys.size() == classes);
  }
}

TEST_CASE("unrelated 8x8 puzzles and solutions get keys of their own") {
  planter::Planter planter(4);
  const Rules rules = *Rules::make(Box{2, 4});
  std::set<pencilmark::symmetry::ClassKey> solutions, puzzles;
  for (int i = 0; i < 10; ++i) {
    Grid grid = planter.plant_on(rules.geometry(), {})->fillings.at(0);
    solutions.insert(class_of_solution(rules.geometry(), grid));
    for (int blanks = 0; blanks < 60; ++blanks) grid[planter.below(64)] = 0;
    puzzles.insert(class_of(rules, grid));
  }
  CHECK(solutions.size() == 10);
  CHECK(puzzles.size() == 10);
}
