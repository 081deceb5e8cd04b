// Tells someone who has copied a puzzle what went wrong.

#include <algorithm>

#include "commands/command.hpp"
#include "core/givens.hpp"
#include "search/diagnosis.hpp"
#include "search/search.hpp"

namespace pencilmark::commands {
namespace {

struct Verdict {
  Status status;
  /// Starts with the status, in the words of the `line` format.
  std::string text;
  std::vector<int> conflicts{};
  std::vector<int> suspects{};
  std::vector<int> ambiguous{};
};

Verdict timed_out() { return {Status::timeout, "timeout: the time limit ran out"}; }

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

Verdict without_solution(const Entry& entry, Status status, const Candidates& start, const Options& options) {
  const auto suspects = search::suspects(start, core::Deadline(options.time_limit), options);
  if (!suspects) return timed_out();
  const Puzzle givens = core::singles_of(start);
  Verdict verdict{status, status == Status::invalid ? "invalid: " : "no solution: ", clashing_cells(givens)};
  for (const search::Suspect& suspect : *suspects) verdict.suspects.push_back(suspect.cell);
  if (!verdict.conflicts.empty()) verdict.text += core::describe_clashes(givens) + "; ";
  verdict.text += advice(*suspects, verdict.suspects, entry.candidates != nullptr);
  return verdict;
}

Verdict with_several(const Candidates& start, const Puzzle& solution, const Options& options) {
  const auto cells = search::ambiguous_cells(start, solution, core::Deadline(options.time_limit), options);
  if (!cells) return timed_out();
  return {.status = Status::multiple,
          .text = "multiple: the solutions differ in " + std::to_string(cells->size()) +
                  " cells: " + names_of(*cells),
          .ambiguous = *cells};
}

Verdict verdict_on(const Entry& entry, const Solution& solution, const Options& options) {
  if (entry.error != nullptr) return {Status::invalid, "invalid: " + *entry.error};
  if (solution.status == Status::unique) return {Status::unique, "unique: it has exactly one solution"};
  if (solution.status == Status::timeout) return timed_out();
  const Candidates start = entry.visit([](const auto& puzzle) { return search::candidates_of(puzzle); });
  if (solution.status == Status::multiple) return with_several(start, solution.grid, options);
  return without_solution(entry, solution.status, start, options);
}

class Check final : public Run {
 public:
  Check(const Arguments& /*arguments*/, const Settings& settings) : settings_(settings) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    const std::vector<Solution> solutions = solve_records(batch, settings_.options);
    for (std::size_t i = 0; i < solutions.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      const Verdict verdict = verdict_on(entry, solutions[i], settings_.options);
      const std::string cause = cause_of(entry, verdict.status);
      if (settings_.structured()) {
        Row row(report, entry, verdict.status);
        row.cells("conflicts", verdict.conflicts).cells("suspects", verdict.suspects);
        row.cells("ambiguous", verdict.ambiguous).text("text", verdict.text).end(cause);
      } else {
        report.line(entry, verdict.text);
      }
      if (verdict.status != Status::unique) report.notify_failure(entry, verdict.status, cause);
    }
    return {};
  }

 private:
  const Settings& settings_;
};

}  // namespace

const Command& check_command() {
  static constexpr Command kCommand{
      .name = "check",
      .summary = "Say whether each puzzle has exactly one solution, and if not, what is wrong",
      .examples =
          "pencilmark check copied.txt\n"
          "pencilmark check --format json puzzles.txt\n",
      .columns = "conflicts,suspects,ambiguous,text",
      .start = start_plainly<Check>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
