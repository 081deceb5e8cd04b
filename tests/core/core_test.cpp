#include <algorithm>
#include <vector>

#include "core/deadline.hpp"
#include "core/givens.hpp"
#include "core/units.hpp"
#include "pencilmark/variants_batch.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

TEST_CASE("a cell is a blank or a digit") {
  CHECK(Cell().blank());
  CHECK(Cell(9).digit() == 9);
  CHECK(Cell() < Cell(1));
  CHECK_THROWS_AS(Cell(10), std::out_of_range);
  CHECK_THROWS_AS(Cell(-1), std::out_of_range);
}

TEST_CASE("a digit set holds only digits and iterates upward") {
  const DigitSet set = DigitSet::of(9) | DigitSet::of(2) | DigitSet::of(0) | DigitSet::of(10);
  CHECK(std::vector<Digit>(set.begin(), set.end()) == std::vector<Digit>{2, 9});
  CHECK((DigitSet::all() - set).size() == 7);
  CHECK(DigitSet::from_bits(0xffff) == DigitSet::all());
}

TEST_CASE("a puzzle answers its queries and is copied, never changed") {
  const Puzzle puzzle = samples::puzzle(samples::kTest1);
  CHECK(puzzle.first_blank() == 1);
  CHECK(puzzle.with(1, Cell(2)).first_blank() == 3);
  CHECK(to_string(puzzle) == samples::kTest1);
  CHECK(puzzle.given_count() == 41);
  CHECK_FALSE(samples::puzzle(samples::kTest1Solution).first_blank());
  CHECK(core::singles_of(core::as_candidates(puzzle)) == puzzle);
}

TEST_CASE("allows and clashes agree with the oracle") {
  samples::Maker maker(1);
  const std::string grid = maker.with_givens(30);
  const Puzzle puzzle = samples::puzzle(grid);
  for (int cell = 0; cell < kCellCount; ++cell) {
    for (Digit digit = 1; digit <= 9; ++digit) {
      std::string changed = grid;
      changed[cell] = static_cast<char>('0' + digit);
      CHECK(puzzle.allows(cell, digit) == (grid[cell] == '.' && oracle::consistent(changed)));
      CHECK(core::has_clash(samples::puzzle(changed)) != oracle::consistent(changed));
    }
  }
}

TEST_CASE("a clash is named once, by its first unit") {
  const auto clashes_of = [](const Puzzle& puzzle) {
    return variants::error_of({&puzzle}, Status::invalid).message;
  };
  const Puzzle five = Puzzle().with(0, Cell(5));
  CHECK(clashes_of(five.with(1, Cell(5))) == "5 is given twice in row 1: r1c1 and r1c2");
  CHECK(clashes_of(five.with(72, Cell(5))) == "5 is given twice in column 1: r1c1 and r9c1");
  CHECK(clashes_of(five.with(10, Cell(5))) == "5 is given twice in box 1: r1c1 and r2c2");
}

TEST_CASE("a deadline passes only when its limit does") {
  CHECK(core::Deadline(std::chrono::seconds(0)).passed());
  CHECK_FALSE(core::Deadline().passed());
  CHECK_FALSE(core::Deadline(std::chrono::duration<double>(1e300)).passed());
}
