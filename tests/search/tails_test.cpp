// Grids that defeat a branching rule, and the slower methods that take over from it.

#include "core/givens.hpp"
#include "marked.hpp"
#include "pencilmark/check.hpp"
#include "search/ascending.hpp"
#include "search/forking.hpp"
#include "search/learner.hpp"
#include "search/placements.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

namespace {

const core::Deadline kNever;
const Options kDefaults;

/// Fixes each cell in turn to the first digit with which the kernel alone finds a solution.
Puzzle smallest_by_counting(Candidates grid) {
  search::Finding found;
  for (int cell = 0; cell < kCellCount; ++cell) {
    for (const Digit digit : grid[cell]) {
      grid = grid.with(cell, DigitSet::of(digit));
      found = search::find_forking(grid, 1, {}, {}, UINT32_MAX);
      if (found.count > 0) break;
    }
  }
  return found.solution;
}

}  // namespace

TEST_CASE("the learner and the cell-by-cell descent agree with the oracle") {
  for (const std::string& grid : samples::Maker(4).mixture(200)) {
    CAPTURE(grid);
    const Candidates start = core::as_candidates(samples::puzzle(grid));
    const std::vector<std::string> expected = oracle::solutions(grid, 5);
    const search::Finding found = search::learn(start, 5, {}, {});
    CHECK(found.count == expected.size());
    if (expected.empty()) continue;
    CHECK(oracle::solves(to_string(found.solution), grid));
    CHECK(search::smallest(start, found.solution, {}, {}) == samples::puzzle(expected[0]));
  }
}

TEST_CASE("slow grids take few branches, however they are arranged") {
  // A plain search takes millions. This many are a few milliseconds.
  constexpr std::uint64_t kMostBranches = 20'000;
  samples::Maker maker(5);
  const char* file = GENERATE("cases/slow-grids.txt", "climbed-grids.txt");
  for (const std::string& line : files::lines(files::testdata(file))) {
    const Status expected = line.ends_with(" 0") ? Status::unsolvable : Status::multiple;
    for (const std::string& grid : {line.substr(0, 81), maker.scrambled(line)}) {
      CAPTURE(grid);
      const std::vector<Puzzle> twice(2, samples::puzzle(grid));
      Stats alone;
      Stats together;
      const Solution solution = solve(twice[0], {.threads = 1, .stats = &alone});
      CHECK(solution.status == expected);
      CHECK((expected == Status::unsolvable || oracle::solves(to_string(solution.grid), grid)));
      CHECK(solve(twice, {.threads = 1, .stats = &together})[1].grid == solution.grid);
      CHECK(alone.branches < kMostBranches);
      CHECK(together.branches < 2 * kMostBranches);
    }
  }
}

