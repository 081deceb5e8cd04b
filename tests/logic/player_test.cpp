// The player's ladder. The corpus cases print their figures, and take a sample unless PENCILMARK_FULL is set.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "logic/audit.hpp"
#include "logic/catalog.hpp"
#include "logic/checker/checker.hpp"
#include "pencilmark/generate.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace player_test {

using namespace pencilmark;
using T = Technique;

constexpr Ladder kPlayer = Ladder::player;
constexpr std::size_t kLongestText = 600;
const std::string kHard = "..34..7...5...912.7...2.....1.5.7.686...9..17.......34..29....1.......929..261.75";

bool forcing(const Step& step) { return step.technique >= T::nishio && step.technique <= T::nested_chains; }

bool unnamed(const Step& step) {
  return forcing(step) || step.technique == T::aic || step.technique == T::grouped_aic ||
         step.technique == T::mixed_chain || step.technique == T::mixed_cycle;
}

audit::Board board_of(const std::string& digits, const std::string& givens = "") {
  return {digits, to_string(solve(samples::puzzle(digits)).grid), givens};
}

void follow(audit::Board& board, const Step& step) {
  std::string fault = board.follow(step, kPlayer);
  if (!forcing(step) && step.text.size() > kLongestText) fault = "the text is too long";
  if (!fault.empty()) FAIL(fault << " in " << board.digits() << ": " << step.text << " " << step.notation);
}

/// The first step of a fixture's technique, and the board just before it.
struct Example {
  std::string grid;
  audit::Board board;
  Step step;
};

const std::vector<Example>& examples() {
  static std::vector<Example> all;
  if (!all.empty()) return all;
  for (const std::string& line : files::lines(files::testdata("player-techniques.txt"))) {
    INFO(line);
    const std::string grid = line.substr(0, kCellCount);
    const std::size_t before = all.size();
    audit::Board board = board_of(grid);
    for (const Step& step : explain_with(kPlayer, samples::puzzle(grid)).steps) {
      if (all.size() == before && to_string(step.technique) == line.substr(kCellCount + 1))
        all.push_back({grid, board, step});
      follow(board, step);
    }
    REQUIRE(all.size() == before + 1);
    REQUIRE(oracle::solves(board.digits(), grid));
  }
  return all;
}

/// The same reasoning, said to remove another candidate.
Step redirected(Step step, Candidate victim) {
  const std::string cell = cell_name(victim.cell);
  const std::string digit = std::to_string(victim.digit);
  step.placements.clear();
  step.eliminations = {victim};
  step.notation.replace(step.links.empty() ? 0 : step.notation.find(" => ") + 4, std::string::npos,
                        cell + "<>" + digit);
  if (forcing(step)) {
    step.text.replace(0, std::min(step.text.find(", wh"), step.text.find(", because")),
                      cell + " cannot be " + digit);
  } else {
    step.text += " Therefore " + cell + " cannot be " + digit + ".";
  }
  return step;
}

TEST_CASE("each of the player's techniques has an example, which is the hint from its pencil marks") {
  for (const T technique : all_techniques()) {
    INFO(to_string(technique));
    const auto shows = [&](const Example& example) { return example.step.technique == technique; };
    CHECK((!logic::player_only(technique) || logic::general_only(technique) ||
           std::ranges::any_of(examples(), shows)));
  }
  for (const auto& [grid, board, step] : examples()) {
    const std::vector<Step> steps = hint_with(kPlayer, board.marks(), samples::puzzle(grid)).steps;
    REQUIRE(steps.size() == 1);
    CHECK(steps[0].text == step.text);
  }
}

TEST_CASE("the checker refuses a wrong outcome, a missing premise and a wrong name") {
  for (const Example& example : examples()) {
    const Step& step = example.step;
    const Candidates& marks = example.board.marks();
    INFO(step.text);
    const Puzzle givens = samples::puzzle(example.grid);
    const Puzzle solution = solve(givens).grid;
    Candidates reopened = marks;
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (example.board.digits()[cell] != '.') continue;
      reopened = reopened.with(cell, DigitSet::all());
      const std::string fault =
          checker::fault(givens, marks, redirected(step, {cell, solution[cell].digit()}), kPlayer);
      // It must fail on its reasoning, and not for the way in which it was changed.
      CHECK((fault == "an elimination does not follow" || fault == "a case does not reach the outcome" ||
             fault == "a case is missing"));
    }
    CHECK(!checker::fault(givens, reopened, step, kPlayer).empty());
    Step other = step;
    if (forcing(step)) {
      const std::size_t claim = step.text.rfind('\n', step.text.find(" last "));
      other.text.erase(claim, step.text.find('\n', claim + 1) - claim);
    } else {
      other.technique = step.technique == T::w_wing ? T::skyscraper : T::w_wing;
    }
    CHECK(!checker::fault(givens, marks, other, kPlayer).empty());
    if (step.text.find("swapped") != std::string::npos)
      CHECK(checker::fault(solution, marks, step, kPlayer) == "a cell of the loop was given");
  }
}

