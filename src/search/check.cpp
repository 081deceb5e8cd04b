#include "pencilmark/check.hpp"

#include <algorithm>

#include "search/diagnosis.hpp"
#include "search/single.hpp"

namespace pencilmark {
namespace {

Check timed_out() { return {Status::timeout, "timeout: the time limit ran out"}; }

std::string names_of(const std::vector<int>& cells) {
  std::string names;
  for (const int cell : cells) names.append(names.empty() ? "" : " ").append(cell_name(cell));
  return names;
}

std::vector<int> clashing_cells(const Puzzle& puzzle) {
  std::vector<int> cells;
  for (const core::Clash& clash : core::clashes(puzzle))
    cells.insert(cells.end(), {clash.first, clash.second});
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

std::string advice(const std::vector<search::Suspect>& suspects, const std::vector<int>& cells, bool marks) {
  if (cells.empty()) return marks ? "no one cell's marks are to blame" : "more than one given must be wrong";
  std::string text = marks ? "allowing every digit in " : "removing ";
  text += (cells.size() > 1 ? "any one of " : "") + names_of(cells) + " restores a solution";
  std::string repairs;
  for (const auto& [cell, digit] : suspects) {
    if (digit != 0)
      repairs += (repairs.empty() ? "" : " or ") + cell_name(cell) + "=" + std::to_string(digit);
  }
  return repairs.empty() ? text : text + "; " + repairs + " makes it unique";
}

Check without_solution(Status status, const Candidates& start, bool marks, const core::Deadline& deadline,
                       const Options& options) {
  const auto suspects = search::suspects(start, deadline, options);
  if (!suspects) return timed_out();
  const Puzzle givens = core::singles_of(start);
  Check verdict{status, status == Status::invalid ? "invalid: " : "no solution: ", clashing_cells(givens)};
  for (const search::Suspect& suspect : *suspects) verdict.suspects.push_back(suspect.cell);
  if (!verdict.conflicts.empty()) verdict.text += core::describe_clashes(givens) + "; ";
  verdict.text += advice(*suspects, verdict.suspects, marks);
  return verdict;
}

Check with_several(const Candidates& start, const Puzzle& solution, const core::Deadline& deadline,
                   const Options& options) {
  const auto cells = search::ambiguous_cells(start, solution, deadline, options);
  if (!cells) return timed_out();
  return {.status = Status::multiple,
          .text = "multiple: a given may be missing; the solutions differ in " +
                  std::to_string(cells->size()) + " cells: " + names_of(*cells),
          .ambiguous = *cells};
}

template <typename Start>
Check check_one(const Start& start, std::optional<Status> known, const Options& options) {
  const core::Deadline deadline = search::deadline_for(options);
  const Solution solution =
      known && known != Status::multiple ? Solution{*known, {}} : search::solve_by(start, deadline, options);
  if (solution.status == Status::unique) return {Status::unique, "unique: it has exactly one solution"};
  if (solution.status == Status::timeout) return timed_out();
  const Candidates candidates = search::candidates_of(start);
  constexpr bool kMarks = std::is_same_v<Start, Candidates>;
  const bool several = solution.status == Status::multiple;
  Check verdict = several ? with_several(candidates, solution.grid, deadline, options)
                          : without_solution(solution.status, candidates, kMarks, deadline, options);
  if constexpr (!kMarks) {
    if (verdict.status == Status::timeout) return verdict;
    std::vector<int> cells = verdict.suspects;
    for (int cell = 0; several && cell < kCellCount; ++cell) cells.push_back(cell);
    std::optional<std::vector<Repair>> repairs = search::repairs(start, cells, deadline, options);
    if (!repairs) return timed_out();
    verdict.repairs = *std::move(repairs);
  }
  return verdict;
}

}  // namespace

Check check(const Puzzle& puzzle, const Options& options) { return check_one(puzzle, {}, options); }
Check check(const Candidates& candidates, const Options& options) {
  return check_one(candidates, {}, options);
}

std::vector<Check> check(const Batch& batch, const Options& options) {
  std::vector<Check> checks = core::for_records(
      batch, options.control, [&]<typename Start>(std::span<const Start> starts, core::Meter& meter) {
        return search::after_triage(starts, options, meter, check_one<Start>);
      });
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (const Error* error = batch[i].error) checks[i].text = "invalid: " + error->message;
  }
  return checks;
}

}  // namespace pencilmark
