#include "pencilmark/generate.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "generate/grid.hpp"
#include "pencilmark/canon.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

namespace {

std::vector<Puzzle> puzzles_of(const Request& request, std::size_t count, const Options& options = {}) {
  const auto made = generate(request, count, options);
  REQUIRE(made);
  REQUIRE(made->size() == count);
  std::vector<Puzzle> puzzles;
  for (const Generated& each : *made) puzzles.push_back(each.puzzle);
  return puzzles;
}

bool symmetric(const Puzzle& puzzle, Symmetry symmetry) {
  for (int r = 0; r < 9; ++r) {
    for (int c = 0; c < 9; ++c) {
      const std::array<std::array<int, 2>, 6> images = {
          {{r, c}, {8 - r, 8 - c}, {8 - c, r}, {r, 8 - c}, {8 - r, c}, {c, r}}};
      const auto [row, column] = images[static_cast<int>(symmetry)];
      if (puzzle[9 * r + c].blank() != puzzle[9 * row + column].blank()) return false;
    }
  }
  return true;
}

bool minimal(const Puzzle& puzzle) {
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!puzzle[cell].blank() && oracle::solutions(to_string(puzzle.with(cell, Cell())), 2).size() == 1)
      return false;
  }
  return true;
}

Pattern pattern_of(const Puzzle& puzzle) {
  Pattern pattern;
  for (int cell = 0; cell < kCellCount; ++cell) pattern[cell] = !puzzle[cell].blank();
  return pattern;
}

void check_meets(const Request& request, const Generated& made) {
  const Puzzle& puzzle = made.puzzle;
  INFO(to_string(puzzle));
  REQUIRE(oracle::solutions(to_string(puzzle), 2) == std::vector{to_string(made.solution)});
  REQUIRE(symmetric(puzzle, request.symmetry));
  REQUIRE(puzzle.given_count() >= request.min_clues.value_or(17));
  REQUIRE(puzzle.given_count() <= request.max_clues.value_or(80));
  if (request.pattern) REQUIRE(pattern_of(puzzle) == *request.pattern);
  if (request.level || request.min_rating || request.max_rating) {
    const Rating rating = rate(puzzle);
    REQUIRE(rating.level == request.level.value_or(rating.level));
    REQUIRE(rating.er >= request.min_rating.value_or(0));
    REQUIRE(rating.er <= request.max_rating.value_or(99));
  }
  if (request.technique)
    REQUIRE(std::ranges::count(explain(puzzle).steps, *request.technique, &Step::technique) > 0);
}

void check_run(const Request& request, std::size_t count) {
  const auto made = generate(request, count);
  REQUIRE(made);
  REQUIRE(made->size() == count);
  for (const Generated& each : *made) check_meets(request, each);
}

constexpr std::array kLevels = {Level::easy, Level::medium, Level::hard, Level::expert, Level::extreme};

std::string refusal(const Request& request) {
  const auto made = generate(request, 1, {.time_limit = std::chrono::milliseconds(1)});
  return made ? "accepted" : made.error().message.substr(made.error().message.rfind(": ") + 2);
}

}  // namespace

TEST_CASE("every level comes in every symmetry") {
  for (const Level level : kLevels) {
    for (int symmetry = 0; symmetry < 6; ++symmetry) {
      check_run({.seed = 1, .level = level, .symmetry = static_cast<Symmetry>(symmetry)}, 3);
    }
  }
}

TEST_CASE("a thousand puzzles of each level are as asked", "[.thousand]") {
  for (const Level level : kLevels) check_run({.seed = 2, .level = level}, 1000);
}

TEST_CASE("ratings, techniques and clues combine") {
  check_run({.seed = 3, .min_rating = 2.3, .max_rating = 2.3}, 3);
  check_run({.seed = 3, .min_rating = 7.0, .max_rating = 7.2, .symmetry = Symmetry::diagonal}, 3);
  check_run({.seed = 3, .max_rating = 1.0}, 3);
  check_run({.seed = 3, .technique = Technique::x_wing}, 2);
  check_run({.seed = 3, .technique = Technique::last_cell}, 2);
  check_run({.seed = 3, .min_rating = 6.5, .technique = Technique::naked_pair, .min_clues = 28}, 2);
  check_run({.seed = 3, .level = Level::expert, .technique = Technique::hidden_pair, .max_clues = 26}, 2);
  check_run({.seed = 3, .level = Level::hard, .min_clues = 41, .max_clues = 41}, 2);
  check_run({.seed = 3, .symmetry = Symmetry::rotate90, .min_clues = 30, .max_clues = 32}, 3);
  check_run({.seed = 3, .symmetry = Symmetry::none, .min_clues = 21, .max_clues = 21}, 2);
  check_run({.seed = 3, .min_clues = 80, .max_clues = 81}, 2);
}

