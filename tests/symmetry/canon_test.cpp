#include "pencilmark/canon.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/samples.hpp"
#include "symmetry/brute_force.hpp"

namespace {

std::string form_of(const std::string& grid) {
  return to_string(pencilmark::canonical(samples::puzzle(grid)));
}

/// Random cells with random digits from the first `digits`, so that many repeat.
std::string scribble(samples::Maker& maker, int cells, int digits) {
  std::string grid(81, '.');
  for (int i = 0; i < cells; ++i) grid[maker.below(81)] = static_cast<char>('1' + maker.below(digits));
  return grid;
}

}  // namespace

TEST_CASE("the form is the least of the whole group") {
  samples::Maker maker(1);
  std::vector<std::string> grids = {std::string(81, '.'),    maker.full_grid(), samples::kTest1,
                                    samples::kTest1Solution, maker.unique(17),  scribble(maker, 12, 2),
                                    scribble(maker, 200, 3)};
  for (const int givens : {3, 9, 17, 50, 80}) grids.push_back(maker.with_givens(givens));
  for (const std::string& grid : grids) {
    INFO(grid);
    CHECK(form_of(grid) == oracle::smallest_equivalent(grid));
  }
}

TEST_CASE("a full grid's form is the least, whatever its disguise") {
  samples::Maker maker(3);
  for (int i = 0; i < 100; ++i) {
    const std::string grid = maker.full_grid();
    INFO(grid);
    REQUIRE(form_of(maker.scrambled(grid)) == form_of(grid));
    if (i < 3) CHECK(form_of(grid) == oracle::smallest_equivalent(grid));
  }
}

TEST_CASE("one given goes last, as a 1") {
  CHECK(form_of("7" + std::string(80, '.')) == std::string(80, '.') + "1");
}

TEST_CASE("scrambling leaves the form unchanged, and a form is its own") {
  samples::Maker maker(2);
  for (int i = 0; i < 324; ++i) {
    const std::string grid = i % 4 == 3 ? scribble(maker, i / 4, 1 + i % 9) : maker.with_givens(1 + i / 4);
    const std::string form = form_of(grid);
    INFO(grid);
    REQUIRE(form_of(maker.scrambled(grid)) == form);
    REQUIRE(form_of(form) == form);
  }
}

TEST_CASE("the 17-clue puzzles are all distinct", "[corpus]") {
  std::set<std::string> forms;
  for (const std::string& line : files::lines(files::corpus("speed/17-clue.txt")))
    forms.insert(form_of(line));
  CHECK(forms.size() == 49158);
}
