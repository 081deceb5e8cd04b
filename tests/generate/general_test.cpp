// Puzzles of other sizes, layouts and variants.

#include <map>
#include <set>
#include <sstream>

#include "generate/general/sweep.hpp"
#include "generate/orbits.hpp"
#include "generate/trial_solver.hpp"
#include "pencilmark/variants_generate.hpp"
#include "pencilmark/variants_logic.hpp"
#include "rules/cells.hpp"
#include "support/catch.hpp"

namespace pencilmark::variants {
namespace {

/// From words such as "6 killer diagonal" or "samurai".
Request asking(const std::string& words, std::optional<Level> level = {}) {
  Request request{.seed = 7, .level = level};
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    request.killer = request.killer || word == "killer";
    request.jigsaw = request.jigsaw || word == "jigsaw";
    if (std::isdigit(word[0]) != 0) request.box = Box::usual(std::stoi(word));
    if (const auto layout = layout_named(word)) request.layout = *layout;
    if (const auto rules = variant_named(word)) std::ranges::copy(*rules, std::back_inserter(request.rules));
    std::ranges::copy(clue_kinds_named(word), std::back_inserter(request.clue_kinds));
  }
  return request;
}

std::vector<NewPuzzle> made_for(const Request& request, std::uint64_t count, const Options& options = {}) {
  std::vector<NewPuzzle> made;
  const auto keep = [&](std::span<const NewPuzzle> next) {
    made.insert(made.end(), next.begin(), next.end());
    return true;
  };
  const Result<std::uint64_t> result = generate_each(request, {.count = count, .rated = true}, keep, options);
  INFO((result ? "" : result.error().message));
  REQUIRE(made.size() == count);
  return made;
}

std::vector<Puzzle> puzzles_in(const std::vector<NewPuzzle>& made) {
  std::vector<Puzzle> puzzles;
  puzzles.reserve(made.size());
  for (const NewPuzzle& each : made) puzzles.push_back(each.variant->puzzle);
  return puzzles;
}

bool is_line(Kind kind) {
  return kind == Kind::thermometer || kind == Kind::arrow || kind == Kind::renban || kind == Kind::whispers;
}

void check_symmetry(const Puzzle& puzzle, Symmetry symmetry) {
  const Geometry& geometry = puzzle.geometry();
  const auto image = [&](int cell) {
    return geometry.cell_at(
        generator::image_of(geometry.square_of(cell), symmetry, geometry.rows(), geometry.columns()));
  };
  // A line with no bulb is the same backwards, and a cage in any order.
  const auto shape_of = [](Kind kind, Cells cells) {
    if (kind == Kind::cage) std::ranges::sort(cells);
    if (kind != Kind::thermometer && kind != Kind::arrow && cells.back() < cells[0])
      std::ranges::reverse(cells);
    return std::pair(kind, cells);
  };
  std::set<std::pair<Kind, Cells>> shapes, images;
  const auto add = [&](Kind kind, Cells cells) {
    shapes.insert(shape_of(kind, cells));
    for (int& cell : cells) cell = image(cell);
    images.insert(shape_of(kind, cells));
  };
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    if (puzzle.givens()[cell] != 0) add(Kind::candidates, {cell});
  }
  for (const Rule& rule : puzzle.rules().list()) {
    if (rule.kind == Kind::cage || is_line(rule.kind)) add(rule.kind, rule.cells);
  }
  CHECK(shapes == images);
}

