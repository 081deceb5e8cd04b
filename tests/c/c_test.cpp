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
  CHECK(std::string(pencilmark_error_code()) == "malformed");
  CHECK(pencilmark_solve(nullptr, 1, cells.data(), statuses.data(), nullptr) == PENCILMARK_REFUSED);
  CHECK(std::string(pencilmark_error_code()) == "usage");
  char* answer = nullptr;
  CHECK(pencilmark_call("slove", "{}", 0, &answer, nullptr) == PENCILMARK_REFUSED);
  CHECK(pencilmark_call("solve", "{", 0, &answer, nullptr) == PENCILMARK_REFUSED);
  CHECK(answer == nullptr);
  CHECK(pencilmark_level_name(5) == nullptr);
}

TEST_CASE("another thread can stop an endless call") {
  pencilmark_stop* stop = pencilmark_stop_new();
  const pencilmark_options options{0, 0, 0, stop, {}};
  const Bytes blank(81);
  std::uint64_t count = 0;
  std::uint8_t status = 0;
  std::thread stopper(pencilmark_stop_request, stop);
  CHECK(pencilmark_count(blank.data(), 1, 0, &count, &status, &options) == PENCILMARK_STOPPED);
  CHECK(status == PENCILMARK_TIMEOUT);
  stopper.join();
  pencilmark_stop_free(stop);
}

TEST_CASE("one puzzle a call gives what an array gives") {
  const std::vector<std::string> grids = samples::Maker(22).mixture(40);
  const Bytes cells = cells_of(grids);
  Bytes solutions(cells.size()), statuses(grids.size());
  REQUIRE(pencilmark_solve(cells.data(), grids.size(), solutions.data(), statuses.data(), nullptr) ==
          PENCILMARK_OK);
  Bytes singly = cells, single_statuses(grids.size()), bare_statuses(grids.size());
  for (std::size_t i = 0; i < grids.size(); ++i) {
    pencilmark_solve(&singly[i * 81], 1, nullptr, &bare_statuses[i], nullptr);
    pencilmark_solve(&singly[i * 81], 1, &singly[i * 81], &single_statuses[i], nullptr);
  }
  CHECK(singly == solutions);
  CHECK(single_statuses == statuses);
  CHECK(bare_statuses == statuses);
}

TEST_CASE("any output may be NULL") {
  const Bytes cells = cells_of({samples::kTest1, samples::kTest1});
  std::array<std::uint64_t, 2> counts{};
  CHECK(pencilmark_count(cells.data(), 2, 0, counts.data(), nullptr, nullptr) == PENCILMARK_OK);
  CHECK(counts[1] == 4);
  Bytes puzzle(81), solution(81);
  std::uint8_t status = PENCILMARK_TIMEOUT;
  CHECK(pencilmark_generate(nullptr, 0, 1, puzzle.data(), nullptr, nullptr, nullptr) == PENCILMARK_OK);
  CHECK(pencilmark_generate(nullptr, 0, 1, nullptr, solution.data(), nullptr, nullptr) == PENCILMARK_OK);
  CHECK(pencilmark_rate(puzzle.data(), 1, nullptr, &status, nullptr) == PENCILMARK_OK);
  CHECK(status == PENCILMARK_UNIQUE);
  CHECK(pencilmark_solve(puzzle.data(), 1, puzzle.data(), nullptr, nullptr) == PENCILMARK_OK);
  CHECK(puzzle == solution);
  std::size_t size = 0;
  CHECK(pencilmark_read(std::string(samples::kTest1).c_str(), 81, nullptr, &size) == PENCILMARK_OK);
  CHECK(size == 1);
  CHECK(pencilmark_call("generate", "{}", 0, nullptr, nullptr) == PENCILMARK_OK);
}

TEST_CASE("a struct of a later release is refused, rather than half obeyed") {
  pencilmark_options options{};
  pencilmark_request request{};
  options.reserved[7] = request.reserved[15] = 1;
  CHECK(pencilmark_generate(nullptr, 0, 1, nullptr, nullptr, nullptr, &options) == PENCILMARK_REFUSED);
  CHECK(pencilmark_generate(&request, 0, 1, nullptr, nullptr, nullptr, nullptr) == PENCILMARK_REFUSED);
  // Programs that were built with this release have these sizes in them.
  if constexpr (sizeof(void*) == 8) {
    CHECK(sizeof(options) == 96);
    CHECK(sizeof(request) == 192);
    CHECK(sizeof(pencilmark_rating) == 48);
  }
}

TEST_CASE("advice names only what the call has") {
  std::string link = R"({"size":9,"ruleset":"Lines are palindromes.","grid":[)";
  for (int row = 0; row < 9; ++row) link += "[{},{},{},{},{},{},{},{},{}],";
  link.back() = ']';
  link += '}';
  CHECK(pencilmark_read_lines(link.data(), link.size(), nullptr, nullptr) == PENCILMARK_REFUSED);
  CHECK(std::string(pencilmark_error_code()) == "unsupported-rule");
  const std::string cause = pencilmark_error_cause();
  CHECK(std::string(pencilmark_error()).starts_with(cause + "; ignore_rules "));
  CHECK(pencilmark_read(link.data(), link.size(), nullptr, nullptr) == PENCILMARK_REFUSED);
  CHECK(pencilmark_error() == cause);
  char* lines = nullptr;
  REQUIRE(pencilmark_read_lines(link.data(), link.size(), R"({"ignore_rules":true})", &lines) ==
          PENCILMARK_OK);
  CHECK(lines == std::string(81, '.') + '\n');
  pencilmark_free(lines);
}
