// The setter's questions about records. Each takes many searches, so classic puzzles too are answered one by
// one.

#include "answers/diagnosis.hpp"
#include "core/records.hpp"
#include "pencilmark/variants_answers.hpp"
#include "rules/solver.hpp"
#include "runtime/tasks.hpp"
#include "search/decide.hpp"
#include "search/search.hpp"

namespace pencilmark::variants {
namespace {

/// What `answer(record, options)` makes of each record that could be read.
template <typename Outcome>
std::vector<Outcome> for_each_record(const Batch& batch, const Options& options,
                                     runtime::FunctionRef<Outcome(const Record&, const Options&)> answer) {
  std::vector<Outcome> results(batch.size());
  core::Meter meter(options.control, batch.size());
  Options inside = options;
  inside.threads = 0;
  runtime::with_threads(options.threads, [&] {
    runtime::parallel_for(batch.size(), [&](std::size_t i) {
      if (batch[i].error == nullptr) {
        results[i] = answer(batch[i], inside);
      } else {
        results[i].status = Status::invalid;
        if constexpr (std::is_base_of_v<Check, Outcome>)
          results[i].text = "invalid: " + batch[i].error->message;
      }
      meter.add(1);
    });
  });
  return results;
}

/// The givens for which the others allow no other digit. Nothing if time runs out.
std::optional<Clues> redundant_givens(const pencilmark::Puzzle& puzzle, const core::Deadline& deadline,
                                      const Options& options) {
  Cells given;
  std::vector<Candidates> questions;
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (puzzle[cell].blank()) continue;
    given.push_back(cell);
    questions.push_back(search::candidates_of(puzzle.with(cell, Cell()))
                            .with(cell, DigitSet::all() - DigitSet::of(puzzle[cell].digit())));
  }
  const std::vector<search::Finding> findings = search::decide(questions, 1, deadline, options);
  Clues clues;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (findings[i].timed_out) return std::nullopt;
    if (findings[i].count == 0) clues.givens.push_back(given[i]);
  }
  return clues;
}

/// `deadline` is from before the puzzle was checked.
ClueCheck with_redundant(Check checked, const Puzzle& puzzle, const core::Deadline& deadline,
                         const Options& options) {
  if (checked.status > Status::multiple) return {std::move(checked)};
  std::optional<Clues> redundant;
  runtime::with_threads(options.threads, [&] {
    redundant = puzzle.rules().classic() ? redundant_givens(to_classic(puzzle.givens()), deadline, options)
                                         : Solver(puzzle, deadline, options.stats).redundant_clues();
  });
  if (!redundant) return {answers::timed_out_check()};
  const std::size_t count = redundant->givens.size() + redundant->rules.size();
  checked.text += count == 0 ? "; every clue is needed"
                             : std::string("; ") + (count > 1 ? "any one of " : "") +
                                   answers::names_of(*redundant, puzzle.rules()) + " could go";
  return {std::move(checked), *std::move(redundant)};
}

BreachCheck check_breaches_of(const Puzzle& puzzle) {
  if (const std::vector<Breach> breaches = check(puzzle); !breaches.empty())
    return {{Status::invalid, "invalid: " + to_string(breaches), answers::conflicts_of(breaches)}};
  if (std::ranges::count(puzzle.givens(), 0) > 0)
    return {{Status::unchecked, "unchecked: no rule is broken"}};
  return {{Status::unique, "unique: the grid is full, and no rule is broken"}};
}

}  // namespace

ClueCheck check_clues(const Puzzle& puzzle, const Options& options) {
  const core::Deadline deadline = search::deadline_for(options);
  return with_redundant(diagnose(puzzle, options), puzzle, deadline, options);
}

std::vector<ClueCheck> check_clues(const Batch& batch, const Options& options) {
  return for_each_record<ClueCheck>(batch, options, [](const Record& record, const Options& inside) {
    const Puzzle puzzle = document_of(record).puzzle;
    if (record.candidates == nullptr) return check_clues(puzzle, inside);
    const core::Deadline deadline = search::deadline_for(inside);
    return with_redundant(pencilmark::check(*record.candidates, inside), puzzle, deadline, inside);
  });
}

std::vector<MinimalClues> minimize_clues(const Batch& batch, const Options& options) {
  return for_each_record<MinimalClues>(batch, options, [](const Record& record, const Options& inside) {
    const MinimalClues minimal = minimize_clues(document_of(record).puzzle, inside);
    return missing_rules(record, minimal.status) ? MinimalClues{Status::invalid} : minimal;
  });
}

std::vector<CandidateCounts> count_candidates(const Batch& batch, std::uint64_t limit,
                                              const Options& options) {
  return for_each_record<CandidateCounts>(batch, options, [&](const Record& record, const Options& inside) {
    return count_candidates(document_of(record).puzzle, limit, inside);
  });
}

std::vector<BreachCheck> check_breaches(const Batch& batch) {
  return for_each_record<BreachCheck>(batch, {}, [](const Record& record, const Options& /*inside*/) {
    return check_breaches_of(document_of(record).puzzle);
  });
}

}  // namespace pencilmark::variants
