// Where a batch's records are shared out between the two engines.

#include "answers/check.hpp"
#include "generate/minimize.hpp"
#include "logic/many.hpp"
#include "pencilmark/variants_answers.hpp"
#include "pencilmark/variants_logic.hpp"
#include "runtime/tasks.hpp"
#include "search/many.hpp"

namespace pencilmark {
namespace {

/// The results of the batch's puzzles and of its pencil marks, in the order of its records.
template <typename Classic>
std::vector<Classic> in_order(const Batch& batch, std::vector<Classic> of_puzzles,
                              std::vector<Classic> of_marks) {
  if (of_puzzles.size() == batch.size()) return of_puzzles;
  std::vector<Classic> results(batch.size());
  auto puzzle = of_puzzles.begin(), marks = of_marks.begin();
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (const Record record = batch[i]; record.classic()) {
      results[i] = std::move(record.puzzle != nullptr ? *puzzle++ : *marks++);
    } else {
      results[i].status = Status::invalid;
    }
  }
  return results;
}

/// `classic(starts, meter)` answers the classic records together, and `general(puzzle, options)` each
/// variant.
template <typename OfClassic, typename OfVariant>
auto dispatch(const Batch& batch, const Options& options, OfClassic classic, OfVariant general) {
  core::Meter meter(options.control, batch.size());
  using Classic = typename decltype(classic(batch.puzzles(), meter))::value_type;
  using General = std::invoke_result_t<OfVariant, const variants::Puzzle&, const Options&>;
  std::vector<Classic> of_puzzles = classic(batch.puzzles(), meter);
  Results<Classic, General> results{
      in_order(batch, std::move(of_puzzles), classic(batch.candidates(), meter))};
  meter.add(batch.errors().size());
  if (!batch.has_variants()) return results;
  results.of_variants.resize(batch.size());
  Options inside = options;
  inside.threads = 0;
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for(batch.size(), [&](std::size_t i) {
      if (const variants::Document* variant = batch[i].variant)
        results.of_variants[i] = meter.counting(general(variant->puzzle, inside));
    });
  });
  return results;
}

/// For a result whose one type serves every puzzle.
template <typename Outcome>
std::vector<Outcome> merged(Results<Outcome, Outcome> results) {
  for (std::size_t i = 0; i < results.of_variants.size(); ++i) {
    if (results.of_variants[i]) results[i] = *std::move(results.of_variants[i]);
  }
  return results;
}

/// Takes back the answer of each link that hides rules, since it is not that of the puzzle.
template <typename Classic, typename General>
Results<Classic, General> for_whole_puzzles(const Batch& batch, Results<Classic, General> results) {
  for (std::size_t i = 0; batch.has_origins() && i < batch.size(); ++i) {
    if (!variants::missing_rules(batch[i], results.status(i))) continue;
    results[i] = {};
    results[i].status = Status::invalid;
    if (batch.has_variants()) results.of_variants[i].reset();
  }
  return results;
}

}  // namespace

Results<Solution, variants::Solution> solve(const Batch& batch, const Options& options) {
  const auto classic = [&](auto starts, core::Meter& meter) {
    return search::solve_each(starts, options, meter);
  };
  return for_whole_puzzles(batch, dispatch(batch, options, classic, variants::solve));
}

std::vector<Count> count(const Batch& batch, std::uint64_t limit, const Options& options) {
  const auto classic = [&](auto starts, core::Meter& meter) {
    return search::count_each(starts, limit, options, meter);
  };
  const auto general = [&](const variants::Puzzle& puzzle, const Options& inside) {
    return variants::count(puzzle, limit, inside);
  };
  return merged(dispatch(batch, options, classic, general));
}

Results<Listing, variants::Listing> list_solutions(const Batch& batch, std::uint64_t limit,
                                                   const Options& options) {
  const auto classic = [&](auto starts, core::Meter& meter) {
    return search::list_each(starts, limit, options, meter);
  };
  const auto general = [&](const variants::Puzzle& puzzle, const Options& inside) {
    variants::Listing listing;
    const auto keep = [&](const variants::Grid& grid) {
      listing.solutions.push_back(grid);
      return listing.solutions.size() != limit;
    };
    listing.status = variants::enumerate(puzzle, keep, inside).status;
    return listing;
  };
  return for_whole_puzzles(batch, dispatch(batch, options, classic, general));
}

Results<TrueMarks, variants::TrueCandidates> true_marks(const Batch& batch, const Options& options) {
  const auto classic = [&](auto starts, core::Meter& meter) {
    return search::true_marks_each(starts, options, meter);
  };
  return dispatch(batch, options, classic, variants::true_candidates);
}

std::vector<Check> check(const Batch& batch, const Options& options) {
  const auto classic = [&](auto starts, core::Meter& meter) {
    return answers::check_each(starts, options, meter);
  };
  std::vector<Check> checks = merged(dispatch(batch, options, classic, variants::diagnose));
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (const Error* error = batch[i].error) checks[i].text = "invalid: " + error->message;
  }
  return checks;
}

std::vector<Rating> rate(const Batch& batch, const Options& options) {
  const auto classic = [&](auto starts, core::Meter& meter) {
    return logic::rate_each(starts, options, meter);
  };
  const auto general = [](const variants::Puzzle& puzzle, const Options& inside) {
    return variants::rate(puzzle, inside);
  };
  return merged(for_whole_puzzles(batch, dispatch(batch, options, classic, general)));
}

Results<Minimal, variants::Minimal> minimize(const Batch& batch, const Options& options) {
  const auto classic = [&]<typename Start>(std::span<const Start> starts, core::Meter& meter) {
    if constexpr (std::is_same_v<Start, Puzzle>) {
      return generator::minimize_each(starts, options, meter);
    } else {
      meter.add(starts.size());
      return std::vector<Minimal>(starts.size(), {Status::invalid, {}});
    }
  };
  return for_whole_puzzles(batch, dispatch(batch, options, classic, variants::minimize));
}

}  // namespace pencilmark