/// No two lines or marks share a cell, an edge or a corner, and cages are a patchwork.
void check_shapes(const Puzzle& puzzle, const Request& request) {
  const Geometry& geometry = puzzle.geometry();
  std::vector<Square> spots;
  Cells caged;
  for (const Rule& rule : puzzle.rules().list()) {
    if (rule.kind == Kind::cage) {
      caged.insert(caged.end(), rule.cells.begin(), rule.cells.end());
      REQUIRE(connected_parts(rule.cells, geometry).size() == 1);
      REQUIRE((rule.cells.size() > 1 || request.level == Level::easy));
    }
    if (rule.kind == Kind::little_killer) {
      const Square first = geometry.square_of(rule.cells[0]), second = geometry.square_of(rule.cells[1]);
      spots.push_back({3 * first.row - second.row, 3 * first.column - second.column});
    }
    if (rule.kind == Kind::cage || rule.kind == Kind::sandwich || rule.kind == Kind::little_killer) continue;
    for (std::size_t i = 0; i < rule.cells.size(); ++i) {
      const Square own = geometry.square_of(rule.cells[i]);
      if (is_line(rule.kind) || rule.cells.size() == 1) spots.push_back(own + own);
      if (i == 0) continue;
      const Square last = geometry.square_of(rule.cells[i - 1]);
      REQUIRE(std::max(std::abs(own.row - last.row), std::abs(own.column - last.column)) == 1);
      spots.push_back(own + last);
    }
  }
  CHECK(std::set(spots.begin(), spots.end()).size() == spots.size());
  std::ranges::sort(caged);
  CHECK(caged == run_of(0, 1, request.killer ? geometry.cell_count() : 0));
  CHECK(geometry.box().has_value() != request.jigsaw);
  for (const Cells& region : cells_by_label(geometry.regions()))
    REQUIRE(connected_parts(region, geometry).size() == 1);
}

std::vector<NewPuzzle> check_puzzles(const Request& request, std::uint64_t count) {
  INFO(to_string(request));
  std::vector<NewPuzzle> made = made_for(request, count, {.threads = 1});
  for (const NewPuzzle& each : made) {
    const auto& [puzzle, solution] = *each.variant;
    CHECK(referee::first_solutions(puzzle) == std::vector<Grid>(1, solution));
    const Rating rating = rate(puzzle);
    CHECK(rating.level == request.level.value_or(rating.level));
    CHECK(std::tie(rating.level, rating.effort, rating.technique) ==
          std::tie(each.rating.level, each.rating.effort, each.rating.technique));
    const auto givens = std::ssize(solution) - std::ranges::count(puzzle.givens(), 0);
    CHECK(givens >= request.min_clues.value_or(0));
    CHECK(givens <= request.max_clues.value_or(request.killer ? 0 : std::ssize(solution) - 1));
    check_symmetry(puzzle, request.symmetry);
    check_shapes(puzzle, request);
  }
  return made;
}

constexpr std::array kEveryLevel{Level::easy, Level::medium, Level::hard, Level::expert, Level::extreme};

std::vector<std::string> every_kind() {
  std::vector<std::string> kinds{"killer", "jigsaw",      "diagonal",  "windoku",        "disjoint", "6",
                                 "16",     "anti-knight", "anti-king", "nonconsecutive", "samurai"};
  for (const std::string_view name : clue_variant_names()) kinds.emplace_back(name);
  return kinds;
}

TEST_CASE("each kind of puzzle is made at the level asked for") {
  for (const std::string& kind : every_kind()) {
    for (const Level level : {Level::easy, Level::medium, Level::hard}) check_puzzles(asking(kind, level), 1);
  }
  for (const char* kind : {"killer", "jigsaw", "diagonal", "8", "twodoku", "thermometer", "odd-even"}) {
    for (const Level level : {Level::expert, Level::extreme}) check_puzzles(asking(kind, level), 1);
  }
}

// This takes several minutes, so it runs only when it is named.
TEST_CASE("fifty puzzles of each kind and level", "[.survey]") {
  for (const Level level : kEveryLevel) {
    DYNAMIC_SECTION(to_string(level)) {
      for (const std::string& kind : every_kind()) {
        DYNAMIC_SECTION(kind) {
          const Request request = asking(kind, level);
          CHECK(puzzles_in(check_puzzles(request, 50)) == puzzles_in(made_for(request, 50, {.threads = 3})));
        }
      }
    }
  }
}

TEST_CASE("sizes, layouts and variants mix") {
  for (const char* kind : {"4",
                           "5",
                           "12",
                           "4 killer",
                           "10 killer",
                           "4 jigsaw",
                           "7 jigsaw",
                           "11 jigsaw",
                           "18 jigsaw",
                           "4 arrow",
                           "6 anti-king",
                           "7 jigsaw killer diagonal",
                           "6 killer thermometer",
                           "6 jigsaw sandwich little-killer",
                           "arrow renban whispers kropki xv",
                           "6 greater odd-even",
                           "twodoku jigsaw",
                           "twodoku killer",
                           "twodoku sandwich thermometer",
                           "windmill"})
    check_puzzles(asking(kind, Level::easy), 2);
  for (const char* kind : {"4", "6", "6 killer", "7 jigsaw", "6 kropki", "12"})
    check_puzzles(asking(kind), 2);
}

