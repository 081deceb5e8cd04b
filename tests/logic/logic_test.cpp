#include "pencilmark/logic.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "logic/audit.hpp"
#include "logic/chains/proof.hpp"
#include "logic/grade.hpp"
#include "logic/move.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;
using samples::puzzle;

struct Fixture {
  std::string technique;
  double rating = 0;
  std::size_t step = 0;
  std::string outcome;
  std::string grid;
};

std::vector<Fixture> fixtures() {
  std::vector<Fixture> all;
  for (const std::string& line : files::lines(files::testdata("techniques.txt"))) {
    Fixture& fixture = all.emplace_back();
    std::istringstream(line) >> fixture.grid >> fixture.step >> fixture.technique >> fixture.rating >>
        fixture.outcome;
  }
  return all;
}

Fixture fixture_for(const std::string& technique) {
  const std::vector<Fixture> all = fixtures();
  return *std::find_if(all.begin(), all.end(),
                       [&](const Fixture& one) { return one.technique == technique; });
}

std::string solution_of(const std::string& grid) { return oracle::solutions(grid, 1).at(0); }

/// The board just before the fixture's step.
audit::Board board_before(const Fixture& fixture) {
  audit::Board board(fixture.grid, solution_of(fixture.grid));
  const std::vector<Step> steps = explain_with(Ladder::se, puzzle(fixture.grid)).steps;
  for (std::size_t i = 0; i + 1 < fixture.step; ++i) board.follow(steps[i]);
  return board;
}

bool within(double rating, logic::RatingRange range) {
  return rating >= range.lowest / 10.0 && rating <= range.highest / 10.0;
}

}  // namespace

TEST_CASE("each technique makes the step that Sudoku Explainer makes") {
  std::set<std::string, std::less<>> covered;
  for (const Fixture& fixture : fixtures()) {
    INFO(fixture.technique << " in " << fixture.grid);
    const std::vector<Step> steps = explain_with(Ladder::se, puzzle(fixture.grid)).steps;
    const Step& step = steps.at(fixture.step - 1);
    CHECK(to_string(step.technique) == fixture.technique);
    CHECK(step.rating == fixture.rating);
    CHECK(audit::outcome(step) == fixture.outcome);
    CHECK(within(step.rating, logic::info(step.technique).ratings));
    CHECK(audit::faults(fixture.grid, to_string(solve(puzzle(fixture.grid)).grid), steps).empty());
    covered.insert(fixture.technique);
  }
  for (const logic::TechniqueInfo& info : logic::techniques()) {
    INFO(info.name);
    CHECK(covered.contains(info.name) == (info.occurs && !logic::player_only(info.technique)));
    CHECK(logic::technique_named(info.name) == info.technique);
  }
}

TEST_CASE("direct claiming is found, though direct pointing always comes first") {
  // Row 1 has its 1 in box 1, which leaves r2c4 for the 1 of row 2.
  logic::Position position{Puzzle()};
  for (const int cell : {3, 4, 5, 6, 7, 8, 13, 14, 15, 16, 17}) position.remove(9 * cell);
  std::vector<std::pair<Technique, int>> found;
  logic::find_direct_locks({position, [&](const logic::Move& move) {
                              found.emplace_back(move.technique, move.placed);
                              return false;
                            }});
  const int r2c4 = logic::candidate_at(logic::CellId{12}, logic::DigitId{0});
  CHECK(found == decltype(found){{Technique::direct_pointing, r2c4}, {Technique::direct_claiming, r2c4}});
}

TEST_CASE("a chain's length adds a tenth at each of 4, 6, 8, 12, 16, ...") {
  int tenths = 0;
  for (const int most : {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024}) {
    CHECK(logic::length_bonus(most + 2) == tenths);
    CHECK(logic::length_bonus(most + 3) == ++tenths);
  }
}