TEST_CASE("every step on offer is sound, and the easiest comes first") {
  for (const auto& [grid, board, taken] : examples()) {
    if (taken.technique == T::nested_chains || taken.technique == T::dynamic_chains_plus) continue;
    const std::vector<Step> steps = all_steps(kPlayer, board.marks(), {}, samples::puzzle(grid)).steps;
    REQUIRE(!steps.empty());
    CHECK(std::ranges::is_sorted(steps, {}, &Step::rating));
    CHECK(forcing(steps.back()) == forcing(taken));
    CHECK((forcing(taken) || steps[0].rating == taken.rating));
    for (const Step& step : steps) {
      audit::Board copy = board;
      follow(copy, step);
    }
    for (const Step& step : all_steps(Ladder::se, board.marks()).steps)
      CHECK(audit::Board(board).follow(step).empty());
  }
}

/// Whether the checker passes the steps with one left out.
bool holds_without(audit::Board board, const std::vector<Step>& steps, const Step& left_out) {
  return std::ranges::all_of(
      steps, [&](const Step& step) { return &step == &left_out || board.follow(step, kPlayer).empty(); });
}

/// Plays a puzzle by hints from its digits alone, and returns how many steps they take.
std::size_t play_by_hints(const std::string& grid) {
  std::size_t total = 0;
  for (std::string digits = grid; digits.find('.') != std::string::npos;) {
    INFO(grid << " at " << digits);
    audit::Board board = board_of(digits, grid);
    const std::vector<Step> steps = hint_with(kPlayer, samples::puzzle(digits), samples::puzzle(grid)).steps;
    REQUIRE(!steps.empty());
    for (const Step& step : steps) {
      REQUIRE(step.placements.empty() == (&step != &steps.back()));
      INFO(step.text);
      if (&step != &steps.back()) REQUIRE(!holds_without(board, steps, step));
    }
    for (const Step& step : steps) follow(board, step);
    digits = board.digits();
    total += steps.size();
  }
  return total;
}

TEST_CASE("a player's hint needs each of its steps, and no other") {
  CHECK(play_by_hints(kHard) > 51);
  for (const Example& example : examples()) {
    if (example.step.rating < 9) play_by_hints(example.grid);
  }
  const std::vector<Step> steps = hint_with(kPlayer, samples::puzzle(kHard)).steps;
  REQUIRE(steps.size() == 2);
  CHECK(steps[0].technique == T::als_xz);
  const Options no_time = {.time_limit = std::chrono::nanoseconds(1)};
  CHECK(hint_with(kPlayer, samples::puzzle(kHard), {}, no_time).status == Status::timeout);
  CHECK(all_steps(kPlayer, samples::puzzle(kHard), {}, {}, no_time).status == Status::timeout);
}

TEST_CASE("with several solutions, every step on offer to a player holds in all of them") {
  samples::Maker maker(7);
  int offered = 0;
  for (int round = 0; round < 20; ++round) {
    const std::string grid = maker.with_givens(36);
    const std::vector<std::string> solutions = oracle::solutions(grid, 40);
    if (solutions.size() < 2) continue;
    for (const Step& step : all_steps(kPlayer, samples::puzzle(grid)).steps) {
      ++offered;
      for (const std::string& solution : solutions) {
        for (const auto [cell, digit] : step.eliminations) REQUIRE(solution[cell] - '0' != digit);
        for (const auto [cell, digit] : step.placements) REQUIRE(solution[cell] - '0' == digit);
      }
    }
  }
  CHECK(offered > 1000);
}

TEST_CASE("hint and explain use the player's ladder") {
  const Puzzle position =
      samples::puzzle("..37546927..896513956123748.71935.863..647.5156.218.37697481325.3.569174..5372869");
  const Candidates candidates = marks(position);
  CHECK(hint(position).steps.at(0).technique == T::w_wing);
  CHECK(hint(candidates).steps.at(0).technique == T::w_wing);
  CHECK(explain(position).steps.at(0).technique == T::w_wing);
  CHECK(explain(candidates).steps.at(0).technique == T::w_wing);
}

