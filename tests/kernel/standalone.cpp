// Every runnable kernel against the oracle. It needs neither Catch2 nor oneTBB, so that it can be
// cross-compiled and run under an emulator.

#include <algorithm>
#include <cstdio>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include "kernel/dispatch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark::kernel;

constexpr std::uint64_t kLimit = 200;
/// One more than two vectors of the widest plane kernel.
constexpr std::size_t kStarts = 2 * kMostPlaneLanes + 1;

std::string text_of(const std::uint8_t* digits) {
  std::string text(digits, digits + kCells);
  for (char& c : text) c = static_cast<char>(c + '0');
  return text;
}

/// What a kernel said of each start.
struct Run {
  std::vector<Answer> answers;
  std::vector<std::uint8_t> grids;

  std::string solution(std::size_t index) const { return text_of(&grids[index * kCells]); }
};

class Checker {
 public:
  Checker() : grids_(samples::Maker(7).mixture(kStarts)) {
    for (const std::string& grid : grids_) {
      expected_.push_back(oracle::solutions(grid, kLimit));
      for (const char c : grid) digits_.push_back(c == '.' ? 0 : c - '0');
    }
  }

  /// From digits, and from pencil marks that strike out a digit of one cell, most often a solution's.
  void check_bands(const Backend& backend) {
    samples::Maker maker(9);
    for (std::size_t i = 0; i < kStarts; i += 2) {
      BandJob job{};
      job.digits = &digits_[i * kCells];
      check_band_job(backend, job, i, expected_[i]);
      if (expected_[i].size() == kLimit) continue;
      const int cell = maker.below(kCells);
      const int digit = expected_[i].empty() || i % 8 == 0 ? 1 + maker.below(9) : expected_[i][0][cell] - '0';
      std::uint16_t marks[kCells];
      for (int at = 0; at < kCells; ++at)
        marks[at] = job.digits[at] == 0 ? kAllDigits : 1 << (job.digits[at] - 1);
      marks[cell] &= ~(1 << (digit - 1));
      std::vector<std::string> left = expected_[i];
      std::erase_if(left, [&](const std::string& grid) { return grid[cell] - '0' == digit; });
      job.digits = nullptr;
      job.candidates = marks;
      check_band_job(backend, job, i, left);
    }
  }

  /// Together, lanes take new starts and then steal; alone, they only steal.
  void check_lanes(const Backend& backend) {
    check_counts(backend, run(backend.lanes, {}, 0, kStarts, kLimit), kLimit);
    LaneJob ascending{};
    ascending.branching = Branching::row_major;
    const Run smallest = run(backend.lanes, ascending, 0, kStarts, 1);
    for (std::size_t i = 0; i < kStarts; ++i) {
      const std::vector<std::string>& all = expected_[i];
      expect(all.empty() ? smallest.answers[i].count == 0 : smallest.solution(i) == all[0], backend,
             "smallest", i);
      if (all.size() < kLimit) expect(every_solution(backend, i) == all, backend, "every solution", i);
    }
  }

  /// The sizes leave the last vector of starts nearly empty, nearly full, and full.
  void check_planes(const Backend& backend) {
    for (const std::size_t size : {std::size_t{1}, backend.width - 1, backend.width, kStarts}) {
      for (const std::uint64_t limit : {std::uint64_t{1}, std::uint64_t{2}, kLimit}) {
        check_counts(backend, run_planes(backend, nullptr, size, limit), limit);
      }
    }
    // Most exclusions strike out a digit of the smallest solution, and the others any digit.
    samples::Maker maker(8);
    std::vector<Exclusion> exclusions;
    for (std::size_t i = 0; i < kStarts; ++i) {
      const int cell = maker.below(kCells);
      const int digit = expected_[i].empty() || i % 4 == 0 ? 1 + maker.below(9) : expected_[i][0][cell] - '0';
      exclusions.push_back({static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(digit)});
    }
    const Run narrowed = run_planes(backend, exclusions.data(), kStarts, kLimit);
    for (std::size_t i = 0; i < kStarts; ++i) {
      const auto obeys = [&](const std::string& grid) {
        return grid[exclusions[i].cell] - '0' != exclusions[i].digit;
      };
      const auto left = static_cast<std::uint64_t>(std::ranges::count_if(expected_[i], obeys));
      if (expected_[i].size() < kLimit) expect(narrowed.answers[i].count == left, backend, "exclusion", i);
    }
  }

  int passed = 0;
  int failed = 0;

