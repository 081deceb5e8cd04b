#include "pencilmark/collect.hpp"

#include <algorithm>
#include <set>

#include "generate/collect/class_set.hpp"
#include "pencilmark/canon.hpp"
#include "pencilmark/generate.hpp"
#include "singles.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

namespace {

/// Made by `generate --rating 9.5-`. Trial and error at depth 1 does not solve it.
constexpr const char* kDepthTwo =
    "4...5.3.......4.7...68....2.3..4.9..1.......5..2.6..1.8....32...9.5.......1.9...7";

std::vector<Puzzle> seeded(const Request& request, std::size_t count) {
  const auto made = generate(request, count);
  std::vector<Puzzle> puzzles;
  for (const Generated& each : *made) puzzles.push_back(each.puzzle);
  return puzzles;
}

/// Every way to blank `moves.removed` givens, and then to fill `moves.added` blanks.
void add_every_move(const Puzzle& puzzle, Moves moves, int first, std::vector<Puzzle>& made) {
  if (moves.removed == 0 && moves.added == 0) return made.push_back(puzzle);
  for (int cell = first; cell < kCellCount; ++cell) {
    if (moves.removed > 0 && !puzzle[cell].blank()) {
      add_every_move(puzzle.with(cell, Cell()), {moves.removed - 1, moves.added},
                     moves.removed > 1 ? cell + 1 : 0, made);
    }
    for (Digit digit = 1; moves.removed == 0 && puzzle[cell].blank() && digit <= 9; ++digit) {
      if (puzzle.allows(cell, digit))
        add_every_move(puzzle.with(cell, Cell(digit)), {0, moves.added - 1}, cell + 1, made);
    }
  }
}

std::set<Puzzle> classes_by_brute_force(const Puzzle& puzzle, Moves moves) {
  std::vector<Puzzle> made, unique;
  add_every_move(puzzle, moves, 0, made);
  const std::vector<Count> counts = count(made, 2);
  for (std::size_t i = 0; i < made.size(); ++i) {
    if (counts[i].status == Status::unique) unique.push_back(made[i]);
  }
  const std::vector<Minimal> minimal = minimize(unique);
  std::set<Puzzle> forms;
  for (std::size_t i = 0; i < unique.size(); ++i) {
    if (minimal[i].puzzle == unique[i]) forms.insert(canonical(unique[i]));
  }
  forms.erase(canonical(puzzle));
  return forms;
}

std::vector<Puzzle> neighbours_of(const Puzzle& puzzle, Moves moves, const Options& options = {}) {
  std::vector<Puzzle> found;
  const auto keep = [&](std::span<const Neighbour> some) {
    for (const Neighbour& each : some) {
      REQUIRE(oracle::solves(to_string(each.solution), to_string(each.puzzle)));
      found.push_back(each.puzzle);
    }
    return true;
  };
  const Result<std::uint64_t> total = neighbours(puzzle, moves, keep, options);
  REQUIRE(total);
  REQUIRE(*total == found.size());
  return found;
}

/// Returns how many there are.
std::size_t check_neighbours(const Puzzle& puzzle, Moves moves) {
  INFO(to_string(puzzle) << " -" << moves.removed << " +" << moves.added);
  std::vector<Puzzle> forms = neighbours_of(puzzle, moves);
  std::ranges::transform(forms, forms.begin(), canonical);
  std::ranges::sort(forms);
  REQUIRE(std::ranges::equal(forms, classes_by_brute_force(puzzle, moves)));
  return forms.size();
}

Puzzle without_first(Puzzle puzzle, int givens) {
  for (int cell = 0; givens > 0; ++cell) {
    givens -= puzzle[cell].blank() ? 0 : 1;
    puzzle = puzzle.with(cell, Cell());
  }
  return puzzle;
}

/// Whether some `count` more of the solution's digits let singles finish.
bool has_backdoor(const std::string& puzzle, const std::string& solution, int count, int first = 0) {
  if (count == 0) return singles::solves(puzzle, 0);
  for (int cell = first; cell < kCellCount; ++cell) {
    std::string helped = puzzle;
    helped[cell] = solution[cell];
    if (helped != puzzle && has_backdoor(helped, solution, count - 1, cell + 1)) return true;
  }
  return false;
}

/// Returns its size.
int check_backdoor(const Puzzle& puzzle, bool prove_smallest) {
  INFO(to_string(puzzle));
  const std::vector<Candidate> backdoor = *measure(puzzle, {.depth = false}).backdoor;
  Puzzle helped = puzzle;
  for (const auto [cell, digit] : backdoor) helped = helped.with(cell, Cell(digit));
  const int size = static_cast<int>(backdoor.size());
  REQUIRE(helped.given_count() == puzzle.given_count() + size);
  REQUIRE(singles::solves(to_string(helped), 0));
  if (prove_smallest && size > 0)
    REQUIRE_FALSE(has_backdoor(to_string(puzzle), to_string(solve(puzzle).grid), size - 1));
  return size;
}

}  // namespace

TEST_CASE("neighbours are those that brute force finds") {
  const std::vector<Puzzle> puzzles = seeded({.seed = 1, .symmetry = Symmetry::none}, 4);
  for (const Puzzle& puzzle : puzzles) CHECK(check_neighbours(puzzle, {1, 1}) > 0);
  CHECK(check_neighbours(puzzles[0], {2, 1}) > 0);
  CHECK(check_neighbours(without_first(puzzles[1], 1), {0, 2}) > 0);
  CHECK(check_neighbours(without_first(puzzles[2], 1), {0, 1}) > 0);
  // One with a given to spare.
  const int blank = *puzzles[3].first_blank();
  const Puzzle loose = puzzles[3].with(blank, solve(puzzles[3]).grid[blank]);
  CHECK(check_neighbours(loose, {1, 0}) > 0);
  check_neighbours(loose, {1, 1});
  check_neighbours(loose, {2, 0});
}