TEST_CASE("a climb reaches ratings that fresh grids do not") { check_run({.seed = 1, .min_rating = 9.5}, 1); }

TEST_CASE("a pattern is filled, alone or with a level") {
  for (const int clues : {22, 30, 60, 80}) {
    const Puzzle model = puzzles_of({.seed = 7, .min_clues = clues, .max_clues = clues}, 1)[0];
    check_run({.seed = 7, .pattern = pattern_of(model)}, 1);
    if (clues == 30) check_run({.seed = 7, .level = Level::expert, .pattern = pattern_of(model)}, 2);
  }
}

TEST_CASE("a climb from given puzzles meets any request") {
  const std::vector<Puzzle> starts = puzzles_of({.seed = 8, .min_rating = 9, .symmetry = Symmetry::none}, 1);
  constexpr Symmetry kNone = Symmetry::none;
  check_run({.seed = 8, .level = Level::easy, .symmetry = kNone, .from = starts}, 3);
  check_run({.seed = 8, .technique = Technique::xy_wing, .symmetry = kNone, .from = starts}, 2);
  check_run({.seed = 8, .symmetry = Symmetry::rotate90, .max_clues = 29, .from = starts}, 3);
  check_run({.seed = 8, .symmetry = kNone, .min_clues = 50, .from = starts}, 3);
  check_run({.seed = 8, .symmetry = kNone, .pattern = pattern_of(starts[0]), .from = starts}, 3);
  const std::array several = {starts[0], samples::puzzle(samples::kTest1)};
  CHECK(generate({.from = several}, 1).error().message == "starting puzzle 2 has more than one solution");
}

TEST_CASE("a climb takes one course on every thread count and kernel", "[threads]") {
  const std::vector<Puzzle> starts = puzzles_of({.seed = 9, .min_clues = 26}, 2);
  const std::array hard = {
      samples::puzzle("4...5.3.......4.7...68....2.3..4.9..1.......5..2.6..1.8....32...9.5.......1.9...7")};
  for (const Request& request :
       {Request{.seed = 9, .level = Level::hard, .pattern = pattern_of(starts[0])},
        Request{.seed = 9, .level = Level::expert, .from = starts},
        Request{.seed = 9, .min_rating = 9.3, .symmetry = Symmetry::none, .from = hard}}) {
    CHECK(puzzles_of(request, 4, {.threads = 1}) ==
          puzzles_of(request, 4, {.threads = 3, .kernel = Kernel::available().back()}));
  }
}

TEST_CASE("with no constraint, puzzles are minimal") {
  for (const Puzzle& puzzle : puzzles_of({.seed = 4, .symmetry = Symmetry::none}, 4)) CHECK(minimal(puzzle));
  std::vector<Puzzle> lesser;
  for (const Puzzle& puzzle : puzzles_of({.seed = 5, .symmetry = Symmetry::none}, 300)) {
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (!puzzle[cell].blank()) lesser.push_back(puzzle.with(cell, Cell()));
    }
  }
  CHECK(std::ranges::count(count(lesser, 2), Status::multiple, &Count::status) == std::ssize(lesser));
}

TEST_CASE("a seed gives the same puzzles on every thread count and kernel, however many are made",
          "[threads]") {
  // The second request climbs.
  const Request climbs{.seed = 6, .symmetry = Symmetry::none, .max_clues = 21};
  for (const auto& [request, count] :
       {std::pair{Request{.seed = 6, .level = Level::hard}, 60}, {climbs, 4}}) {
    const std::vector<Puzzle> all = puzzles_of(request, count, {.threads = 1});
    for (const Kernel kernel : Kernel::available())
      CHECK(puzzles_of(request, count, {.threads = 2, .kernel = kernel}) == all);
    CHECK(puzzles_of(request, count / 2) == std::vector(all.begin(), all.begin() + count / 2));
  }
}

TEST_CASE("a seed gives the same puzzles on every standard library") {
  CHECK(to_string(puzzles_of({.seed = 1}, 3)[2]) ==
        "...3.92.7.7.1.89.......75.1..6......1.7.3.6.2......7..8.34.......42.1.3.6.28.3...");
  CHECK(to_string(puzzles_of({.seed = 1, .symmetry = Symmetry::none, .max_clues = 20}, 1)[0]) ==
        ".6...1.2....4......23................1..65........87.45..78.4...9.........2...36.");
}

TEST_CASE("no two puzzles share a grid, within a run or across neighbouring seeds") {
  std::set<Puzzle> forms;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const auto made = generate({.seed = seed}, 10);
    for (const Generated& each : *made) forms.insert(canonical(each.solution));
  }
  CHECK(forms.size() == 40);
}