 private:
  void check_band_job(const Backend& backend, BandJob job, std::size_t index,
                      const std::vector<std::string>& all) {
    std::uint8_t grid[kCells] = {};
    job.solution = grid;
    job.most_branches = UINT32_MAX;
    for (const std::uint64_t limit : {std::uint64_t{1}, std::uint64_t{2}, kLimit}) {
      job.limit = limit;
      const BandResult found = backend.bands(job);
      expect(!found.gave_up && found.count == std::min<std::uint64_t>(all.size(), limit), backend,
             "band count", index);
    }
    const bool is_listed = std::ranges::binary_search(all, text_of(grid));
    expect(all.empty() || (all.size() < kLimit ? is_listed : oracle::solves(text_of(grid), grids_[index])),
           backend, "band solution", index);
    if (all.size() < kLimit)
      expect(count_with_heir(backend, job, index % 5) == all.size(), backend, "hand-over", index);
    job.limit = 1;
    job.branching = Branching::row_major;
    const BandResult smallest = backend.bands(job);
    expect(all.empty() ? smallest.count == 0 : text_of(grid) == all[0], backend, "band smallest", index);
  }

  /// The band kernel's count after a few branches, and the lane kernel's of the nodes that it leaves open.
  std::uint64_t count_with_heir(const Backend& backend, BandJob job, std::uint32_t branches) {
    std::vector<std::uint16_t> open;
    const Heir heir{&open, [](void* self, const CellNode& node) {
                      std::copy_n(node.cells, kCells,
                                  std::back_inserter(*static_cast<std::vector<std::uint16_t>*>(self)));
                    }};
    job.heir = &heir;
    job.most_branches = branches;
    std::uint64_t count = backend.bands(job).count;
    std::vector<Answer> answers(open.size() / kCells);
    LaneJob rest{};
    static_cast<Job&>(rest) = {nullptr, answers.size(), answers.data(), nullptr, 0, kLimit, UINT32_MAX};
    rest.candidates = open.data();
    backend.lanes(rest, *scratch_);
    for (const Answer& answer : answers) count += answer.count;
    return count;
  }

  template <typename Kind>
  Run run(Work (*kernel)(const Kind&, Scratch&), Kind job, std::size_t first, std::size_t size,
          std::uint64_t limit) {
    Run result{std::vector<Answer>(size), std::vector<std::uint8_t>(std::max(size, kLimit) * kCells)};
    static_cast<Job&>(job) = {&digits_[first * kCells],
                              size,
                              result.answers.data(),
                              result.grids.data(),
                              kCells,
                              limit,
                              UINT32_MAX};
    kernel(job, *scratch_);
    return result;
  }

  Run run_planes(const Backend& backend, const Exclusion* exclusions, std::size_t size, std::uint64_t limit) {
    std::uint32_t claimed = 0;
    PlaneJob job{};
    job.exclusions = exclusions;
    job.claimed = &claimed;
    return run(backend.planes, job, 0, size, limit);
  }

  void check_counts(const Backend& backend, const Run& counted, std::uint64_t limit) {
    for (std::size_t i = 0; i < counted.answers.size(); ++i) {
      const std::vector<std::string>& all = expected_[i];
      expect(counted.answers[i].count == std::min<std::uint64_t>(all.size(), limit), backend, "count", i);
      expect(all.empty() || oracle::solves(counted.solution(i), grids_[i]), backend, "solution", i);
    }
  }

  std::vector<std::string> every_solution(const Backend& backend, std::size_t index) {
    LaneJob job{};
    job.every_solution = true;
    const Run collected = run(backend.lanes, job, index, 1, kLimit);
    std::vector<std::string> found(collected.answers[0].count);
    for (std::size_t i = 0; i < found.size(); ++i) found[i] = collected.solution(i);
    std::sort(found.begin(), found.end());
    return found;
  }

  void expect(bool right, const Backend& backend, const char* what, std::size_t index) {
    ++(right ? passed : failed);
    if (!right)
      std::printf("%s: wrong %s for %s\n", std::string(backend.name).c_str(), what, grids_[index].c_str());
  }

  std::vector<std::string> grids_;
  std::vector<std::vector<std::string>> expected_;
  std::vector<std::uint8_t> digits_;
  std::unique_ptr<Scratch> scratch_ = std::make_unique<Scratch>();
};

}  // namespace

int main() {
  Checker checker;
  for (const Backend& backend : backends()) {
    std::printf("kernel %s\n", std::string(backend.name).c_str());
    checker.check_bands(backend);
    checker.check_lanes(backend);
    checker.check_planes(backend);
  }
  std::printf("%d passed, %d failed\n", checker.passed, checker.failed);
  return checker.failed == 0 ? 0 : 1;
}
