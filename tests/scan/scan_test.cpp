#include <cmath>
#include <map>

#include "scan/decide.hpp"
#include "scan/recognise.hpp"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

using namespace pencilmark;
using namespace pencilmark::scanning;

namespace {

int digit_of(char cell) { return cell >= '1' && cell <= '9' ? cell - '0' : 0; }

/// Cells that leave no doubt.
std::vector<Sight> clear_view_of(const std::string& grid) {
  std::vector<Sight> cells(kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell) cells[cell].holds[digit_of(grid[cell])] = 1;
  return cells;
}

/// A minimal puzzle, so that every given is needed.
const std::string& minimal() {
  static const std::string kPuzzle = to_string(samples::puzzle(samples::Maker(5).unique(17)));
  return kPuzzle;
}

std::string with(std::string grid, int cell, int digit) {
  grid[cell] = digit == 0 ? '.' : static_cast<char>('0' + digit);
  return grid;
}

}  // namespace

TEST_CASE("a misread given is repaired only if the picture nearly shows the right one") {
  const int cell = static_cast<int>(minimal().find_first_not_of('.'));
  int wrong = 1;
  while (oracle::consistent(with(minimal(), cell, wrong))) ++wrong;
  std::vector<Sight> cells = clear_view_of(with(minimal(), cell, wrong));

  const Scan refused = decide(cells);
  REQUIRE(refused.error);
  CHECK(refused.error->code == Code::ambiguous);
  CHECK(refused.reading == samples::puzzle(with(minimal(), cell, wrong)));
  CHECK(std::ranges::count(refused.doubtful, cell) == 1);

  cells[cell].holds[digit_of(minimal()[cell])] = 0.05F;
  const Scan repaired = decide(cells);
  CHECK(!repaired.error);
  CHECK(repaired.reading == samples::puzzle(minimal()));
  CHECK(repaired.doubtful == std::vector{cell});
}

TEST_CASE("a missing given is not made up from a smudge") {
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (minimal()[cell] == '.') continue;
    std::vector<Sight> cells = clear_view_of(with(minimal(), cell, 0));
    cells[cell].holds[digit_of(minimal()[cell]) % 9 + 1] = 0.05F;
    CHECK(decide(cells).error);
  }
}

TEST_CASE("a given that may as well be a blank is not relied on") {
  std::vector<Sight> cells = clear_view_of(minimal());
  cells[minimal().find_first_not_of('.')].holds[0] = 0.5F;
  CHECK(decide(cells).error);
}

TEST_CASE("a reading is taken only if every reading with another solution is far less likely") {
  samples::Maker maker(1);
  int taken = 0, refused = 0;
  for (int round = 0; round < 40; ++round) {
    const std::string truth = to_string(samples::puzzle(maker.unique(32)));
    std::vector<Sight> cells = clear_view_of(truth);
    std::map<std::string, float> readings{{truth, 0}};
    for (int i = 0; i < 5; ++i) {
      const int cell = 16 * i + maker.below(16), digit = (digit_of(truth[cell]) + 1 + maker.below(9)) % 10;
      const float cost = maker.below(60) / 10.F - 2;
      cells[cell].holds[digit] = std::exp(-cost);
      for (const auto& [grid, so_far] : std::map(readings)) readings[with(grid, cell, digit)] = so_far + cost;
    }
    const Scan scan = decide(cells);
    ++(scan.error ? refused : taken);
    if (scan.error) continue;
    const std::vector<std::string> solutions = oracle::solutions(to_string(*scan.reading), 2);
    REQUIRE(solutions.size() == 1);
    for (const auto& [grid, cost] : readings) {
      if (cost > readings.at(to_string(*scan.reading)) + 5 || oracle::solves(solutions[0], grid)) continue;
      CHECK((!oracle::consistent(grid) || oracle::solutions(grid, 2).size() != 1));
    }
  }
  CHECK(taken >= 20);
  CHECK(refused >= 1);
}

TEST_CASE("cells that may hold anything end in a refusal") {
  CHECK(decide(std::vector(kCellCount, Sight{.other = 1})).error);
}

TEST_CASE("pixels of any shape with no puzzle are refused") {
  samples::Maker maker(2);
  for (const auto& [width, height] : std::vector<std::pair<int, int>>{
           {0, 0}, {1, 1}, {1, 50'000}, {50'000, 1}, {2, 2}, {60, 60}, {61, 900}, {900, 63}, {255, 257}}) {
    for (int channels = 1; channels <= 4; ++channels) {
      // Noise, and ever larger blocks of it, which look like cells.
      const int block = 1 + (channels - 1) * (4 + maker.below(6));
      std::vector<std::uint8_t> bytes(static_cast<std::size_t>(width) * height * channels);
      for (std::size_t i = 0; i < bytes.size(); ++i) {
        const std::size_t x = i / channels % width / block, y = i / channels / width / block;
        bytes[i] = ((x * 73856093 ^ y * 19349663) * 83492791) >> 13;
      }
      const Scan scan = recognise(grey_of({bytes.data(), width, height, channels}));
      CHECK((scan.error && !scan.reading));
    }
  }
}