TEST_CASE("a technique chooses its ladder, and a ladder refuses what it lacks") {
  CHECK(*ladder_for({}, {}) == kPlayer);
  CHECK(*ladder_for({}, T::x_wing) == kPlayer);
  CHECK(*ladder_for({}, T::mixed_chain) == Ladder::se);
  CHECK(*ladder_for(Ladder::se, T::x_wing) == Ladder::se);
  CHECK(*ladder_for({}, T::w_wing) == kPlayer);
  CHECK(!ladder_for(kPlayer, T::mixed_chain));
  CHECK(why_impossible({.technique = T::w_wing, .ladder = Ladder::se}));
  CHECK(why_impossible({.level = Level::hard, .technique = T::w_wing}));
}

std::vector<std::string> sample(const std::string& name, std::size_t every) {
  const std::vector<std::string> lines = files::lines(files::corpus(name));
  std::vector<std::string> kept;
  for (std::size_t index = 0; index < lines.size();
       index += std::getenv("PENCILMARK_FULL") != nullptr ? 1 : every)
    kept.push_back(lines[index]);
  return kept;
}

double seconds_since(std::clock_t start) {
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

TEST_CASE("the player's ladder solves most hard puzzles by named patterns", "[corpus]") {
  double hard = 0;
  double unforced = 0;
  double named = 0;
  double seconds = 0;
  std::size_t longest = 0;
  for (const std::string& line : sample("rated/se-random.txt", 10)) {
    const std::string grid = line.substr(0, kCellCount);
    const std::clock_t start = std::clock();
    const std::vector<Step> steps = explain_with(kPlayer, samples::puzzle(grid), {.threads = 1}).steps;
    if (std::stod(line.substr(kCellCount)) >= 6.2) {
      seconds += seconds_since(start);
      ++hard;
      unforced += std::ranges::none_of(steps, forcing) ? 1 : 0;
      named += std::ranges::none_of(steps, unnamed) ? 1 : 0;
    }
    audit::Board board = board_of(grid);
    for (const Step& step : steps) {
      follow(board, step);
      longest = std::max(longest, forcing(step) ? 0 : step.text.size());
    }
    REQUIRE(oracle::solves(board.digits(), grid));
  }
  std::printf(
      "player: %.0f hard puzzles; no forcing chain %.2f%%; named alone %.2f%%; %.2f ms each; longest text "
      "%zu\n",
      hard, 100 * unforced / hard, 100 * named / hard, 1000 * seconds / hard, longest);
  // A sample of a tenth has a standard error of half a point.
  CHECK(unforced / hard >= (hard > 5000 ? 0.975 : 0.96));
  CHECK(named / hard >= 0.6);
}

TEST_CASE("the checker passes the player's steps on the other rated puzzles", "[corpus]") {
  for (const auto& [name, every] :
       {std::pair{"se-by-technique", 15}, {"se-above-9", 76}, {"human-times", 10}, {"websudoku", 10}}) {
    std::size_t count = 0;
    for (const std::string& line : sample("rated/" + std::string(name) + ".txt", every)) {
      const std::string grid = line.substr(0, kCellCount);
      audit::Board board = board_of(grid);
      for (const Step& step : explain_with(kPlayer, samples::puzzle(grid)).steps) {
        follow(board, step);
        ++count;
      }
      REQUIRE(oracle::solves(board.digits(), grid));
    }
    std::printf("player: %s, %zu steps checked\n", name, count);
  }
}

TEST_CASE("a player's hints are sound, and have no step to spare, on random puzzles", "[corpus]") {
  const std::vector<std::string> lines = sample("rated/se-random.txt", 20);
  for (std::size_t index = 0; index < lines.size(); index += 10)
    play_by_hints(lines[index].substr(0, kCellCount));
}

TEST_CASE("a player gets one sound step from the pencil marks of the hardest puzzles", "[corpus]") {
  double slowest = 0;
  for (const std::string& line : sample("speed/hardest-375.txt", 15)) {
    audit::Board board = board_of(line.substr(0, kCellCount));
    const std::clock_t start = std::clock();
    const std::vector<Step> steps = hint_with(kPlayer, board.marks(), {}, {.threads = 1}).steps;
    slowest = std::max(slowest, seconds_since(start));
    REQUIRE(steps.size() == 1);
    follow(board, steps[0]);
  }
  std::printf("player: the slowest hint on hardest-375 takes %.2f s\n", slowest);
}

}  // namespace player_test