TEST_CASE("steps are sound, and the rating is theirs, on seeded puzzles") {
  samples::Maker maker(4);
  std::set<Level> levels;
  for (int round = 0; round < 40; ++round) {
    const std::string original = maker.unique(round % 4 == 0 ? 36 : 24);
    for (int copy = 0; copy < 3; ++copy) {
      const std::string grid = maker.scrambled(original);
      INFO(grid);
      const std::vector<Step> steps = explain_with(Ladder::se, puzzle(grid)).steps;
      REQUIRE(audit::faults(grid, solution_of(grid), steps).empty());

      const auto easier = [](const Step& a, const Step& b) { return a.rating < b.rating; };
      const auto placing =
          std::find_if(steps.begin(), steps.end(), [](const Step& s) { return !s.placements.empty(); });
      const Step& hardest = *std::max_element(steps.begin(), steps.end(), easier);
      const Rating rating = rate(puzzle(grid));
      CHECK(rating.er == hardest.rating);
      CHECK(rating.technique == hardest.technique);
      CHECK(rating.ep == std::max_element(steps.begin(), placing + 1, easier)->rating);
      CHECK(rating.ed == steps[0].rating);
      CHECK(within(rating.er, logic::ratings_of(rating.level)));
      CHECK(logic::level_of(puzzle(grid)) == rating.level);
      levels.insert(rating.level);
    }
  }
  CHECK(levels.size() == 5);
}

TEST_CASE("grading stops above its ceiling and reports the techniques used") {
  for (const char* technique : {"hidden-single", "x-wing", "unique-loop", "mixed-chain", "nishio"}) {
    const Puzzle start = puzzle(fixture_for(technique).grid);
    const logic::Grade grade = logic::grade(start);
    CHECK(logic::is_possible_er(grade.er));
    CHECK(logic::grade(start, {.ceiling = grade.er}).effort == grade.effort);
    CHECK(logic::grade(start, {.ceiling = grade.er - 1}).outcome == logic::Grade::Outcome::above_ceiling);
    const std::vector<Step> steps = explain_with(Ladder::se, start).steps;
    for (const logic::TechniqueInfo& info : logic::techniques()) {
      const auto uses = [&](const Step& step) { return step.technique == info.technique; };
      CHECK(grade.used.contains(info.technique) == std::any_of(steps.begin(), steps.end(), uses));
    }
  }
  for (const logic::Tenths er : {0, 11, 13, 19, 41, 55, 63, 64}) CHECK_FALSE(logic::is_possible_er(er));
}

TEST_CASE("effort is the same everywhere") {
  // One blank is a single in its box, its row and its column: 1 / (1 + 2 + 1 + 1), rounded up.
  CHECK(rate(puzzle(samples::kTest1Solution).with(0, Cell())).effort == 1);
  // A signature: seeded puzzles of a level change if these do.
  CHECK(rate(puzzle(fixture_for("hidden-single").grid)).effort == 108);
  CHECK(rate(puzzle(fixture_for("mixed-chain").grid)).effort == 1374);
}

TEST_CASE("only a puzzle with one solution is rated or explained") {
  const std::vector<std::string> grids = samples::Maker(5).mixture(40);
  std::vector<Puzzle> puzzles(grids.size());
  std::transform(grids.begin(), grids.end(), puzzles.begin(), puzzle);
  const std::vector<Rating> ratings = rate(puzzles, {.threads = 2});
  for (std::size_t i = 0; i < grids.size(); ++i) {
    constexpr std::array kByCount = {Status::unsolvable, Status::unique, Status::multiple};
    const Status status =
        oracle::consistent(grids[i]) ? kByCount[oracle::solutions(grids[i], 2).size()] : Status::invalid;
    const Rating alone = rate(puzzles[i]);
    CHECK(alone.status == status);
    CHECK(ratings[i].status == status);
    CHECK(ratings[i].effort == alone.effort);
    CHECK(explain_with(Ladder::se, puzzles[i]).status == status);
  }
  const Puzzle full = puzzle(samples::kTest1Solution);
  CHECK(rate(full).status == Status::unique);
  CHECK(rate(full).er == 0);
  CHECK(explain_with(Ladder::se, full).steps.empty());
  CHECK(hint_with(Ladder::se, full).steps.empty());
}

TEST_CASE("a time limit stops a hard rating, explanation or hint") {
  const Fixture fixture = fixture_for("nested-chains");
  const Options options = {.time_limit = std::chrono::nanoseconds(1)};
  CHECK(rate(puzzle(fixture.grid), options).status == Status::timeout);
  CHECK(explain_with(Ladder::se, puzzle(fixture.grid), options).status == Status::timeout);
  CHECK(hint_with(Ladder::se, board_before(fixture).marks(), {}, options).status == Status::timeout);
  const logic::Limits limits = {.deadline = core::Deadline(options.time_limit)};
  CHECK(logic::grade(puzzle(fixture.grid), limits).outcome == logic::Grade::Outcome::timeout);
}

