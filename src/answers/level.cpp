#include "pencilmark/level.hpp"

#include "logic/grade.hpp"
#include "pencilmark/control.hpp"
#include "pencilmark/solve.hpp"
#include "pencilmark/variants_batch.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark {
namespace {

LevelRating level_of_classic(const Record& record, Status status, const Options& options) {
  if (variants::missing_rules(record, status)) return {Status::invalid};
  if (status != Status::unique) return {status};
  if (options.control != nullptr && options.control->stopped()) return {Status::timeout};
  return {status, record.visit([](const auto& grid) { return logic::level_of(logic::Position(grid)); })};
}

}  // namespace

std::vector<LevelRating> rate_level(const Batch& batch, const Options& options) {
  Batch classic;
  Batch others;
  for (std::size_t i = 0; i < batch.size(); ++i) (batch[i].classic() ? classic : others).add(batch[i]);
  const std::vector<Count> counts = count(classic, 2, options);
  std::vector<LevelRating> of_classic(classic.size());
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for(classic.size(), [&](std::size_t i) {
      of_classic[i] = level_of_classic(classic[i], counts[i].status, options);
    });
  });
  if (others.empty()) return of_classic;

  const std::vector<Rating> of_others = rate(others, options);
  std::vector<LevelRating> levels;
  levels.reserve(batch.size());
  for (std::size_t i = 0, next_classic = 0, next_other = 0; i < batch.size(); ++i) {
    if (batch[i].classic()) {
      levels.push_back(of_classic[next_classic++]);
    } else {
      const Rating& rating = of_others[next_other++];
      levels.push_back({rating.status, rating.level});
    }
  }
  return levels;
}

}  // namespace pencilmark
