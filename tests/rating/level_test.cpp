#include "pencilmark/level.hpp"

#include <set>

#include "core/givens.hpp"
#include "pencilmark/control.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark;

TEST_CASE("the levels of a batch are those of its ratings") {
  samples::Maker maker(5);
  Batch batch;
  for (const std::string& grid : maker.mixture(12)) batch.add(samples::puzzle(grid));
  batch.add(Error::of(Code::usage, "unreadable"));
  for (int i = 0; i < 40; ++i) {
    const Puzzle puzzle = samples::puzzle(maker.unique(i % 4 == 0 ? 40 : 0));
    batch.add(puzzle);
    // The same puzzle as pencil marks, with its first eliminations made.
    Candidates marks = core::as_candidates(puzzle);
    for (const Step& step : explain_with(Ladder::se, puzzle).steps) {
      for (const Candidate& gone : step.eliminations)
        marks = marks.with(gone.cell, marks[gone.cell] - DigitSet::of(gone.digit));
      if (!step.eliminations.empty()) break;
    }
    batch.add(marks);
  }
  const std::vector<Rating> ratings = rate(batch);
  std::set<Level> seen;
  for (const int threads : {1, 3}) {
    const std::vector<LevelRating> levels = rate_level(batch, {.threads = threads});
    REQUIRE(levels.size() == ratings.size());
    for (std::size_t i = 0; i < levels.size(); ++i) {
      CHECK(levels[i].status == ratings[i].status);
      CHECK(levels[i].level == ratings[i].level);
      seen.insert(levels[i].level);
    }
  }
  CHECK(seen.size() >= 4);
}

TEST_CASE("a stopped call gives no level") {
  Batch batch;
  batch.add(samples::puzzle(samples::Maker(6).unique()));
  const std::stop_source source;
  source.request_stop();
  const Control control = {.stop = source.get_token()};
  CHECK(rate_level(batch, {.control = &control}).at(0).status == Status::timeout);
}

}  // namespace
