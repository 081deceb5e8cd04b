// Published puzzles of every kind: each is finished, most with no trial, and every step passes the checker.
// It prints its figures, and takes a sample unless PENCILMARK_FULL is set.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "logic/checker/general.hpp"
#include "logic/general/grade.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace general_corpus_test {

using namespace pencilmark::variants;
using pencilmark::Step;

/// A row's notes say what its line cannot.
Puzzle puzzle_in(const std::string& set, const std::string& row) {
  Reading reading = {.ignore_unknown_rules = true};
  if (set == "diagonal") reading.rules = *variant_named("diagonal");
  if (const std::size_t at = row.find("\tbox="); at != std::string::npos)
    reading.box = Box{row[at + 5] - '0', row[at + 7] - '0'};
  if (const std::size_t at = row.find("\tlayout="); at != std::string::npos)
    reading.layout = *layout_named(row.substr(at + 8, row.find(';', at) - at - 8));
  return read(row.substr(0, row.find('\t')), reading)->puzzle;
}

/// `excused` puzzles of the set do not count against its share.
void measure(const std::string& set, double least_without_trial, std::size_t sample_every,
             std::size_t excused = 0) {
  const bool full = std::getenv("PENCILMARK_FULL") != nullptr;
  const std::vector<std::string> rows = files::lines(files::corpus("variants/" + set + ".tsv"));
  std::vector<double> times;
  std::size_t plain = 0, hard = 0, skipped = 0, steps = 0, long_steps = 0;
  for (std::size_t i = 0; i < rows.size(); i += full ? 1 : sample_every) {
    INFO(set << ", puzzle " << i + 1);
    const Puzzle puzzle = puzzle_in(set, rows[i]);
    // Trials can take seconds, so a sample explains one in eight of the puzzles that need them.
    if (!full &&
        !pencilmark::logic::Grader(puzzle.rules())
             .grade(puzzle.givens(), {pencilmark::logic::kHardestWithoutTrial})
             .unsolved.empty() &&
        hard++ % 8 != 0) {
      ++skipped;
      continue;
    }
    const std::clock_t start = std::clock();
    const pencilmark::Explanation explanation = explain(puzzle, {.threads = 1});
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    REQUIRE(explanation.status == pencilmark::Status::unique);
    if (!puzzle.rules().classic()) CHECK(checker::faults(puzzle, explanation.steps) == checker::kNoFault);
    bool assumes = false;
    for (const Step& step : explanation.steps) {
      const bool is_trial = step.text.find('\n') != std::string::npos;
      assumes = assumes || is_trial;
      steps += static_cast<int>(!is_trial);
      long_steps += static_cast<int>(!is_trial && step.text.size() >= 400);
    }
    plain += static_cast<int>(!assumes);
  }
  std::ranges::sort(times);
  std::printf(
      "%s: %zu puzzles, %zu with no trial; %zu steps, %zu of 400 characters or more; median %.2f ms, slowest "
      "%.0f ms\n",
      set.c_str(), times.size() + skipped, plain, steps, long_steps, times[times.size() / 2], times.back());
  // A sample may have one more than its share.
  CHECK(static_cast<double>(plain + (full ? 0 : 1)) >=
        least_without_trial * static_cast<double>(times.size() + skipped - excused));
  CHECK(100 * long_steps <= steps);
}

TEST_CASE("daily variants are explained", "[corpus][general]") { measure("daily", 0.97, 3); }
TEST_CASE("experts' variants are explained", "[corpus][general]") { measure("fpuzzles", 0.65, 1); }

TEST_CASE("killers are explained", "[corpus][general]") {
  measure("killer-graded", 0.99, 25);
  measure("killer-ordinary", 0.95, 10);
}

TEST_CASE("other sizes and shapes are explained", "[corpus][general]") {
  for (const char* set : {"jigsaw", "16x16-ordinary", "small", "overlapping"}) measure(set, 0.99, 5);
  // Three were made to be hard for computers, and need trials inside trials.
  measure("diagonal", 0.99, 1, 3);
}

}  // namespace general_corpus_test
