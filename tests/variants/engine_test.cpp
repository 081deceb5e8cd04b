// Solving, counting and generating, against the referee.

#include <algorithm>
#include <chrono>
#include <set>

#include "pencilmark/variants_generate.hpp"
#include "rules/search.hpp"
#include "runtime/tasks.hpp"
#include "variants/agreement.hpp"

namespace pencilmark::variants {
namespace {

using planter::Planter;

Request request_for(int size, const std::vector<std::string>& names) {
  Request request{.seed = 7, .box = Box::usual(size)};
  for (const std::string& name : names) {
    request.killer = request.killer || name == "killer";
    request.jigsaw = request.jigsaw || name == "jigsaw";
    if (const auto rules = variant_named(name))
      request.rules.insert(request.rules.end(), rules->begin(), rules->end());
  }
  return request;
}

TEST_CASE("each rule has the referee's solutions") {
  for (const Kind kind : planter::kinds()) {
    INFO(to_string(kind));
    Planter planter(static_cast<int>(kind));
    int telling = 0;
    for (const int size : {4, 4, 4, 4, 5, 5, 6, 6, 6, 6, 7, 8, 9, 9, 9, kind < Kind::cage ? 9 : 12}) {
      const planter::Case planted = planter.plant(size, {kind});
      check_answers(planted);
      telling += !planted.solutions.empty() && planted.solutions.size() < planted.fillings.size() ? 1 : 0;
    }
    // The rule must often allow some fillings and forbid others, or the test says nothing.
    CHECK(telling >= 3);
  }
}

TEST_CASE("mixed rules and killers have the referee's solutions", "[quick]") {
  Planter planter(100);
  const std::vector<Kind> kinds = planter::kinds();
  for (int round = 0; round < 160; ++round) {
    const int size = round % 40 == 0 ? 25 : round % 10 == 0 ? 16 : round % 10 < 4 ? 9 : 4 + planter.below(5);
    const int first = size < 9 ? 0 : static_cast<int>(Kind::cage);
    const auto any = [&] { return kinds[first + planter.below(static_cast<int>(kinds.size()) - first)]; };
    check_answers(round % 3 == 0 ? planter.plant_killer(size, {})
                                 : planter.plant(size, {any(), any(), any()}));
  }
}

TEST_CASE("a mark exempts its cells from a negative rule") {
  Planter planter(200);
  for (int round = 0; round < 20; ++round) {
    check_answers(planter.plant(4, {Kind::negative_xv, Kind::xv, Kind::xv, Kind::xv}));
    check_answers(planter.plant(6, {Kind::nonconsecutive, Kind::difference, Kind::ratio}));
    check_answers(planter.plant(6, {Kind::negative_ratio, Kind::difference, Kind::ratio}));
    check_answers(planter.plant(4, {Kind::maximum, Kind::maximum, Kind::minimum}));
  }
}

TEST_CASE("empty grids have their known counts") {
  CHECK(count(empty_grid(4), 0).solutions == 288);
  CHECK(count(empty_grid(4, *variant_named("diagonal")), 0).solutions == 48);
  CHECK(count(empty_grid(6, *variant_named("diagonal")), 0).solutions == 8640);
  // The miracle Sudoku.
  CHECK(count(empty_grid(9, {{Kind::anti_knight}, {Kind::anti_king}, {Kind::nonconsecutive}}), 0).solutions ==
        72);
  const Count some = count(empty_grid(16), 1500);
  CHECK((some.status == Status::multiple && some.solutions == 1500 && !some.complete));
}

TEST_CASE("the smallest of very many solutions is found") {
  const Solution solution = solve(empty_grid(16));
  CHECK(to_string(solution.grid)
            .starts_with("123456789ABCDEFG56781234DEFG9ABC9ABCDEFG12345678DEFG9ABC567812342143"));
  CHECK(referee::solves(empty_grid(16), solution.grid));
  for (const int size : {10, 12}) {
    const Puzzle puzzle = empty_grid(size, *variant_named("diagonal"));
    const std::vector<Grid> first = first_solutions(puzzle, 3);
    CHECK(solve(puzzle).grid == first.at(0));
    CHECK((first[0] < first.at(1) && first[1] < first.at(2) && referee::solves(puzzle, first[2])));
  }
}

TEST_CASE("check names the broken rule and its cells", "[quick]") {
  const auto messages = [](const std::string& givens, std::vector<Rule> rules) {
    std::string all;
    for (const Breach& breach : check(planter::puzzle(givens, std::move(rules)))) all += breach.message + ";";
    return all;
  };
  CHECK(messages("1...1...........", {}) == "1 is given twice in column 1: r1c1 and r2c1;");
  CHECK(messages("1.....1.........", {{Kind::anti_knight}}) == "anti-knight repeats 1 at r1c1, r2c3;");
  CHECK(messages("12..............", {{Kind::nonconsecutive}}) == "nonconsecutive is broken at r1c1, r1c2;");
  CHECK(messages("2.3.............", {{Kind::thermometer, {0, 1, 2}}}) ==
        "thermometer is broken at r1c1, r1c2, r1c3;");
  CHECK(messages("2.4.............", {{Kind::thermometer, {0, 1, 2}}}).empty());
  CHECK(messages("1...............", {{Kind::cage, {0, 1}, 7}}) == "killer cage is broken at r1c1, r1c2;");
  const Marks shown = marks(empty_grid(4, {{Kind::cage, {0, 1}, 6}, {Kind::thermometer, {8, 9, 10}}}));
  CHECK(Marks{shown[0], shown[2], shown[8], shown[9], shown[10]} ==
        Marks{0b1010, 0b1111, 0b0011, 0b0110, 0b1100});
}

TEST_CASE("long searches fork, and answer as one thread does", "[quick]") {
  Request request = request_for(12, {});
  request.symmetry = Symmetry::none;
  Grid givens = generate(request)->at(0).puzzle.givens();
  *std::ranges::find_if(givens, [](int digit) { return digit != 0; }) = 0;
  const Puzzle loose = empty_grid(12).with(givens);
  const Puzzle latin = empty_grid(5, {{Kind::cage, {0, 1, 2}, 9}});
  runtime::with_process_threads(4, [&] {
    Stats stats;
    const Options four{.threads = 4, .stats = &stats};
    // Of the ten sets of three digits, two make 9.
    CHECK(count(latin, 0, four).solutions == 161280 / 5);
    CHECK(stats.search_tasks.exchange(0) > 0);
    CHECK(first_solutions(latin, 200, four) == first_solutions(latin, 200));
    CHECK(count(loose, 5000, four).solutions == count(loose, 5000, kOneThread).solutions);
    CHECK(solve(loose, four).grid == solve(loose, kOneThread).grid);
    CHECK(true_candidates(loose, four).marks == true_candidates(loose, kOneThread).marks);

    const Puzzle knights = empty_grid(9, {{Kind::anti_knight}, {Kind::nonconsecutive}});
    const Model model(knights.rules(), Strength::full);
    Marks start = model.start(knights.givens());
    start[40] = mask_of(2);
    start[41] = mask_of(5);
    start[31] = mask_of(7);
    stats.search_tasks = 0;
    std::vector<Grid> learnt = learn(model, start, {kUnlimited, kUnlimited, {}, &stats}).grids;
    CHECK(stats.search_tasks > 0);
    std::vector<Grid> tried = backtrack(model, start, {kUnlimited, kUnlimited}).grids;
    std::sort(learnt.begin(), learnt.end());
    std::sort(tried.begin(), tried.end());
    CHECK((learnt == tried && !learnt.empty()));
  });
}

/// A 9x9 with no givens and ten long sums, on which a search goes on for long without a solution.
Puzzle long_sums() {
  const std::vector<Cells> diagonals{run_of(0, 10, 9), run_of(8, 8, 9),  run_of(1, 10, 8), run_of(9, 10, 8),
                                     run_of(7, 8, 8),  run_of(17, 8, 8), run_of(2, 10, 7), run_of(18, 10, 7),
                                     run_of(6, 8, 7),  run_of(26, 8, 7)};
  std::vector<Rule> rules;
  for (const int sum : {24, 66, 56, 54, 25, 24, 23, 47, 47, 46})
    rules.push_back({Kind::little_killer, diagonals[rules.size()], sum});
  return empty_grid(9, rules);
}

/// The status that each question gets. `options` is called afresh for each.
std::vector<Status> ask_everything(const Puzzle& puzzle, const std::function<Options()>& options) {
  const TrueCandidates candidates = true_candidates(puzzle, options());
  CHECK(candidates.marks.empty());
  return {candidates.status,
          solve(puzzle, options()).status,
          count(puzzle, 0, options()).status,
          enumerate(
              puzzle, [](const Grid&) { return true; }, options())
              .status,
          count_candidates(puzzle, 10, options()).status,
          diagnose(puzzle, options()).status,
          check_clues(puzzle, options()).status,
          minimize(puzzle, options()).status,
          minimize_clues(puzzle, options()).status};
}

TEST_CASE("no question starts once it is stopped, or its time is up") {
  std::stop_source source;
  source.request_stop();
  const Control stopped{.stop = source.get_token()};
  for (const Options& options :
       {Options{.control = &stopped}, Options{.time_limit = std::chrono::seconds(0)}}) {
    CHECK(ask_everything(empty_grid(6), [&] { return options; }) == std::vector(9, Status::timeout));
    for (const char* name : {"nonconsecutive", "killer", "jigsaw"}) {
      const auto made = generate(request_for(25, {name}), {.count = 1000}, options);
      CHECK((!made && made.error().message == "time ran out before a puzzle was made"));
    }
  }
}

TEST_CASE("a long search reports that it goes on, and can be stopped there") {
  std::stop_source source;
  Control control{.progress = [&](const Progress& /*progress*/) { source.request_stop(); }};
  const auto until_first_report = [&] {
    source = std::stop_source();
    control.stop = source.get_token();
    return Options{.threads = 1, .control = &control};
  };
  CHECK(ask_everything(long_sums(), until_first_report) == std::vector(9, Status::timeout));
  // This one goes to the clause learner.
  const Puzzle pairs = empty_grid(12, {{Kind::anti_knight}, {Kind::nonconsecutive}, {Kind::negative_ratio}});
  CHECK(solve(pairs, until_first_report()).status == Status::timeout);
  // No machine counts these within any limit.
  CHECK(count(empty_grid(16), 0, {.time_limit = std::chrono::milliseconds(5)}).status == Status::timeout);
}

TEST_CASE("minimize keeps the solution and leaves no given to spare") {
  Planter planter(300);
  for (const Kind kind :
       {Kind::cage, Kind::thermometer, Kind::arrow, Kind::anti_king, Kind::falling_diagonal}) {
    const planter::Case planted = planter.plant(6, {kind});
    if (planted.solutions.empty()) continue;
    const Minimal minimal = minimize(planted.puzzle.with(planted.solutions[0]));
    REQUIRE(minimal.status == Status::unique);
    CHECK(referee::solutions(planted.puzzle.with(minimal.givens), 100000) ==
          std::vector(1, planted.solutions[0]));
    for (std::size_t cell = 0; cell < minimal.givens.size(); ++cell) {
      Grid fewer = minimal.givens;
      if (std::exchange(fewer[cell], 0) == 0) continue;
      const std::vector<Grid> two = first_solutions(planted.puzzle.with(fewer), 2);
      CHECK((two.size() == 2 && referee::solves(planted.puzzle.with(fewer), two[1])));
    }
  }
  CHECK(minimize(empty_grid(4)).status == Status::multiple);
}

}  // namespace
}  // namespace pencilmark::variants