TEST_CASE("slow grids among many others are handed over in good time") {
  const std::string easy = samples::Maker(5).unique();
  const char* file = GENERATE("cases/slow-grids.txt", "climbed-grids.txt");
  for (const std::string& line : files::lines(files::testdata(file))) {
    CAPTURE(line);
    std::vector<Puzzle> puzzles(600, samples::puzzle(easy));
    puzzles[100] = samples::puzzle(line);
    Stats stats;
    const Solution solution = solve(puzzles, {.threads = 1, .stats = &stats})[100];
    CHECK(solution.status == (line.ends_with(" 0") ? Status::unsolvable : Status::multiple));
    CHECK(solution.grid == solve(puzzles[100]).grid);
    CHECK(stats.branches < 40'000);
  }
}

TEST_CASE("placements keep every solution of the givens, and only those") {
  for (const std::string& grid : samples::Maker(7).mixture(60)) {
    CAPTURE(grid);
    const Candidates start = core::as_candidates(samples::puzzle(grid));
    CHECK(core::follows_from_givens(start));
    const Candidates back = search::candidates_of(search::placements_of(start));
    CHECK(count(back, 500).solutions == oracle::solutions(grid, 500).size());
  }
  CHECK_FALSE(core::follows_from_givens(Candidates().with(0, DigitSet::all() - DigitSet::of(1))));
}

TEST_CASE("repairs are every change of one given that the oracle finds unique") {
  samples::Maker maker(9);
  std::size_t repairable = 0;
  for (int i = 0; i < 12; ++i) {
    const std::string grid = maker.mistyped(maker.unique(34));
    CAPTURE(grid);
    std::vector<Repair> expected;
    const bool faulty = oracle::solutions(grid, 2).size() != 1;
    for (int change = 0; faulty && change < 9 * kCellCount; ++change) {
      std::string changed = grid;
      changed[change / 9] = static_cast<char>('1' + change % 9);
      if (grid[change / 9] != '.' && oracle::solutions(changed, 2).size() == 1)
        expected.push_back({change / 9, change % 9 + 1});
    }
    CHECK(std::ranges::is_permutation(check(samples::puzzle(grid)).repairs, expected));
    repairable += expected.empty() ? 0 : 1;
  }
  CHECK(repairable >= 6);
  // An 8 in r3c3 was entered as 2. A 2 entered as 1 in r2c4 is the likelier slip.
  const Check slip = check(
      samples::puzzle("53..7....6..195....92....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"));
  CHECK(slip.repairs == std::vector<Repair>{{12, 2}, {20, 8}});
}

TEST_CASE("suspects and ambiguous cells agree with the oracle") {
  for (const std::string& grid : samples::Maker(6).mixture(40)) {
    CAPTURE(grid);
    const std::vector<std::string> all = oracle::solutions(grid, SIZE_MAX);
    std::vector<int> expected;
    for (int cell = 0; cell < kCellCount; ++cell) {
      const auto differs = [&](const std::string& each) { return each[cell] != all[0][cell]; };
      const bool suspect =
          all.empty() && !oracle::solutions(std::string(grid).replace(cell, 1, "."), 1).empty();
      if (suspect || std::ranges::any_of(all, differs)) expected.push_back(cell);
    }
    const Check found = check(samples::puzzle(grid));
    CHECK((all.empty() ? found.suspects : found.ambiguous) == expected);
  }
}

TEST_CASE("a count that surrenders at every poll loses no solution") {
  std::string grid = samples::Maker(3).full_grid();
  grid.replace(40, 41, 41, '.');
  const std::size_t expected = oracle::solutions(grid, SIZE_MAX).size();
  // Enough that the count moves to the plane kernel, and surrenders there too.
  REQUIRE(expected > 10'000);
  const Candidates start = core::as_candidates(samples::puzzle(grid));
  CHECK(search::find_forking(start, search::kNoLimit, {}, {}, 0).count == expected);
}

TEST_CASE("the learner agrees with the oracle on pencil marks, after other questions") {
  samples::Maker maker(8);
  for (int i = 0; i < 100; ++i) {
    const std::string grid = maker.with_givens(30);
    const Candidates givens = core::as_candidates(samples::puzzle(grid));
    const Candidates confined = marked::confined(maker.below(4), maker);
    std::array<DigitSet, kCellCount> sets{};
    std::ranges::transform(givens.sets(), confined.sets(), sets.begin(), std::bit_and());
    std::vector<std::string> all = oracle::solutions(grid, SIZE_MAX);
    std::erase_if(all, [&](const std::string& solution) {
      const auto allows = [](DigitSet marks, char digit) { return marks.contains(digit - '0'); };
      return !std::ranges::equal(sets, solution, allows);
    });
    CAPTURE(marked::write(Candidates(sets)));
    search::Learner learner{Candidates(sets), kNever, kDefaults};
    const int cell = maker.below(kCellCount);
    for (const Digit digit : DigitSet::all()) {
      const auto has_it = [&](const std::string& solution) { return solution[cell] - '0' == digit; };
      CHECK((learner.find_with(cell, digit).count == 1) == std::ranges::any_of(all, has_it));
    }
    CHECK(learner.find(search::kNoLimit, search::kNoLimit).value_or(search::Finding()).count == all.size());
  }
}

TEST_CASE("the learner agrees with the kernel when it has had to forget clauses") {
  samples::Maker maker(9);
  for (const std::string& line : files::lines(files::testdata("climbed-marks.txt"))) {
    const Candidates start = marked::scrambled(marked::read(line), maker);
    CAPTURE(marked::write(start));
    const search::Finding learnt = search::learn(start, 10, {}, {});
    CHECK(learnt.count == search::find_forking(start, 10, {}, {}, UINT32_MAX).count);
    if (learnt.count == 0) continue;
    CHECK(count(core::as_candidates(learnt.solution), 1).solutions == 1);
    CHECK(search::smallest(start, learnt.solution, {}, {}) == smallest_by_counting(start));
  }
}

TEST_CASE("slow candidate grids take few branches, however they are arranged") {
  // The counting arguments take a plain learner up to a million decisions, each as slow as 100 branches.
  const auto [file, most_branches] = GENERATE(table<const char*, std::uint64_t>(
      {{"cases/slow-sukaku.txt", 6'000}, {"climbed-marks.txt", 1'000'000}}));
  samples::Maker maker(10);
  for (const std::string& line : files::lines(files::testdata(file))) {
    Candidates grid = marked::read(line);
    for (int i = 0; i < 5; ++i, grid = marked::scrambled(grid, maker)) {
      CAPTURE(marked::write(grid));
      Stats stats;
      CHECK(count(grid, 2, {.threads = 1, .stats = &stats}).solutions == std::stoull(line.substr(729)));
      CHECK(stats.branches < most_branches);
    }
  }
}

TEST_CASE("the learner stops when the deadline has passed, and claims nothing") {
  const core::Deadline passed(std::chrono::seconds(0));
  const search::Finding found = search::learn(Candidates(), 2, passed, {});
  CHECK(found.timed_out);
  CHECK(found.count == 0);

  // Rows that sum to 36 and columns that sum to 37 would take a learner of clauses very many conflicts.
  search::ClauseSolver solver(0, search::budget::kClassicLearning);
  std::array<std::array<search::Literal, 9>, 9> rows{};
  for (auto& row : rows) std::ranges::generate(row, [&] { return solver.add_variable(1); });
  for (int i = 0; i < 9; ++i) {
    std::array<search::Literal, 9> across{};
    std::ranges::transform(rows, across.begin(), [&](const auto& row) { return row[i]; });
    solver.require_exactly(4, rows[i]);
    solver.require_exactly(i == 0 ? 5 : 4, across);
  }
  CHECK(solver.search(std::nullopt, search::kNoLimit, passed) == search::ClauseSolver::Outcome::undecided);
  CHECK(solver.decisions() < 1000);
}

TEST_CASE("an enumeration that stops early costs about what the smallest solution does") {
  samples::Maker maker(11);
  Stats solving;
  Stats listing;
  for (int i = 0; i < 100; ++i) {
    const Puzzle puzzle = samples::puzzle(maker.with_givens(maker.below(17)));
    std::vector<Puzzle> seen;
    const auto keep_two = [&](const Puzzle& solution) { return seen.push_back(solution), seen.size() < 2; };
    enumerate(puzzle, keep_two, {.threads = 1, .stats = &listing});
    REQUIRE(seen.size() == 2);
    CHECK(seen[0] == solve(puzzle, {.threads = 1, .stats = &solving}).grid);
    CHECK(seen[0] < seen[1]);
  }
  CHECK(listing.rounds < 2 * solving.rounds);
}

TEST_CASE("an enumeration goes on in order from wherever row-major branching gave up") {
  samples::Maker maker(13);
  int gave_up = 0;
  for (const std::string& line : files::lines(files::testdata("climbed-marks.txt"))) {
    if (!line.ends_with("2+")) continue;
    const Candidates start = marked::scrambled(marked::read(line), maker);
    gave_up += search::try_smallest({&start, 1}, {})[0] ? 0 : 1;
    std::vector<Puzzle> seen;
    const auto keep = [&](const Puzzle& solution) { return seen.push_back(solution), seen.size() < 50; };
    enumerate(start, keep);
    REQUIRE(seen.size() == count(start, 50).solutions);
    CHECK(seen[0] == smallest_by_counting(start));
    CHECK(std::ranges::adjacent_find(seen, std::greater_equal()) == seen.end());
  }
  CHECK(gave_up > 0);
}

TEST_CASE("row-major branching keeps the solutions of several starts apart") {
  const std::vector<std::string> grids = samples::Maker(12).mixture(60);
  std::vector<Candidates> starts;
  starts.reserve(grids.size());
  for (const std::string& grid : grids) starts.push_back(core::as_candidates(samples::puzzle(grid)));
  std::vector<Puzzle> found(4 * grids.size());
  const std::vector<kernel::Answer> answers = search::try_ascending(starts, 4, found, {});
  for (std::size_t i = 0; i < grids.size(); ++i) {
    const std::vector<std::string> expected = oracle::solutions(grids[i], 4);
    REQUIRE(answers[i].count == expected.size());
    for (std::size_t k = 0; k < expected.size(); ++k) CHECK(to_string(found[4 * i + k]) == expected[k]);
  }
}
