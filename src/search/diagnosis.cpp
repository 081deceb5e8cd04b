#include "search/diagnosis.hpp"

#include "search/decide.hpp"

namespace pencilmark::search {

std::optional<std::vector<Suspect>> suspects(const Candidates& start, const core::Deadline& deadline,
                                             const Options& options) {
  std::vector<int> cells;
  std::vector<Candidates> freed;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (start[cell] == DigitSet::all()) continue;
    cells.push_back(cell);
    freed.push_back(start.with(cell, DigitSet::all()));
  }
  const std::vector<Finding> findings = decide(freed, 2, deadline, options);
  std::vector<Suspect> found;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto& [count, timed_out, solution] = findings[i];
    if (timed_out) return std::nullopt;
    if (count > 0) found.push_back({cells[i], count == 1 ? solution[cells[i]].digit() : 0});
  }
  return found;
}

std::optional<std::vector<int>> ambiguous_cells(const Candidates& start, const Puzzle& witness,
                                                const core::Deadline& deadline, const Options& options) {
  std::vector<int> cells;
  std::vector<Candidates> otherwise;
  for (int cell = 0; cell < kCellCount; ++cell) {
    const DigitSet others = start[cell] - DigitSet::of(witness[cell].digit());
    if (others.empty()) continue;
    cells.push_back(cell);
    otherwise.push_back(start.with(cell, others));
  }
  const std::vector<Finding> findings = decide(otherwise, 1, deadline, options);
  std::vector<int> found;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (findings[i].timed_out) return std::nullopt;
    if (findings[i].count > 0) found.push_back(cells[i]);
  }
  return found;
}

}  // namespace pencilmark::search