TEST_CASE("random grids favour no digit in any cell") {
  constexpr int kGrids = 2700;
  std::array<std::array<int, 10>, kCellCount> seen{};
  for (int i = 0; i < kGrids; ++i) {
    core::Random random(7, i);
    const Puzzle grid = generator::random_grid(random);
    REQUIRE(oracle::solves(to_string(grid), std::string(81, '.')));
    for (int cell = 0; cell < kCellCount; ++cell) ++seen[cell][grid[cell].digit()];
  }
  // Five standard deviations.
  for (const auto& counts : seen) {
    for (Digit digit = 1; digit <= 9; ++digit) REQUIRE(std::abs(counts[digit] - kGrids / 9) < 82);
  }
}

TEST_CASE("a request known to be impossible is refused with the reason") {
  CHECK(refusal({.max_clues = 16}) == "a puzzle with one solution has at least 17 clues");
  CHECK(refusal({.min_clues = 81, .max_clues = 81}) == "a puzzle with a blank has at most 80 clues");
  CHECK(refusal({.min_clues = 30, .max_clues = 29}) == "the range of clues runs backwards");
  CHECK(refusal({.min_rating = 3, .max_rating = 2}) == "the range of ratings runs backwards");
  CHECK(refusal({.min_rating = 1.3, .max_rating = 1.4}) == "no technique has such a rating");
  CHECK(refusal({.min_rating = 1e300}) == "no technique has such a rating");
  CHECK(refusal({.level = Level::easy, .min_rating = 5}) == "easy puzzles rate 1.0 to 1.2");
  CHECK(refusal({.max_rating = 3, .technique = Technique::x_wing}) == "x-wing rates at least 3.2");
  CHECK(refusal({.technique = Technique::direct_claiming}) ==
        "an easier technique always applies before direct-claiming");
  CHECK(refusal({.max_rating = 1.0, .max_clues = 59}) == "one so easy has at least 60 clues");
  CHECK(refusal({.min_rating = 1.2, .min_clues = 78}) == "one so hard has at most 77 clues");
  CHECK(refusal({.level = Level::easy, .max_clues = 22}).starts_with("one so easy has at least"));
  CHECK(refusal({.symmetry = Symmetry::rotate90, .min_clues = 26, .max_clues = 27}) ==
        "its clues come in fours, with perhaps one more in the centre");
  CHECK(generate({.min_rating = 1.25, .max_rating = 1.25}, 1).error().message.find("between 1.2 and 1.3") !=
        std::string::npos);
  CHECK(generate({.min_rating = std::nan("")}, 1).error().message == "a rating must be a number");
}

TEST_CASE("a hopeless run ends at the first time limit", "[threads]") {
  const Request hopeless{.symmetry = Symmetry::rotate90, .max_clues = 17};
  CHECK(generate(hopeless, SIZE_MAX, {.time_limit = std::chrono::milliseconds(20)})->empty());
  const std::vector<Puzzle> starts = puzzles_of({}, 1);
  // The diagonals.
  Pattern sparse;
  for (int i = 0; i < 9; ++i) sparse[10 * i] = sparse[8 * i + 8] = true;
  for (const Request& climbs :
       {Request{.min_rating = 15}, Request{.pattern = sparse}, Request{.max_clues = 17, .from = starts}})
    CHECK(generate(climbs, SIZE_MAX, {.time_limit = std::chrono::milliseconds(20)})->empty());
}

TEST_CASE("minimize keeps the solution and leaves no given to spare") {
  samples::Maker maker(8);
  for (const std::string& line : {maker.full_grid(), maker.unique(50), maker.unique(30)}) {
    const auto [status, puzzle] = minimize(samples::puzzle(line));
    REQUIRE(status == Status::unique);
    CHECK(oracle::solutions(to_string(puzzle), 2) == oracle::solutions(line, 2));
    CHECK(minimal(puzzle));
    for (int cell = 0; cell < kCellCount; ++cell) REQUIRE((puzzle[cell].blank() || line[cell] != '.'));
    CHECK(minimize(puzzle).puzzle == puzzle);
  }
}

TEST_CASE("minimize answers a batch as it does each puzzle, and only those with one solution") {
  std::vector<Puzzle> puzzles;
  for (const std::string& line : samples::Maker(9).mixture(300)) puzzles.push_back(samples::puzzle(line));
  const std::vector<Minimal> results = minimize(puzzles, {.threads = 2});
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    REQUIRE(results[i].status == solve(puzzles[i]).status);
    REQUIRE(results[i].puzzle ==
            (results[i].status == Status::unique ? minimize(puzzles[i]).puzzle : Puzzle()));
  }
}
