#include "search/decide.hpp"

#include "search/learner.hpp"

namespace pencilmark::search {

std::vector<Finding> decide(std::span<const Candidates> starts, std::uint64_t limit,
                            const core::Deadline& deadline, const Options& options) {
  constexpr std::uint32_t kPatience = 256;
  std::vector<kernel::Answer> answers(starts.size());
  run_kernel(make_job(starts, answers.data(), limit, kPatience), options);
  std::vector<Finding> findings(starts.size());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    findings[i] = answers[i].gave_up ? learn(starts[i], limit, deadline, options)
                                     : Finding{answers[i].count, false, solution_of(answers[i])};
  }
  return findings;
}

}  // namespace pencilmark::search