TEST_CASE("a sweep needs the level that an explanation does") {
  for (const char* kind : {"killer", "jigsaw", "8 diagonal", "6 arrow kropki"}) {
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
      const Puzzle puzzle = made_for(asking(kind, level), 1)[0].variant->puzzle;
      const logic::Rulebook book(puzzle.rules());
      Sweep sweep(book, puzzle.givens(), {});
      for (const Level ceiling : kEveryLevel) CHECK(sweep.run(ceiling_of(ceiling)) == (ceiling >= level));
      CHECK(sweep.level() == rate_level(puzzle));
    }
  }
}

TEST_CASE("a beginner's singles solve easy and medium puzzles") {
  for (const char* kind : {"6", "jigsaw", "diagonal", "windoku", "8 disjoint", "anti-knight"}) {
    for (const Level level : {Level::easy, Level::medium}) {
      for (const Puzzle& puzzle : puzzles_in(made_for(asking(kind, level), 1)))
        CHECK(referee::is_easy(puzzle));
    }
  }
}

TEST_CASE("every symmetry shapes givens, cages and lines") {
  for (int symmetry = 0; symmetry <= static_cast<int>(Symmetry::diagonal); ++symmetry) {
    for (const char* kind : {"killer", "8 killer", "thermometer whispers", "jigsaw", "butterfly"}) {
      Request request = asking(kind, Level::medium);
      request.symmetry = static_cast<Symmetry>(symmetry);
      check_puzzles(request, 1);
    }
  }
}

TEST_CASE("a number of givens is kept to") {
  const std::map<std::string, int> givens{{"6", 20},     {"jigsaw", 41},  {"samurai", 200},    {"16", 150},
                                          {"killer", 7}, {"6 kropki", 0}, {"6 thermometer", 0}};
  for (const auto& [kind, count] : givens) {
    Request request = asking(kind);
    request.min_clues = request.max_clues = count;
    check_puzzles(request, 2);
  }
}

TEST_CASE("clues alone may be enough") {
  Request request = asking("thermometer", Level::medium);
  request.max_clues = 0;
  CHECK(why_impossible(request)->message.ends_with("at least 2 clues"));
  request.symmetry = Symmetry::none;
  check_puzzles(request, 1);
}

TEST_CASE("clues that cannot tell two digits apart need a given") {
  for (const auto& [kind, fewest] : std::map<std::string, int>{
           {"6 renban whispers", 1}, {"6 sandwich", 1}, {"7 xv", 1}, {"6 odd-even", 4}, {"6 diagonal", 5}}) {
    Request request = asking(kind, Level::easy);
    request.symmetry = Symmetry::none;
    const Puzzle made = made_for(request, 1)[0].variant->puzzle;
    Grid fewer = made.givens();
    int left = fewest - 1;
    std::ranges::replace_if(
        fewer, [&](int digit) { return digit != 0 && --left < 0; }, 0);
    CHECK(count(*Puzzle::make(made.rules(), fewer), 2).status == Status::multiple);
    request.max_clues = fewest;
    CHECK(!why_impossible(request));
    request.max_clues = fewest - 1;
    CHECK(why_impossible(request));
  }
}

TEST_CASE("the explanation uses the technique asked for") {
  const std::map<std::string, Technique> techniques{
      {"killer", Technique::innies_outies}, {"jigsaw", Technique::law_of_leftovers},
      {"diagonal", Technique::xy_wing},     {"twodoku", Technique::naked_pair},
      {"6 arrow", Technique::arrow_sum},    {"6", Technique::pointing}};
  for (const auto& [kind, technique] : techniques) {
    Request request = asking(kind);
    request.technique = technique;
    for (const Puzzle& puzzle : puzzles_in(check_puzzles(request, 1)))
      CHECK(std::ranges::count(explain(puzzle).steps, technique, &Step::technique) > 0);
  }
}