TEST_CASE("a hint from candidates is the next step, with their eliminations kept") {
  for (const char* technique : {"x-wing", "unique-rectangle", "x-chain", "cell-forcing-chains"}) {
    const Fixture fixture = fixture_for(technique);
    const audit::Board board = board_before(fixture);
    const std::vector<Step> steps = hint_with(Ladder::se, board.marks(), puzzle(fixture.grid)).steps;
    REQUIRE(steps.size() == 1);
    CHECK(audit::outcome(steps[0]) == fixture.outcome);
    CHECK(rate(board.marks()).ed == fixture.rating);
    CHECK(audit::outcome(explain_with(Ladder::se, board.marks()).steps.at(0)) == fixture.outcome);
  }
}

TEST_CASE("a lone mark that its peers still list is yet to be placed") {
  const Fixture fixture = fixture_for("naked-single");
  const std::vector<Step> steps = hint_with(Ladder::se, board_before(fixture).marks()).steps;
  CHECK(audit::outcome(steps.at(0)) == fixture.outcome);
}

TEST_CASE("hints from digits alone each place a digit, until the grid is full") {
  const std::string grid = fixture_for("mixed-chain").grid;
  const std::string solution = solution_of(grid);
  std::size_t longest = 0;
  for (std::string digits = grid; digits != solution;) {
    const std::vector<Step> steps = hint_with(Ladder::se, puzzle(digits), puzzle(grid)).steps;
    audit::Board board(digits, solution);
    for (const Step& step : steps) {
      REQUIRE(board.follow(step).empty());
      REQUIRE(step.placements.empty() == (&step != &steps.back()));
    }
    REQUIRE(board.digits() != digits);
    digits = board.digits();
    longest = std::max(longest, steps.size());
  }
  CHECK(longest > 1);
}

TEST_CASE("with the givens, mistakes come before any step") {
  const std::string grid = fixture_for("x-wing").grid;
  const std::string solution = solution_of(grid);
  const Puzzle givens = puzzle(grid);
  const int blank = static_cast<int>(grid.find('.'));
  const int given = static_cast<int>(grid.find_last_not_of('.'));
  const Digit right = solution[blank] - '0';
  for (const Digit wrong : DigitSet::all() - DigitSet::of(right)) {
    const Hint found = hint_with(Ladder::se, givens.with(blank, Cell(wrong)), givens);
    CHECK(found.mistakes == std::vector{blank});
    CHECK(found.steps.empty());
    CHECK(hint_with(Ladder::se, givens.with(blank, Cell(wrong))).status ==
          (givens.allows(blank, wrong) ? Status::unsolvable : Status::invalid));
  }
  CHECK(hint_with(Ladder::se, givens.with(blank, Cell(right)), givens).mistakes.empty());
  CHECK(hint_with(Ladder::se, givens.with(given, Cell(givens[given].digit() % 9 + 1)), givens).mistakes ==
        std::vector{given});
  CHECK(audit::outcome(hint_with(Ladder::se, Puzzle(), givens).steps.at(0)) ==
        audit::outcome(hint_with(Ladder::se, givens).steps.at(0)));

  const Candidates all = audit::Board(grid, solution).marks();
  CHECK(hint_with(Ladder::se, all.with(blank, all[blank] - DigitSet::of(right)), givens).mistakes ==
        std::vector{blank});
  CHECK(hint_with(Ladder::se, all.with(blank, {}), givens).mistakes == std::vector{blank});
  CHECK(hint_with(Ladder::se, all.with(blank, {})).status == Status::unsolvable);
}

TEST_CASE("with several solutions, a hint holds in all of them") {
  samples::Maker maker(6);
  int followed = 0;
  for (int round = 0; round < 12; ++round) {
    const std::string grid = round == 0 ? samples::kTest1 : maker.with_givens(34);
    const std::vector<std::string> solutions = oracle::solutions(grid, 100);
    if (solutions.size() < 2) continue;
    INFO(grid);
    std::vector<audit::Board> boards;
    boards.reserve(solutions.size());
    for (const std::string& solution : solutions) boards.emplace_back(grid, solution);
    for (Hint found; !(found = hint_with(Ladder::se, boards[0].marks())).steps.empty(); ++followed) {
      REQUIRE(found.status == Status::multiple);
      for (audit::Board& board : boards) REQUIRE(board.follow(found.steps[0]).empty());
    }
    // Where the solutions differ, either digit is right.
    CHECK(hint_with(Ladder::se, puzzle(solutions[1]), puzzle(grid)).mistakes.empty());
  }
  CHECK(followed > 100);
  CHECK(hint_with(Ladder::se, Puzzle()).steps.empty());
}
