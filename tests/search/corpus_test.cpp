#include "pencilmark/pencilmark.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;

namespace {

std::vector<Puzzle> puzzles_in(const std::vector<std::string>& lines) {
  std::vector<Puzzle> puzzles(lines.size());
  std::transform(lines.begin(), lines.end(), puzzles.begin(), samples::puzzle);
  return puzzles;
}

}  // namespace

TEST_CASE("every public puzzle is solved, by every kernel", "[corpus]") {
  const std::string set =
      GENERATE("easy", "17-clue", "random", "top1465", "hardest", "hardest-375", "multiple");
  const std::vector<std::string> lines = files::lines(files::corpus("speed/" + set + ".txt"));
  const std::vector<Solution> solutions = solve(puzzles_in(lines));
  const Status expected = set == "multiple" ? Status::multiple : Status::unique;
  std::size_t right = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string found = to_string(solutions[i].grid);
    const bool smallest = set != "multiple" || i % 50 != 0 || oracle::solutions(lines[i], 1).at(0) == found;
    right += solutions[i].status == expected && oracle::solves(found, lines[i]) && smallest ? 1 : 0;
  }
  CAPTURE(set);
  CHECK(right == lines.size());
  const auto same = [](const Solution& a, const Solution& b) {
    return a.status == b.status && a.grid == b.grid;
  };
  for (const Kernel kernel : Kernel::available()) {
    CAPTURE(kernel.name());
    CHECK(std::ranges::equal(solve(puzzles_in(lines), {.kernel = kernel}), solutions, same));
  }
}

TEST_CASE("the known counts are right", "[corpus]") {
  const std::vector<std::string> lines = files::lines(files::corpus("speed/known-counts.txt"));
  const std::vector<Puzzle> puzzles = puzzles_in(lines);
  const Options options{.kernel = GENERATE(from_range(Kernel::available()))};
  const std::vector<Count> counts = count(puzzles, 0, options);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    CAPTURE(lines[i]);
    CHECK(counts[i].solutions == std::stoull(lines[i].substr(82)));
    CHECK(count(puzzles[i], 0, options).solutions == counts[i].solutions);
  }
}
