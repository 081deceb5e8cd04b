#include "search/decide.hpp"

#include "search/budgets.hpp"
#include "search/learner.hpp"

namespace pencilmark::search {

std::vector<std::optional<Finding>> try_deciding(std::span<const Candidates> starts, std::uint64_t limit,
                                                 const Options& options) {
  std::vector<kernel::Answer> answers(starts.size());
  std::vector<Puzzle> grids(starts.size());
  run_bands_or_lanes(lane_job(starts, {limit, budget::kRelatedPatience, answers.data(), Grids(grids.data())}),
                     options);
  std::vector<std::optional<Finding>> findings(starts.size());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (!answers[i].gave_up) findings[i] = {answers[i].count, false, grids[i]};
  }
  return findings;
}

std::vector<Finding> decide(std::span<const Candidates> starts, std::uint64_t limit,
                            const core::Deadline& deadline, const Options& options) {
  std::vector<Finding> findings;
  findings.reserve(starts.size());
  for (const std::optional<Finding>& found : try_deciding(starts, limit, options)) {
    findings.push_back(found ? *found : learn(starts[findings.size()], limit, deadline, options));
  }
  return findings;
}

}  // namespace pencilmark::search
