// Hints, explanations and grades of puzzles that are not classic.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "logic/checker/general.hpp"
#include "logic/general/grade.hpp"
#include "support/catch.hpp"
#include "variants/planter.hpp"

namespace general_test {

using namespace pencilmark::variants;
using pencilmark::Level;
using pencilmark::Status;
using pencilmark::Step;
using pencilmark::Technique;
namespace logic = pencilmark::logic;

constexpr pencilmark::Options kOneThread = {.threads = 1};

/// The first solution, with no given to spare.
std::optional<Puzzle> thinned(const planter::Case& planted) {
  if (planted.solutions.empty() || planted.puzzle.rules().classic()) return std::nullopt;
  return planted.puzzle.with(minimize(planted.puzzle.with(planted.solutions[0]), kOneThread).givens);
}

/// Each kind alone, in a mixture and on a killer, on 4x4 and 6x6.
const std::vector<Puzzle>& mixtures() {
  static const std::vector<Puzzle> puzzles = [] {
    planter::Planter planter(24);
    const std::vector<Kind> kinds = all_kinds();
    const auto any = [&] { return kinds[planter.below(static_cast<int>(kinds.size()))]; };
    // Few grids are nonconsecutive by chance.
    const Puzzle blank = planter::puzzle(std::string(36, '.'), {{Kind::nonconsecutive}});
    std::vector<Puzzle> made = {*thinned({blank, {solve(blank, kOneThread).grid}, {}})};
    for (int round = 0; round < (std::getenv("PENCILMARK_FULL") != nullptr ? 20 : 1); ++round) {
      for (const Kind kind : kinds) {
        for (const int size : {4, 6}) {
          for (const planter::Case& planted :
               {planter.plant(size, {kind}), planter.plant(size, {kind, any(), any()}),
                planter.plant_killer(size, {kind})}) {
            if (std::optional<Puzzle> puzzle = thinned(planted)) made.push_back(*std::move(puzzle));
          }
        }
      }
    }
    return made;
  }();
  return puzzles;
}

std::string text_of(const Puzzle& puzzle) { return *write({puzzle, Form::definition}); }

/// Its first row starts with 1 and 2.
Puzzle small_killer() {
  return planter::puzzle("............4..1", {{Kind::cage, {0, 1}, 3},
                                              {Kind::cage, {2, 3, 7}, 9},
                                              {Kind::thermometer, {0, 4}},
                                              {Kind::greater, {3, 2}},
                                              {Kind::greater, {1, 0}}});
}

TEST_CASE("every step of seeded mixtures of all the kinds follows from what it cites") {
  std::set<Kind> cited;
  for (const Puzzle& puzzle : mixtures()) {
    INFO(text_of(puzzle));
    const pencilmark::Explanation explanation = explain(puzzle, kOneThread);
    REQUIRE(explanation.status == Status::unique);
    CHECK(checker::faults(puzzle, explanation.steps) == checker::kNoFault);
    for (const Step& step : explanation.steps) {
      for (const int rule : step.rules) cited.insert(puzzle.rules().list().at(rule).kind);
    }
  }
  for (const Kind kind : all_kinds()) {
    INFO(to_string(kind));
    CHECK(cited.contains(kind));
  }
}

TEST_CASE("every step on offer follows from what it cites, trials too") {
  std::set<Technique> seen;
  for (std::size_t i = 0; i < mixtures().size(); i += 7) {
    const Puzzle& puzzle = mixtures()[i];
    INFO(text_of(puzzle));
    const checker::Sheet sheet(puzzle);
    for (const auto technique : {std::optional<Technique>(),
                                 {Technique::trial},
                                 {Technique::aic},
                                 {Technique::joined_cages},
                                 {Technique::blocked_combination},
                                 {Technique::pattern_overlay}}) {
      const std::vector<Step> steps = all_steps(puzzle, {}, technique, kOneThread).steps;
      CHECK(std::ranges::is_sorted(steps, {}, &Step::rating));
      for (std::size_t at = 0; at < steps.size(); at += 1 + steps.size() / 12) {
        INFO(steps[at].text);
        CHECK(sheet.fault(steps[at]) == checker::kNoFault);
        CHECK(steps[at].technique == technique.value_or(steps[at].technique));
        seen.insert(steps[at].technique);
      }
    }
  }
  for (const Technique technique :
       {Technique::trial, Technique::aic, Technique::innies_outies, Technique::joined_cages,
        Technique::blocked_combination, Technique::pattern_overlay})
    CHECK(seen.contains(technique));
}

TEST_CASE("a step about a cage with two blanks removes all that its words rule out") {
  int seen = 0;
  for (std::size_t i = 0; i < mixtures().size(); i += 2) {
    const Puzzle& puzzle = mixtures()[i];
    // A pattern further on may need a candidate to stay.
    if (rate_level(puzzle, kOneThread) > Level::medium) continue;
    checker::Sheet sheet(puzzle);
    for (const Step& step : explain(puzzle, kOneThread).steps) {
      sheet.follow(step);
      if (step.technique != Technique::cage_combinations || step.cells.size() != 2) continue;
      INFO(step.text);
      CHECK(std::popcount(sheet.marks()[step.cells[0]]) == std::popcount(sheet.marks()[step.cells[1]]));
      ++seen;
    }
  }
  CHECK(seen > 20);
}

TEST_CASE("a puzzle that no one assumption cracks is finished by trials inside trials") {
  // The Golden Nugget, by tarek. The rule says nothing new, but makes it no classic puzzle.
  const Puzzle puzzle =
      planter::puzzle(".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
                      {{Kind::odd, {7}}});
  const std::vector<Step> steps = explain(puzzle, kOneThread).steps;
  CHECK(checker::faults(puzzle, steps) == checker::kNoFault);
  const auto assumes = [](const Step& step) { return step.assumed.has_value(); };
  CHECK(
      std::ranges::any_of(steps, [&](const Step& step) { return std::ranges::any_of(step.steps, assumes); }));
}

TEST_CASE("the general checker refuses a true digit's removal, and a step without its rules") {
  int about_sums = 0, refused = 0;
  for (std::size_t i = 0; i < mixtures().size(); i += 9) {
    const Puzzle& puzzle = mixtures()[i];
    const Grid solution = solve(puzzle, kOneThread).grid;
    checker::Sheet sheet(puzzle);
    for (const Step& step : explain(puzzle, kOneThread).steps) {
      INFO(step.text);
      Step wrong = step;
      for (pencilmark::Candidate& gone : wrong.eliminations) gone.digit = solution[gone.cell];
      if (!step.eliminations.empty()) CHECK(sheet.fault(wrong) != checker::kNoFault);
      if (step.technique == Technique::cage_combinations || step.technique == Technique::innies_outies) {
        wrong = step;
        wrong.rules.clear();
        about_sums += static_cast<int>(step.placements.empty());
        refused += static_cast<int>(step.placements.empty() && !sheet.fault(wrong).empty());
      }
      sheet.follow(step);
    }
  }
  // On so small a grid, a step may follow from its houses alone.
  CHECK(10 * refused > 9 * about_sums);
}

TEST_CASE("a grade is that of the explanation, and grading stops at its ceiling") {
  std::set<Level> levels;
  for (std::size_t i = 0; i < mixtures().size(); i += 2) {
    const Puzzle& puzzle = mixtures()[i];
    INFO(text_of(puzzle));
    const std::vector<Step> steps = explain(puzzle, kOneThread).steps;
    if (steps.empty()) continue;
    const pencilmark::Rating rating = rate(puzzle, kOneThread);
    const logic::Grader grader(puzzle.rules());
    const logic::GeneralGrade grade = grader.trace(puzzle.givens());
    CHECK(rating.technique == std::ranges::max_element(steps, {}, &Step::rating)->technique);
    CHECK(rate_level(puzzle, kOneThread) == rating.level);
    CHECK(rating.effort > 0);
    CHECK(std::ranges::all_of(steps, [&](const Step& step) { return grade.used.contains(step.technique); }));
    CHECK(grader.grade(puzzle.givens(), {.ceiling = grade.rating}).unsolved.empty());
    const logic::GeneralGrade stopped = grader.grade(puzzle.givens(), {.ceiling = grade.rating - 1});
    CHECK(stopped.outcome == logic::Grade::Outcome::above_ceiling);
    CHECK_FALSE(stopped.unsolved.empty());
    levels.insert(rating.level);
  }
  CHECK(levels.size() >= 4);
}

TEST_CASE("hints from digits, and from marks, lead to the solution") {
  for (std::size_t i = 0; i < mixtures().size(); i += 23) {
    const Puzzle& puzzle = mixtures()[i];
    INFO(text_of(puzzle));
    const Grid solution = solve(puzzle, kOneThread).grid;
    for (Grid digits = puzzle.givens(); digits != solution;) {
      const std::vector<Step> steps = hint(puzzle, {digits}, kOneThread).steps;
      const Puzzle so_far = puzzle.with(digits);
      checker::Sheet sheet(so_far);
      for (const Step& step : steps) {
        REQUIRE(sheet.fault(step) == checker::kNoFault);
        REQUIRE(step.placements.empty() == (&step != &steps.back()));
        sheet.follow(step);
      }
      REQUIRE(digits != sheet.digits());
      digits = sheet.digits();
    }
    for (checker::Sheet sheet(puzzle);
         std::ranges::count_if(sheet.marks(), std::has_single_bit<std::uint32_t>) < std::ssize(solution);) {
      const std::vector<Step> steps = hint(puzzle, {sheet.digits(), sheet.marks()}, kOneThread).steps;
      REQUIRE(steps.size() == 1);
      sheet.follow(steps[0]);
      for (std::size_t cell = 0; cell < solution.size(); ++cell)
        REQUIRE((sheet.marks()[cell] >> (solution[cell] - 1) & 1) != 0);
    }
  }
}

TEST_CASE("a hint points out mistakes first, and refuses a position that does not fit") {
  const Puzzle puzzle = small_killer();
  Position position = {Grid(16), Marks(16, 0b1111)};
  position.digits[0] = 4;
  position.marks[1] = 0b1100;
  CHECK(hint(puzzle, position).mistakes == std::vector{0, 1});
  CHECK(all_steps(puzzle, position).steps.empty());
  CHECK(hint(puzzle, {Grid(15)}).status == Status::invalid);
  CHECK(hint(puzzle, {Grid(16, 5)}).status == Status::invalid);
}

TEST_CASE("a cage's combinations are those that its marks leave") {
  const Puzzle puzzle = planter::puzzle(std::string(81, '.'), {{Kind::odd, {80}}, {Kind::cage, {0, 1}, 10}});
  const auto sets_with = [&](std::uint32_t marks) {
    Position position = {{}, Marks(81, 0x1ff)};
    position.marks[0] = marks;
    const CombinationList list = combinations(puzzle, position);
    REQUIRE((list.items.size() == 1 && list.items[0].rule == 1));
    std::vector<std::vector<int>> sets;
    for (const pencilmark::WideDigitSet set : list.items[0].sets) sets.emplace_back(set.begin(), set.end());
    return sets;
  };
  CHECK(sets_with(0x1ff) == std::vector<std::vector<int>>{{1, 9}, {2, 8}, {3, 7}, {4, 6}});
  CHECK(sets_with(0b10010001) == std::vector<std::vector<int>>{{1, 9}, {2, 8}});
}

TEST_CASE("a stopped call ends as a timeout") {
  const pencilmark::Control control = {.until = std::chrono::steady_clock::now()};
  const Puzzle puzzle = small_killer();
  CHECK(explain(puzzle, {.control = &control}).status == Status::timeout);
  CHECK(rate(puzzle, {.control = &control}).status == Status::timeout);
  CHECK(hint(puzzle, {}, {.control = &control}).status == Status::timeout);
}

}  // namespace general_test
