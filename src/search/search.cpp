#include "search/search.hpp"

#include <algorithm>
#include <memory>

#include "runtime/tasks.hpp"
#include "search/budgets.hpp"
#include "search/forking.hpp"

namespace pencilmark::search {
namespace {

/// A round of the plane kernel costs the same however few lanes are busy.
bool fills_planes(std::size_t starts, const Options& options) {
  return 4 * starts >= 3 * plane_width(options);
}

/// Calls `work(first, size)` for each piece of `total` items, in parallel.
void in_pieces(std::size_t total, std::size_t piece,
               runtime::FunctionRef<void(std::size_t, std::size_t)> work) {
  if (total <= piece) return work(0, total);
  runtime::parallel_for((total + piece - 1) / piece,
                        [&](std::size_t i) { work(i * piece, std::min(piece, total - i * piece)); });
}

Question part_of(Question question, std::size_t first) {
  question.answers += first;
  question.solutions = question.solutions.from(first);
  return question;
}

/// Every thread that is free takes starts from the one job, so each has just one tail of idle lanes.
void on_planes(std::span<const Puzzle> starts, const Question& question, const kernel::Exclusion* exclusions,
               const Options& options) {
  std::uint32_t claimed = 0;
  auto job = make_job<kernel::PlaneJob>(starts.data(), starts.size(), question);
  job.exclusions = exclusions;
  job.claimed = &claimed;
  const std::size_t threads =
      std::clamp<std::size_t>(starts.size() / budget::kStartsPerThread, 1, runtime::concurrency());
  in_pieces(threads, 1, [&](std::size_t, std::size_t) { run_kernel(job, options); });
}

void ask(std::span<const Candidates> starts, const Question& question, const Options& options) {
  in_pieces(starts.size(), budget::kSlice, [&](std::size_t first, std::size_t size) {
    run_bands_or_lanes(lane_job(starts.subspan(first, size), part_of(question, first)), options);
  });
}

void ask(std::span<const Puzzle> starts, const Question& question, const Options& options) {
  if (fills_planes(starts.size(), options)) return on_planes(starts, question, nullptr, options);
  kernel::LaneJob job = lane_job(starts, question);
  if (question.limit > 2 && question.solutions.first == nullptr) job.most_rounds = budget::kLaneRounds;
  const kernel::Work work = run_bands_or_lanes(job, options);
  if (job.most_rounds == 0 || work.rounds != job.most_rounds) return;
  std::vector<Puzzle> left;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (question.answers[i].gave_up) left.push_back(starts[i]);
  }
  std::vector<kernel::Answer> answers(left.size());
  on_planes(left, {question.limit, question.patience, answers.data()}, nullptr, options);
  for (std::size_t i = 0, next = 0; i < starts.size(); ++i) {
    if (question.answers[i].gave_up) question.answers[i] = answers[next++];
  }
}

template <typename Start>
void ask_each(std::span<const Start> starts, std::uint64_t limit, Grids solutions, const Options& options,
              Receiver receive) {
  if (starts.empty()) return;
  const bool watched = options.time_limit || options.control != nullptr;
  const std::uint64_t unwatched =
      std::min(limit, watched ? budget::kWatchedSolutions : budget::kBulkSolutions);
  in_pieces(starts.size(), options.control != nullptr ? budget::kWatchedBlock : budget::kBlock,
            [&](std::size_t block, std::size_t size) {
              const auto answers = std::make_unique_for_overwrite<kernel::Answer[]>(size);
              if (options.control != nullptr && options.control->stopped()) {
                std::fill_n(answers.get(), size, kernel::Answer{0, 0, true});
              } else {
                ask(starts.subspan(block, size),
                    {unwatched, budget::kBulkPatience, answers.get(), solutions.from(block)}, options);
              }
              if (options.stats != nullptr)
                options.stats->search_tasks.fetch_add(1, std::memory_order_relaxed);
              in_pieces(size, budget::kSlice, [&](std::size_t first, std::size_t length) {
                const std::span slice(answers.get() + first, length);
                if (unwatched < limit) {
                  for (kernel::Answer& answer : slice)
                    answer.gave_up = answer.gave_up || answer.count == unwatched;
                }
                receive(block + first, slice);
              });
            });
}

Candidates candidates_without(const Puzzle& start, kernel::Exclusion exclusion) {
  return candidates_of(start).with(exclusion.cell, DigitSet::all() - DigitSet::of(exclusion.digit));
}

}  // namespace

void in_bulk(std::span<const Puzzle> starts, std::uint64_t limit, Grids solutions, const Options& options,
             Receiver receive) {
  ask_each(starts, limit, solutions, options, receive);
}

void in_bulk(std::span<const Candidates> starts, std::uint64_t limit, Grids solutions, const Options& options,
             Receiver receive) {
  ask_each(starts, limit, solutions, options, receive);
}

std::vector<Finding> find(std::span<const Puzzle> starts, std::uint64_t limit, const Options& options) {
  std::vector<Finding> findings(starts.size());
  const auto settle = [&](std::size_t i, std::span<const kernel::Answer> answers) {
    for (const kernel::Answer& answer : answers) {
      findings[i].count = answer.count;
      if (answer.gave_up) {
        findings[i] = find_forking(candidates_of(starts[i]), limit, deadline_for(options), options);
      }
      ++i;
    }
  };
  in_bulk(starts, limit, {std::span(findings), &Finding::solution}, options, settle);
  return findings;
}

std::vector<kernel::Answer> solvable_without(std::span<const Puzzle> starts,
                                             std::span<const kernel::Exclusion> exclusions,
                                             const Options& options) {
  std::vector<kernel::Answer> answers(starts.size());
  const Question question{1, budget::kBulkPatience, answers.data()};
  if (fills_planes(starts.size(), options)) {
    on_planes(starts, question, exclusions.data(), options);
  } else {
    std::vector<Candidates> narrowed;
    narrowed.reserve(starts.size());
    std::ranges::transform(starts, exclusions, std::back_inserter(narrowed), candidates_without);
    ask(narrowed, question, options);
  }
  for (std::size_t i = 0; i < starts.size(); ++i) {
    if (!answers[i].gave_up) continue;
    answers[i].count = find_forking(candidates_without(starts[i], exclusions[i]), 1, {}, options).count;
  }
  return answers;
}

}  // namespace pencilmark::search