TEST_CASE("no rule is there for nothing") {
  const auto without = [](const Puzzle& puzzle, const auto& goes) {
    std::vector<Rule> list = puzzle.rules().list();
    REQUIRE(std::erase_if(list, goes) > 0);
    return *Puzzle::make(*Rules::on(puzzle.geometry(), list), puzzle.givens());
  };
  for (const char* kind : {"diagonal", "anti-knight", "thermometer xv", "arrow diagonal"}) {
    for (const Puzzle& puzzle : puzzles_in(made_for(asking(kind, Level::medium), 3))) {
      for (const Rule& rule : puzzle.rules().list()) {
        const auto alike = [&](const Rule& other) { return other.kind == rule.kind; };
        CHECK(count(without(puzzle, alike), 2).status == Status::multiple);
      }
    }
  }
  for (const char* kind : {"kropki", "sandwich", "odd-even"}) {
    const Puzzle puzzle = made_for(asking(kind, Level::medium), 1)[0].variant->puzzle;
    for (const Rule& rule : puzzle.rules().list()) {
      const std::optional<Level> level =
          rate_level(without(puzzle, [&](const Rule& own) { return own == rule; }));
      CHECK(level.value_or(Level::extreme) > Level::medium);
    }
  }
}

TEST_CASE("a puzzle depends only on its request and number", "[threads]") {
  for (const char* kind : {"killer", "jigsaw", "6 whispers kropki"}) {
    const Request request = asking(kind, Level::medium);
    const std::vector<Puzzle> puzzles = puzzles_in(made_for(request, 6, {.threads = 1}));
    CHECK(puzzles_in(made_for(request, 6, {.threads = 4})) == puzzles);
    CHECK(generate(request, {.first = 5})->at(0).puzzle == puzzles[5]);
  }
}

TEST_CASE("different requests share no grid") {
  std::vector<Request> requests{asking("8"),        asking("8", Level::easy), asking("8", Level::medium),
                                asking("8 killer"), asking("8 xv"),           asking("8 odd-even")};
  requests.emplace_back(asking("8")).max_clues = 40;
  requests.emplace_back(asking("8")).min_clues = 40;
  requests.emplace_back(asking("8")).technique = Technique::hidden_single;
  requests.emplace_back(asking("8")).symmetry = Symmetry::none;
  std::set<Grid> grids;
  for (const Request& request : requests) grids.insert(generate(request)->at(0).solution);
  CHECK(grids.size() == requests.size());
}

TEST_CASE("a small jigsaw never has boxes") {
  for (const Puzzle& puzzle : puzzles_in(made_for(asking("4 jigsaw"), 100))) REQUIRE(!puzzle.rules().box());
}

TEST_CASE("a request that cannot be met says why") {
  const auto refusal = [](const Request& request) {
    const auto made = generate(request);
    REQUIRE(!made);
    return made.error().message.substr(made.error().message.rfind(':') + 1);
  };
  const auto with = [](Request request, const auto& change) { return change(request), request; };
  CHECK(refusal(asking("4 nonconsecutive")) == "no grid of this size obeys these rules");
  CHECK(refusal(asking("6 windoku")) == "windoku needs a size of 4, 9, 16 or 25");
  CHECK(refusal(asking("26")) == "the size must be from 4 to 25, not 26");
  CHECK(refusal(asking("4", Level::extreme)) == " singles solve every 4x4");
  CHECK(refusal(with(asking("4"), [](Request& r) { r.symmetry = Symmetry::none, r.max_clues = 3; })) ==
        "found no 4x4 puzzle with at most 3 clues in 4000 tries, and there may be none");
  CHECK(refusal(with(asking("6"), [](Request& r) { r.max_clues = 4; })).ends_with("at least 5 clues"));
  CHECK(refusal(with(asking("6"), [](Request& r) { r.min_clues = 36; })).ends_with("at most 35 clues"));
  CHECK(
      refusal(with(asking("6"), [](Request& r) { r.min_clues = r.max_clues = 15; })).ends_with("many cells"));
  CHECK(refusal(with(asking("twodoku"), [](Request& r) { r.symmetry = Symmetry::mirror; })) ==
        " the layout lacks that symmetry");
  CHECK(refusal(with(asking("jigsaw"), [](Request& r) { r.technique = Technique::renban; })) ==
        " it has no rule that renban is about");
  CHECK(refusal(with(asking("killer", Level::easy), [](Request& r) { r.technique = Technique::x_wing; })) ==
        " a puzzle that needs x-wing is harder than that");
  CHECK(
      refusal(with(asking("6"), [](Request& r) { r.clue_kinds = {Kind::clone}; })).starts_with("no puzzle"));
}

}  // namespace
}  // namespace pencilmark::variants
