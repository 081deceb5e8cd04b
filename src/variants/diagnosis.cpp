// Why a puzzle does not have exactly one solution, found by solving puzzles that differ from it a little.

#include <algorithm>
#include <atomic>
#include <bit>
#include <set>

#include "pencilmark/variants_answers.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::variants {
namespace {

/// On a larger grid, a search for each rule or for each digit of each given takes too long to be a help.
constexpr int kLargestFullyDiagnosed = 9;

/// A time limit for one call as a Control, which many calls can share.
Control shared_limit(const Options& options) {
  using Clock = std::chrono::steady_clock;
  Control control = options.control != nullptr ? *options.control : Control();
  if (!options.time_limit) return control;
  constexpr std::chrono::duration<double> kLongest = std::chrono::hours(24 * 365 * 50);
  const auto until =
      Clock::now() + std::chrono::duration_cast<Clock::duration>(std::min(kLongest, *options.time_limit));
  control.until = std::min(until, control.until.value_or(until));
  return control;
}

class Examination {
 public:
  Examination(const Puzzle& puzzle, const Options& options)
      : puzzle_(puzzle),
        size_(puzzle.rules().size()),
        control_(shared_limit(options)),
        options_{.kernel = options.kernel, .stats = options.stats, .control = &control_} {}

  Diagnosis run() {
    Diagnosis found;
    found.status = status_of(puzzle_, 2);
    if (found.status == Status::unique) {
      found.text = "unique: it has exactly one solution";
    } else if (found.status == Status::multiple) {
      with_several(found);
    } else if (!late_) {
      without_solution(found);
    }
    return late_ ? Diagnosis{{Status::timeout, "timeout: the time limit ran out"}} : found;
  }

 private:
  Status status_of(const Puzzle& puzzle, std::uint64_t limit) {
    const Status status = late_ ? Status::timeout : count(puzzle, limit, options_).status;
    if (status == Status::timeout) late_ = true;
    return status;
  }

  bool solvable(const Puzzle& puzzle) { return status_of(puzzle, 1) <= Status::multiple; }

  Puzzle with(int cell, int digit) const {
    Grid givens = puzzle_.givens();
    givens[cell] = digit;
    return *Puzzle::make(puzzle_.rules(), std::move(givens));
  }

  Puzzle without_rule(std::size_t index) const {
    std::vector<Rule> list = puzzle_.rules().list();
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(index));
    return *Puzzle::make(*Rules::make(size_, puzzle_.rules().regions(), std::move(list)), puzzle_.givens());
  }

  /// The items that pass, in order. They are tried in parallel.
  template <typename Item, typename Test>
  static std::vector<Item> those(const std::vector<Item>& items, Test passes) {
    std::vector<char> passed(items.size());
    runtime::parallel_for(items.size(), [&](std::size_t i) { passed[i] = passes(items[i]); });
    std::vector<Item> kept;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (passed[i] != 0) kept.push_back(items[i]);
    }
    return kept;
  }

  std::vector<int> given_cells() const {
    std::vector<int> cells;
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (puzzle_.givens()[cell] != 0) cells.push_back(cell);
    }
    return cells;
  }

  std::vector<Repair> repairs_among(const std::vector<int>& cells) {
    std::vector<Repair> changes;
    for (const int cell : cells) {
      const std::uint32_t allowed = late_ ? 0 : marks(with(cell, 0))[cell];
      for (int digit = 1; digit <= size_; ++digit) {
        if (digit != puzzle_.givens()[cell] && (allowed >> (digit - 1) & 1) != 0)
          changes.push_back({cell, digit});
      }
    }
    return those(changes, [&](Repair change) {
      return status_of(with(change.cell, change.digit), 2) == Status::unique;
    });
  }

  std::string named(const std::vector<int>& cells) const {
    std::string names;
    for (const int cell : cells) names.append(names.empty() ? "" : " ").append(cell_name(cell, size_));
    return names;
  }

  void with_several(Diagnosis& found) {
    const TrueCandidates possible = true_candidates(puzzle_, options_);
    late_ = possible.status == Status::timeout;
    for (int cell = 0; cell < std::ssize(possible.marks); ++cell) {
      if (std::popcount(possible.marks[cell]) > 1) found.ambiguous.push_back(cell);
    }
    found.text = "multiple: a given may be missing; the solutions differ in " +
                 std::to_string(found.ambiguous.size()) + " cells: " + named(found.ambiguous);
    if (size_ <= kLargestFullyDiagnosed) found.repairs = repairs_among(given_cells());
  }

  void without_solution(Diagnosis& found) {
    const std::vector<Breach> breaches = check(puzzle_);
    std::set<int> conflicts;
    for (const Breach& breach : breaches) conflicts.insert(breach.cells.begin(), breach.cells.end());
    found.conflicts.assign(conflicts.begin(), conflicts.end());
    found.suspects = those(given_cells(), [&](int cell) { return solvable(with(cell, 0)); });
    found.repairs = repairs_among(found.suspects);
    if (found.suspects.empty() && size_ <= kLargestFullyDiagnosed) {
      std::vector<std::size_t> rules(puzzle_.rules().list().size());
      for (std::size_t i = 0; i < rules.size(); ++i) rules[i] = i;
      found.suspect_rules = those(rules, [&](std::size_t index) { return solvable(without_rule(index)); });
    }
    found.text = breaches.empty() ? "no solution: " : "invalid: " + to_string(breaches) + "; ";
    found.text += advice(found);
  }

  std::string advice(const Diagnosis& found) const {
    std::string list = named(found.suspects);
    for (const std::size_t index : found.suspect_rules) {
      const Rule& rule = puzzle_.rules().list()[index];
      list.append(list.empty() ? "" : ", ").append("the ").append(name_of(rule.kind));
      list += rule.cells.empty() ? " rule" : " at " + named(rule.cells);
    }
    if (list.empty())
      return size_ <= kLargestFullyDiagnosed ? "no one given or rule is to blame"
                                             : "no one given is to blame";
    const bool several = found.suspects.size() + found.suspect_rules.size() > 1;
    std::string repairs;
    for (const auto& [cell, digit] : found.repairs)
      repairs += (repairs.empty() ? "; " : " or ") + cell_name(cell, size_) + '=' + std::to_string(digit);
    return (several ? "removing any one of " : "removing ") + list + " restores a solution" +
           (repairs.empty() ? "" : repairs + " makes it unique");
  }

  const Puzzle& puzzle_;
  const int size_;
  const Control control_;
  const Options options_;
  std::atomic<bool> late_ = false;
};

}  // namespace

std::string cell_name(int cell, int size) {
  return 'r' + std::to_string(cell / size + 1) + 'c' + std::to_string(cell % size + 1);
}

std::string to_string(const std::vector<Breach>& breaches) {
  constexpr std::size_t kMostShown = 5;
  std::string text;
  for (std::size_t i = 0; i < std::min(breaches.size(), kMostShown); ++i)
    text.append(i == 0 ? "" : "; ").append(breaches[i].message);
  return breaches.size() > kMostShown
             ? text + "; and " + std::to_string(breaches.size() - kMostShown) + " more"
             : text;
}

Diagnosis diagnose(const Puzzle& puzzle, const Options& options) {
  Diagnosis found;
  runtime::with_threads(options.threads, [&] { found = Examination(puzzle, options).run(); });
  return found;
}

}  // namespace pencilmark::variants
