// Overlapping grids: their geometry, and every question about them, against the referee.

#include <algorithm>
#include <map>
#include <set>

#include "variants/agreement.hpp"

namespace pencilmark::variants {
namespace {

Geometry laid_out(Box box, std::string_view layout) { return *Geometry::make(box, *layout_named(layout)); }

/// They share a box, a band, or nothing; one pair only touches, and one ring has a hole.
std::vector<Geometry> small_layouts() {
  std::vector<int> regions = laid_out({2, 2}, "r1c1,r3c3").regions();
  std::swap(regions[2], regions[5]);
  return {laid_out({2, 2}, "r1c1,r3c3"),
          laid_out({2, 2}, "r1c1,r1c3,r3c1"),
          laid_out({2, 2}, "r1c1,r1c5"),
          laid_out({2, 2}, "r1c3,r3c1,r3c5,r5c3"),
          laid_out({2, 2}, "r1c5,r3c3,r7c1"),
          laid_out({2, 3}, "r1c4,r5c1"),
          *Geometry::make(4, regions, *layout_named("r1c1,r3c3")),
          *Geometry::make(4, {}, *layout_named("r1c1,r2c2"))};
}

void check_minimal(const Puzzle& full) {
  const Puzzle minimal = full.with(minimize(full, kOneThread).givens);
  INFO(text_of(minimal));
  REQUIRE(first_solutions(minimal, 2) == std::vector(1, full.givens()));
  // The referee cannot search so sparse a puzzle, but it can judge the solution that each given keeps out.
  const int step = 1 + full.geometry().cell_count() / 100;
  for (int cell = 0; cell < full.geometry().cell_count(); cell += step) {
    Grid fewer = minimal.givens();
    if (std::exchange(fewer[cell], 0) == 0) continue;
    const std::vector<Grid> two = first_solutions(full.with(fewer), 2);
    REQUIRE((two.size() == 2 && referee::solves(full.with(fewer), two[0]) &&
             referee::solves(full.with(fewer), two[1])));
  }
}

TEST_CASE("a layout has the cells and houses of its grids", "[quick]") {
  const std::map<std::string_view, int> cells_of{{"twodoku", 153},  {"butterfly", 144}, {"flower", 189},
                                                 {"sohei", 288},    {"samurai", 369},   {"windmill", 333},
                                                 {"gattai-8", 576}, {"shogun", 783},    {"sumo", 909}};
  REQUIRE(layout_names().size() == cells_of.size());
  for (const auto& [name, cell_count] : cells_of) {
    INFO(name);
    const Geometry geometry = laid_out({}, name);
    std::set<Square> squares;
    std::set<std::vector<Square>> houses;
    const Layout corners = *layout_named(name);
    for (const Square corner : corners) {
      std::map<int, std::vector<Square>> own;
      for (int i = 0; i < 81; ++i) {
        const Square square = corner + Square{i / 9, i % 9};
        squares.insert(square);
        for (const int house : {i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3}) own[house].push_back(square);
      }
      for (const auto& house : own) houses.insert(house.second);
    }
    std::vector<Square> numbered(geometry.cell_count());
    for (int cell = 0; cell < geometry.cell_count(); ++cell) numbered[cell] = geometry.square_of(cell);
    CHECK((geometry.cell_count() == cell_count && std::ranges::equal(numbered, squares)));
    std::multiset<std::vector<Square>> listed;
    for (const House& house : geometry.houses()) {
      std::vector<Square> members;
      for (const int cell : house.cells) members.push_back(numbered[cell]);
      listed.insert(members);
    }
    CHECK(std::ranges::equal(listed, houses));
    int misplaced = 0;
    for (int row = -1; row <= geometry.rows(); ++row) {
      for (int column = -1; column <= geometry.columns(); ++column) {
        const int cell = geometry.cell_at({row, column});
        misplaced += cell < 0 ? squares.contains({row, column}) : numbered[cell] != Square{row, column};
      }
    }
    CHECK((misplaced == 0 && to_string(geometry.layout()) == name && geometry.box() == Box()));
  }
}

TEST_CASE("a samurai's cells and houses have names by their places", "[quick]") {
  const Geometry samurai = laid_out({}, "r13c13,r7c7,R1C1,r13c1,r1c13");
  CHECK((samurai == laid_out({}, "samurai") && samurai != laid_out({}, "sohei")));
  CHECK(samurai.names(samurai.adjacent(8)) == "r1c8, r2c9");
  CHECK(samurai.name(9) == "r1c13");
  Grid givens(369);
  givens[samurai.cell_at({6, 0})] = givens[samurai.cell_at({6, 10})] = 5;
  CHECK(check(*Puzzle::make(*Rules::on(samurai), givens)).empty());
  givens[samurai.cell_at({6, 14})] = 5;
  CHECK(to_string(check(*Puzzle::make(*Rules::on(samurai), givens))) ==
        "5 is given twice in row r7c7-r7c15: r7c11 and r7c15");
}

TEST_CASE("a layout that cannot be is refused", "[quick]") {
  const auto refusal = [](std::string_view text) {
    const Result<Layout> layout = layout_named(text);
    return layout ? Geometry::make(Box(), *layout).error() : layout.error();
  };
  CHECK(refusal("r1c1,r2c2").message == "the grids of the layout r1c1,r2c2 do not share whole boxes");
  CHECK(refusal("r1c1,r1c1").message == "the layout has two grids at r1c1");
  for (const char* text : {"r4c4,r7c7", "r0c1,r1c1", "r1c1,r4c0"})
    CHECK(refusal(text).message == "a layout must start in row 1 and in column 1");
  for (const char* text : {"", "samuray", "r1c1,", "r1c1,r7", "r1c1,r99999c1"})
    CHECK(refusal(text).message.starts_with("a layout is twodoku"));
  CHECK(refusal("r1c1,r1c94").code == Code::limit);
  CHECK(Geometry::make(Box{5, 5}, *layout_named("r1c1,r21c21")).error().code == Code::limit);
}

TEST_CASE("each rule on small overlapping grids has the referee's answers") {
  const std::vector<Geometry> geometries = small_layouts();
  for (const Kind kind : planter::kinds()) {
    // Indexers need a single grid.
    if (kind == Kind::row_indexer || kind == Kind::column_indexer) continue;
    INFO(to_string(kind));
    planter::Planter planter(1000 + static_cast<int>(kind));
    int telling = 0;
    for (const Geometry& geometry : geometries) {
      // Without boxes, the referee and the engine would each have to guess which regions belong to a grid.
      if (kind == Kind::disjoint && !geometry.box()) continue;
      const planter::Case planted = planter.plant_on(geometry, {kind}).value();
      check_answers(planted);
      if (geometry.cell_count() < 30) check_diagnosis(planted);
      telling += planted.solutions.size() < planted.fillings.size() ? 1 : 0;
    }
    CHECK(telling >= 3);
  }
}

TEST_CASE("killers on small overlapping grids have the referee's answers", "[quick]") {
  planter::Planter planter(1100);
  for (const Geometry& geometry : small_layouts()) {
    for (const Kind kind : {Kind::thermometer, Kind::sandwich, Kind::falling_diagonal}) {
      const planter::Case planted = planter.plant_on(geometry, {kind}, true).value();
      check_answers(planted);
      check_diagnosis(planted);
      check_redundant(planted.puzzle, planted.solutions);
      if (!planted.solutions.empty()) check_minimal(planted.puzzle.with(planted.solutions[0]));
    }
  }
}

TEST_CASE("each named layout has the referee's answers, and is written so that it reads back") {
  planter::Planter planter(1200);
  for (const std::string_view name : layout_names()) {
    INFO(name);
    const Geometry geometry = laid_out({}, name);
    const planter::Case plain = planter.plant_on(geometry, {}).value();
    const planter::Case ruled =
        planter.plant_on(geometry, {Kind::rising_diagonal, Kind::whispers, Kind::x_sum, Kind::cage}).value();
    const planter::Case killer = planter.plant_on(geometry, {Kind::arrow}, true).value();
    for (const planter::Case& planted : {plain, ruled, killer}) {
      check_answers(planted);
      if (!planted.solutions.empty()) check_diagnosis(planted);
      CHECK(read(text_of(planted.puzzle))->puzzle == planted.puzzle);
    }
    CHECK(read(*write({plain.puzzle, Form::line}))->puzzle == plain.puzzle);
    if (geometry.cell_count() < 400) check_minimal(plain.puzzle.with(plain.solutions[0]));
  }
}

}  // namespace
}  // namespace pencilmark::variants
