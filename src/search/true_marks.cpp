// Each round asks of every cell whether it can hold a digit that no solution so far has shown there. A yes
// brings a whole solution, so there are at most nine rounds, and their questions fill the kernel's lanes.

#include "core/givens.hpp"
#include "search/decide.hpp"
#include "search/many.hpp"
#include "search/single.hpp"

namespace pencilmark {
namespace {

TrueMarks marks_in_solutions(Candidates open, const core::Deadline& deadline, const Options& options) {
  std::array<DigitSet, kCellCount> seen{};
  const auto note = [&](const search::Finding& finding) {
    for (int cell = 0; cell < kCellCount && finding.count > 0; ++cell)
      seen[cell] = seen[cell] | DigitSet::of(finding.solution[cell].digit());
  };
  const search::Finding first = search::decide({&open, 1}, 2, deadline, options)[0];
  if (first.timed_out || first.count == 0) return {first.timed_out ? Status::timeout : Status::unsolvable};
  note(first);
  while (first.count > 1 && open != Candidates(seen)) {
    std::vector<int> cells;
    std::vector<Candidates> questions;
    for (int cell = 0; cell < kCellCount; ++cell) {
      if (open[cell] == seen[cell]) continue;
      cells.push_back(cell);
      questions.push_back(open.with(cell, open[cell] - seen[cell]));
    }
    const std::vector<search::Finding> findings = search::decide(questions, 1, deadline, options);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (findings[i].timed_out) return {Status::timeout};
      if (findings[i].count == 0) open = open.with(cells[i], seen[cells[i]]);
      note(findings[i]);
    }
  }
  return {first.count > 1 ? Status::multiple : Status::unique, Candidates(seen)};
}

template <typename Start>
TrueMarks true_marks_of(const Start& start, std::optional<Status> known, const Options& options) {
  if (known > Status::multiple) return {*known};
  TrueMarks found = marks_in_solutions(search::candidates_of(start), search::deadline_for(options), options);
  if (found.status == Status::unsolvable) found.status = search::status_of(start, 0);
  return found;
}

}  // namespace

template <typename Start>
std::vector<TrueMarks> search::true_marks_each(std::span<const Start> starts, const Options& options,
                                               core::Meter& meter) {
  return after_triage(starts, options, meter, true_marks_of<Start>);
}

template std::vector<TrueMarks> search::true_marks_each(std::span<const Puzzle>, const Options&,
                                                        core::Meter&);
template std::vector<TrueMarks> search::true_marks_each(std::span<const Candidates>, const Options&,
                                                        core::Meter&);

}  // namespace pencilmark
