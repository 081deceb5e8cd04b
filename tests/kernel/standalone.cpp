// Every runnable kernel against the oracle. It needs neither Catch2 nor oneTBB, so that it can be
// cross-compiled and run under an emulator.

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "kernel/dispatch.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using namespace pencilmark::kernel;

constexpr std::uint64_t kLimit = 200;

std::string text_of(const std::uint8_t* digits) {
  std::string text(digits, digits + kCells);
  for (char& c : text) c = static_cast<char>(c + '0');
  return text;
}

class Checker {
 public:
  Checker() : grids_(samples::Maker(7).mixture(300)) {
    for (const std::string& grid : grids_) {
      expected_.push_back(oracle::solutions(grid, kLimit));
      for (const char c : grid) digits_.push_back(c == '.' ? 0 : c - '0');
    }
  }

  /// Together, lanes take new starts and then steal; alone, they only steal.
  void check(const Backend& backend) {
    const auto counted = run(backend, 0, grids_.size(), kLimit, Branching::placements, nullptr);
    const auto smallest = run(backend, 0, grids_.size(), 1, Branching::row_major, nullptr);
    for (std::size_t i = 0; i < grids_.size(); ++i) {
      const std::vector<std::string>& all = expected_[i];
      expect(counted[i].count == all.size(), backend, "count", i);
      expect(all.empty() || oracle::solves(text_of(counted[i].solution), grids_[i]), backend, "solution", i);
      expect(all.empty() ? smallest[i].count == 0 : text_of(smallest[i].solution) == all[0], backend,
             "smallest", i);
      if (all.size() < kLimit) expect(every_solution(backend, i) == all, backend, "every solution", i);
    }
  }

  int passed = 0;
  int failed = 0;

 private:
  std::vector<Answer> run(const Backend& backend, std::size_t first, std::size_t size, std::uint64_t limit,
                          Branching branching, std::uint8_t* collected) {
    std::vector<Answer> answers(size);
    backend.run({&digits_[first * kCells], nullptr, size, answers.data(), limit, UINT32_MAX, branching,
                 nullptr, collected},
                *stacks_);
    return answers;
  }

  std::vector<std::string> every_solution(const Backend& backend, std::size_t index) {
    std::vector<std::uint8_t> collected(kLimit * kCells);
    std::vector<std::string> found(
        run(backend, index, 1, kLimit, Branching::placements, collected.data())[0].count);
    for (std::size_t i = 0; i < found.size(); ++i) found[i] = text_of(&collected[i * kCells]);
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
  std::unique_ptr<Stacks> stacks_ = std::make_unique<Stacks>();
};

}  // namespace

int main() {
  Checker checker;
  for (const Backend& backend : backends()) {
    std::printf("kernel %s\n", std::string(backend.name).c_str());
    checker.check(backend);
  }
  std::printf("%d passed, %d failed\n", checker.passed, checker.failed);
  return checker.failed == 0 ? 0 : 1;
}
