// The C interface against the oracle. The Python tests compare it with the program, and the packaging tests
// compile it as C.

#include <algorithm>
#include <thread>

#include "pencilmark/pencilmark.h"
#include "support/catch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes cells_of(const std::vector<std::string>& grids) {
  Bytes cells;
  for (const std::string& grid : grids) {
    for (const char letter : grid) cells.push_back(letter == '.' ? 0 : letter - '0');
  }
  return cells;
}

}  // namespace

TEST_CASE("arrays are solved in place, and counted") {
  const std::vector<std::string> grids = samples::Maker(21).mixture(40);
  std::vector<std::string> smallest;
  std::vector<std::uint64_t> expected;
  for (const std::string& grid : grids) {
    const std::vector<std::string> found = oracle::solutions(grid, 9);
    smallest.push_back(found.empty() ? std::string(81, '.') : found[0]);
    expected.push_back(found.size());
  }
  Bytes cells = cells_of(grids);
  Bytes statuses(grids.size());
  std::vector<std::uint64_t> counts(grids.size());
  CHECK(pencilmark_count(cells.data(), grids.size(), 9, counts.data(), statuses.data(), nullptr) ==
        PENCILMARK_OK);
  CHECK(counts == expected);
  CHECK(pencilmark_solve(cells.data(), grids.size(), cells.data(), statuses.data(), nullptr) ==
        PENCILMARK_OK);
  CHECK(cells == cells_of(smallest));
  CHECK(std::ranges::count(statuses, PENCILMARK_UNIQUE) == std::ranges::count(expected, 1U));
}

TEST_CASE("a bad argument is refused with its cause, and nothing is written") {
  Bytes cells = cells_of({samples::kTest1, samples::kTest1});
  cells[81 + 10] = 12;
  const Bytes before = cells;
  Bytes statuses(2);
  CHECK(pencilmark_solve(cells.data(), 2, cells.data(), statuses.data(), nullptr) == PENCILMARK_REFUSED);
  CHECK(std::string(pencilmark_error()) == "puzzle 1, r2c2: expected 0 to 9, found 12");
  CHECK(cells == before);
  CHECK(pencilmark_solve(cells.data(), 1, nullptr, statuses.data(), nullptr) == PENCILMARK_REFUSED);
  char* answer = nullptr;
  CHECK(pencilmark_call("slove", "{}", 0, &answer, nullptr) == PENCILMARK_REFUSED);
  CHECK(pencilmark_call("solve", "{", 0, &answer, nullptr) == PENCILMARK_REFUSED);
  CHECK(answer == nullptr);
  CHECK(pencilmark_level_name(5) == nullptr);
}

TEST_CASE("another thread can stop an endless call") {
  pencilmark_stop* stop = pencilmark_stop_new();
  const pencilmark_options options{0, 0, 0, stop};
  const Bytes blank(81);
  std::uint64_t count = 0;
  std::uint8_t status = 0;
  std::thread stopper(pencilmark_stop_request, stop);
  CHECK(pencilmark_count(blank.data(), 1, 0, &count, &status, &options) == PENCILMARK_STOPPED);
  CHECK(status == PENCILMARK_TIMEOUT);
  stopper.join();
  pencilmark_stop_free(stop);
}
