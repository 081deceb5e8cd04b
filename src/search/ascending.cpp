#include "search/ascending.hpp"

#include <algorithm>

#include "core/givens.hpp"
#include "core/units.hpp"
#include "search/budgets.hpp"
#include "search/decide.hpp"
#include "search/learner.hpp"

namespace pencilmark::search {
namespace {

/// The cell's digits that are larger than the solution's there, and clash with none of its earlier cells.
DigitSet larger_digits(const Candidates& start, const Puzzle& solution, int cell) {
  DigitSet digits = start[cell] & DigitSet::from_bits(~0U << solution[cell].digit());
  for (const int peer : core::kPeers[cell]) {
    if (peer < cell) digits = digits - DigitSet::of(solution[peer].digit());
  }
  return digits;
}

/// Splits the grid in row-major order into parts with few enough solutions to collect and sort.
class Enumeration {
 public:
  Enumeration(const SolutionVisitor& visit, const core::Deadline& deadline, const Options& options)
      : visit_(visit), deadline_(deadline), options_(options) {}

  /// Visits the solutions above `last`. Unless they are few, they fall into parts by the cell where they
  /// first differ from it, and the later that cell, the sooner the part comes and the smaller it is.
  void walk_above(const Candidates& start, const Puzzle& last) {
    if (const auto size = collect(start, budget::kFewSolutions)) return void(visit_sorted(*size, last));
    Candidates prefix = core::as_candidates(last);
    for (int cell = kCellCount - 1; cell >= 0; --cell) {
      const DigitSet larger = larger_digits(start, last, cell);
      if (!larger.empty() && !walk(prefix.with(cell, larger), cell)) return;
      prefix = prefix.with(cell, start[cell]);
    }
  }

  bool timed_out = false;

 private:
  /// False when stopped. Every cell before `cell` has one candidate.
  bool walk(Candidates part, int cell) {
    if (out_of_time()) return false;
    if (const auto size = collect(part, budget::kMostSorted)) return visit_sorted(*size);
    // A part with one live child has as many solutions as before, so there is no point in collecting again.
    for (; cell < kCellCount; ++cell) {
      if (part[cell].size() == 1) continue;
      const std::vector<Candidates> children = live_children(part, cell);
      if (out_of_time()) return false;
      if (children.size() != 1) {
        return std::ranges::all_of(children, [&](const Candidates& child) { return walk(child, cell + 1); });
      }
      part = children[0];
    }
    return walk(part, cell);
  }

  bool out_of_time() { return timed_out = timed_out || deadline_.passed(); }

  /// How many solutions are in `collected_`, if that is all of them.
  std::optional<std::size_t> collect(const Candidates& part, std::size_t limit) {
    kernel::Answer answer{};
    kernel::LaneJob job =
        lane_job({&part, 1}, {limit, budget::kCollectingPatience, &answer, Grids(collected_.data())});
    job.every_solution = true;
    run_kernel(job, options_);
    if (answer.gave_up || answer.count == limit) return std::nullopt;
    return answer.count;
  }

  bool visit_sorted(std::size_t size, const Puzzle& above = {}) {
    const std::span<Puzzle> found(collected_.data(), size);
    std::sort(found.begin(), found.end());
    return std::all_of(std::ranges::upper_bound(found, above), found.end(), std::cref(visit_));
  }

  std::vector<Candidates> live_children(const Candidates& part, int cell) {
    std::vector<Candidates> children;
    for (const Digit digit : part[cell]) children.push_back(part.with(cell, DigitSet::of(digit)));
    const std::vector<Finding> findings = decide(children, 1, deadline_, options_);
    std::vector<Candidates> live;
    for (std::size_t i = 0; i < children.size(); ++i) {
      if (findings[i].count > 0) live.push_back(children[i]);
    }
    return live;
  }

  const SolutionVisitor& visit_;
  const core::Deadline& deadline_;
  const Options& options_;
  std::vector<Puzzle> collected_{budget::kMostSorted};
};

}  // namespace

std::vector<kernel::Answer> try_ascending(std::span<const Candidates> starts, std::uint64_t limit,
                                          std::span<Puzzle> solutions, const Options& options) {
  std::vector<kernel::Answer> answers(starts.size());
  kernel::LaneJob job =
      lane_job(starts, {limit, budget::kRowMajorPatience, answers.data(), Grids(solutions.data())});
  job.branching = kernel::Branching::row_major;
  job.every_solution = limit > 1;
  job.every_solution ? run_kernel(job, options) : run_bands_or_lanes(job, options);
  return answers;
}

std::vector<std::optional<Puzzle>> try_smallest(std::span<const Candidates> starts, const Options& options) {
  std::vector<Puzzle> grids(starts.size());
  const std::vector<kernel::Answer> answers = try_ascending(starts, 1, grids, options);
  std::vector<std::optional<Puzzle>> found(starts.size());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (answers[i].count > 0) found[i] = grids[i];
  }
  return found;
}

std::optional<Puzzle> smallest(const Candidates& start, Puzzle witness, const core::Deadline& deadline,
                               const Options& options) {
  Candidates fixed = start;
  // One learner takes every hard question, since they are hard for the same reasons.
  std::optional<Learner> learner;
  for (int cell = 0; cell < kCellCount; ++cell) {
    // Each smaller digit is a question of its own, so they share the lanes.
    std::vector<Candidates> questions;
    for (const Digit digit : fixed[cell]) {
      if (digit < witness[cell].digit()) questions.push_back(fixed.with(cell, DigitSet::of(digit)));
    }
    const std::vector<std::optional<Finding>> findings = try_deciding(questions, 1, options);
    for (std::size_t i = 0; i < questions.size(); ++i) {
      if (!findings[i] && !learner) learner.emplace(fixed, deadline, options);
      const Finding found =
          findings[i] ? *findings[i] : learner->find_with(cell, *questions[i][cell].begin());
      if (found.count == 0) continue;
      witness = found.solution;
      break;
    }
    if (deadline.passed()) return std::nullopt;
    fixed = fixed.with(cell, DigitSet::of(witness[cell].digit()));
    if (learner) learner->place(cell, witness[cell].digit());
  }
  return witness;
}

bool visit_ascending(const Candidates& start, const SolutionVisitor& visit, const core::Deadline& deadline,
                     const Options& options) {
  std::array<Puzzle, budget::kFirstAscending> first;
  const kernel::Answer answer = try_ascending({&start, 1}, first.size(), first, options)[0];
  if (answer.count == 0) {
    const Finding any = decide({&start, 1}, 1, deadline, options)[0];
    if (any.count == 0) return !any.timed_out;
    const std::optional<Puzzle> found = smallest(start, any.solution, deadline, options);
    if (!found) return false;
    first[0] = *found;
  }
  const auto known = std::span(first).first(std::max<std::size_t>(answer.count, 1));
  if (!std::ranges::all_of(known, std::cref(visit))) return true;
  if (!answer.gave_up && answer.count < first.size()) return true;
  Enumeration enumeration(visit, deadline, options);
  enumeration.walk_above(start, known.back());
  return !enumeration.timed_out;
}

}  // namespace pencilmark::search