TEST_CASE("so are those of larger moves", "[.large]") {
  const Puzzle puzzle = seeded({.seed = 1, .symmetry = Symmetry::none, .max_clues = 21}, 1)[0];
  CHECK(check_neighbours(puzzle, {1, 2}) > 0);
  CHECK(check_neighbours(without_first(puzzle, 1), {0, 3}) > 0);
  check_neighbours(puzzle, {3, 1});
}

TEST_CASE("neighbours come in one order on every thread count and kernel", "[threads]") {
  const Puzzle puzzle = seeded({.seed = 2, .symmetry = Symmetry::none, .min_clues = 25}, 1)[0];
  const std::vector<Puzzle> all = neighbours_of(puzzle, {2, 1}, {.threads = 1});
  CHECK(neighbours_of(puzzle, {2, 1}, {.threads = 3, .kernel = Kernel::available().back()}) == all);
}

TEST_CASE("a search for neighbours ends when it is told to, or its time is up") {
  const Puzzle puzzle = samples::puzzle(kDepthTwo);
  int calls = 0;
  CHECK(neighbours(puzzle, {1, 2}, [&](auto /*found*/) { return ++calls == 0; }));
  CHECK(calls == 1);
  const auto all = [](auto /*found*/) { return true; };
  const auto cut = neighbours(puzzle, {5, 5}, all, {.time_limit = std::chrono::milliseconds(10)});
  REQUIRE_FALSE(cut);
  CHECK(cut.error().code == Code::limit);
  CHECK(neighbours(puzzle, {-1, 1}, all).error().code == Code::usage);
  CHECK(neighbours(samples::puzzle("11" + std::string(79, '.')), {}, all).error().code == Code::broken_rule);
  CHECK(*neighbours(Puzzle(), {0, 16}, all) == 0);
  CHECK(*neighbours(puzzle, {80, 80}, all) == 0);
}

TEST_CASE("a set of classes knows every disguise, and nothing else") {
  samples::Maker maker(3);
  collect::ClassSet classes;
  std::set<Puzzle> forms;
  // Full and nearly full grids all have one fingerprint.
  for (const int givens : {2, 24, 80, 81}) {
    for (int i = 0; i < 8; ++i) {
      const std::string line = maker.with_givens(givens);
      const Puzzle puzzle = samples::puzzle(line), disguised = samples::puzzle(maker.scrambled(line));
      const bool is_new = forms.insert(canonical(puzzle)).second;
      REQUIRE(classes.contains(disguised) != is_new);
      REQUIRE(classes.insert(puzzle) == is_new);
      REQUIRE(classes.contains(disguised));
      REQUIRE_FALSE(classes.insert(disguised));
    }
  }
  CHECK(classes.size() == forms.size());
}

TEST_CASE("depths and backdoors agree with plain singles") {
  std::vector<Puzzle> puzzles = seeded({.seed = 4, .symmetry = Symmetry::none}, 24);
  std::ranges::copy(seeded({.seed = 4, .min_rating = 8.8}, 4), std::back_inserter(puzzles));
  puzzles.push_back(samples::puzzle(kDepthTwo));
  puzzles.push_back(samples::puzzle(samples::kTest1Solution));
  std::set<int> depths, sizes;
  for (const Puzzle& puzzle : puzzles) {
    const int depth = *measure(puzzle, {.backdoor = false}).depth;
    INFO(to_string(puzzle));
    REQUIRE(singles::solves(to_string(puzzle), depth));
    REQUIRE((depth == 0 || !singles::solves(to_string(puzzle), depth - 1)));
    depths.insert(depth);
    sizes.insert(check_backdoor(puzzle, true));
  }
  CHECK(depths == std::set{0, 1, 2});
  CHECK(sizes == std::set{0, 1, 2});
}

TEST_CASE("pencil marks are measured as they stand") {
  const Puzzle puzzle = samples::puzzle(kDepthTwo), solution = solve(puzzle).grid;
  Candidates marked = marks(puzzle);
  const Measured whole = measure(marked);
  CHECK(whole.depth == 2);
  CHECK(whole.backdoor == measure(puzzle).backdoor);
  for (const Candidate& open : *whole.backdoor)
    marked = marked.with(open.cell, DigitSet::of(solution[open.cell].digit()));
  CHECK(measure(marked).depth == 0);
}

TEST_CASE("only a puzzle with one solution has measures, and only in time") {
  const Measured several = measure(samples::puzzle(samples::kTest1));
  CHECK((several.status == Status::multiple && !several.depth && !several.backdoor));
  const Measured late = measure(samples::puzzle(kDepthTwo), {}, {.time_limit = std::chrono::nanoseconds(1)});
  CHECK((late.status == Status::timeout && !late.depth && !late.backdoor));
}

TEST_CASE("depths are Berthier's, and every backdoor of his puzzles opens", "[corpus]") {
  int checked = 0;
  for (const std::string& line : files::lines(files::corpus("rated/te-depth.tsv"))) {
    const Puzzle puzzle = samples::puzzle(line.substr(0, kCellCount));
    INFO(line);
    REQUIRE(measure(puzzle, {.backdoor = false}).depth == std::stoi(line.substr(kCellCount)));
    check_backdoor(puzzle, true);
    ++checked;
  }
  CHECK(checked == 342);
}
