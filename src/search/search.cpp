#include "search/search.hpp"

#include "search/forking.hpp"

namespace pencilmark::search {
namespace {

template <typename Start>
std::vector<Finding> find_each(std::span<const Start> starts, std::uint64_t limit, const Options& options) {
  std::vector<Finding> findings;
  findings.reserve(starts.size());
  in_lanes(
      starts, limit, options,
      [&](std::size_t, const kernel::Answer& answer) {
        findings.push_back({answer.count, false, solution_of(answer)});
      },
      [&](std::size_t i) {
        findings.push_back(
            find_forking(candidates_of(starts[i]), limit, core::Deadline(options.time_limit), options));
      });
  return findings;
}

}  // namespace

std::vector<Finding> find(std::span<const Puzzle> starts, std::uint64_t limit, const Options& options) {
  return find_each(starts, limit, options);
}

std::vector<Finding> find(std::span<const Candidates> starts, std::uint64_t limit, const Options& options) {
  return find_each(starts, limit, options);
}

}  // namespace pencilmark::search
