// The setter's questions, against the referee.

#include <algorithm>

#include "runtime/tasks.hpp"
#include "variants/agreement.hpp"

namespace pencilmark::variants {
namespace {

using Indexes = std::vector<std::size_t>;

/// Its clues obey `solution`: a dot wherever one fits, so that the negative rules hold.
Puzzle fully_marked(const Grid& solution, const Grid& givens, int size, std::vector<Rule> rules) {
  const Geometry& geometry = Geometry::usual(size);
  const bool sums = rules[0].kind == Kind::negative_xv;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const int next : geometry.adjacent(cell)) {
      const int a = solution[cell], b = solution[next];
      if (sums && a < b && (a + b == 5 || a + b == 10)) rules.push_back({Kind::xv, {cell, next}, a + b});
      if (!sums && (b == a + 1 || b == a + 4)) rules.push_back({Kind::difference, {cell, next}, b - a});
      if (!sums && b == 2 * a) rules.push_back({Kind::ratio, {cell, next}, 2});
    }
  }
  return empty_grid(size, rules).with(givens);
}

TEST_CASE("each kind's redundant clues and suspects are the referee's") {
  int spare = 0, rules = 0, drafts = 0;
  for (const Kind kind : planter::kinds()) {
    planter::Planter planter(600 + static_cast<int>(kind));
    for (const int size : {4, 4, 5, 6}) {
      const planter::Case planted = planter.plant(size, {kind, size == 4 ? kind : Kind::cage});
      check_diagnosis(planted);
      spare += static_cast<int>(check_redundant(planted.puzzle, planted.solutions).rules.size());
      rules += static_cast<int>(planted.puzzle.rules().list().size());
      drafts += planted.solutions.size() >= 4 ? 1 : 0;
    }
  }
  CHECK((spare > 50 && rules - spare > 50 && drafts > 30));
}

TEST_CASE("classic puzzles have the referee's redundant givens and counts", "[quick]") {
  planter::Planter planter(700);
  for (int round = 0; round < 5; ++round) {
    const planter::Case planted = *planter.plant_on(Geometry(), {});
    check_answers(planted);
    check_diagnosis(planted);
    CHECK(!check_redundant(planted.puzzle, planted.solutions).givens.empty());
  }
}

TEST_CASE("a mark that exempts its cells from another rule is needed", "[quick]") {
  const auto spare = [](const std::string& givens, std::vector<Rule> rules) {
    const Puzzle puzzle = planter::puzzle(givens, std::move(rules));
    return check_redundant(puzzle, *referee::solutions(puzzle, 1000)).rules;
  };
  const std::vector<Rule> maxima{{Kind::maximum, {5}}, {Kind::maximum, {6}}};
  // The 3 is above its neighbours only while the 4 is marked too.
  CHECK(spare("3124243142131342", maxima) == Indexes{1});
  CHECK(spare(".....43.........", maxima) != Indexes{0, 1});
  CHECK(spare("1234341221434321", {{Kind::xv, {1, 2}, 5}}) == Indexes{0});

  planter::Planter planter(800);
  for (int round = 0; round < 12; ++round) {
    const int size = round < 8 ? 4 : 6;
    const planter::Case bare = *planter.plant_on(Geometry::usual(size), {});
    const std::vector<Rule> negatives =
        round % 2 == 0 ? std::vector<Rule>{{Kind::negative_xv}}
                       : std::vector<Rule>{{Kind::nonconsecutive}, {Kind::negative_ratio}};
    const Puzzle puzzle = fully_marked(bare.solutions.back(), bare.puzzle.givens(), size, negatives);
    check_redundant(puzzle, *referee::solutions(puzzle, 1000));
  }
  for (int round = 0; round < 30; ++round) {
    const planter::Case planted = planter.plant(4, {Kind::maximum, Kind::maximum, Kind::minimum});
    check_redundant(planted.puzzle, planted.solutions);
  }
}

TEST_CASE("a draft with very many solutions has its redundant clues found", "[quick]") {
  const Puzzle draft = empty_grid(9, {{Kind::cage, {0, 1}, 3},
                                      {Kind::difference, {0, 1}, 1},
                                      {Kind::anti_king},
                                      {Kind::thermometer, {40, 41, 42}},
                                      {Kind::greater, {42, 40}},
                                      {Kind::extra_region, {72, 73, 74, 75, 76, 77, 78, 79, 80}},
                                      {Kind::anti_knight},
                                      {Kind::anti_knight}});
  CHECK(check_clues(draft).redundant.rules == Indexes{1, 4, 5, 6, 7});
}

TEST_CASE("taking out clues keeps the solution, and leaves none to spare") {
  planter::Planter planter(900);
  std::vector<Puzzle> puzzles;
  for (const Kind kind : planter::kinds()) {
    const planter::Case planted = planter.plant(4, {kind, Kind::cage, Kind::maximum});
    if (!planted.solutions.empty()) puzzles.push_back(planted.puzzle.with(planted.solutions[0]));
  }
  for (const Kind negative : {Kind::negative_xv, Kind::nonconsecutive, Kind::negative_ratio}) {
    const Grid solution = planter.plant_on(Geometry::usual(4), {})->solutions.back();
    puzzles.push_back(fully_marked(solution, solution, 4, {{negative}}));
  }
  std::size_t removed = 0;
  for (const Puzzle& full : puzzles) {
    const MinimalClues minimal = minimize_clues(full, kOneThread);
    REQUIRE(minimal.status == Status::unique);
    REQUIRE(referee::solutions(*minimal.puzzle, 1000) == std::vector(1, full.givens()));
    REQUIRE(check_redundant(*minimal.puzzle, {full.givens()}) == Clues());
    Grid givens = full.givens();
    for (const int cell : minimal.removed.givens) givens[cell] = 0;
    std::vector<Rule> kept;
    for (std::size_t i = 0; i < full.rules().list().size(); ++i) {
      if (std::ranges::count(minimal.removed.rules, i) == 0) kept.push_back(full.rules().list()[i]);
    }
    REQUIRE((minimal.puzzle->givens() == givens && minimal.puzzle->rules().list() == kept));
    removed += minimal.removed.rules.size();
  }
  CHECK(removed > puzzles.size());
  CHECK(minimize_clues(empty_grid(4, {{Kind::odd, {0}}})).status == Status::multiple);
}

TEST_CASE("a large grid with few givens has its true candidates", "[quick]") {
  for (const int size : {12, 16}) {
    Grid givens(static_cast<std::size_t>(size) * size);
    for (int digit = 1; digit < size; digit += 2) givens[digit * (size + 1)] = digit;
    const Puzzle puzzle = empty_grid(size).with(givens);
    // With so few givens, whatever they do not rule out at once is in some solution.
    CHECK(true_candidates(puzzle).marks == marks(puzzle));
    CHECK(std::ssize(diagnose(puzzle).ambiguous) == std::ranges::count(givens, 0));
  }
}

TEST_CASE("the setter's answers are the same on four threads", "[quick]") {
  const Puzzle draft =
      empty_grid(5, {{Kind::cage, {0, 1, 2}, 6}, {Kind::renban, {0, 1, 2}}, {Kind::odd, {24}}});
  runtime::with_process_threads(4, [&] {
    for (const std::uint64_t limit : {0, 300})
      CHECK(count_candidates(draft, limit, {.threads = 4}).counts ==
            count_candidates(draft, limit, kOneThread).counts);
    CHECK(check_clues(draft, {.threads = 4}).redundant == Clues{{}, {1}});
  });
}

}  // namespace
}  // namespace pencilmark::variants
