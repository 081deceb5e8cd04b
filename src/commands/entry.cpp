#include "commands/entry.hpp"

#include "core/givens.hpp"

namespace pencilmark::commands {
namespace {

template <typename Outcome, typename Search>
std::vector<Outcome> in_record_order(const text::Batch& batch, Search search) {
  std::vector<Outcome> of_digits = search(std::span(batch.puzzles));
  if (of_digits.size() == batch.records.size()) return of_digits;
  const std::vector<Outcome> of_candidates = search(std::span(batch.candidates));
  Outcome unreadable;
  unreadable.status = Status::invalid;
  std::vector<Outcome> outcomes(batch.records.size(), unreadable);
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    const text::Record& record = batch.records[i];
    if (record.kind == text::Record::Kind::digits) outcomes[i] = of_digits[record.index];
    if (record.kind == text::Record::Kind::candidates) outcomes[i] = of_candidates[record.index];
  }
  return outcomes;
}

}  // namespace

bool Entry::invalid() const {
  return error != nullptr || (puzzle != nullptr && !core::clashes(*puzzle).empty());
}

std::vector<Solution> solve_records(const text::Batch& batch, const Options& options) {
  return in_record_order<Solution>(batch, [&](auto starts) { return solve(starts, options); });
}

std::vector<Count> count_records(const text::Batch& batch, std::uint64_t limit, const Options& options) {
  return in_record_order<Count>(batch, [&](auto starts) { return count(starts, limit, options); });
}

}  // namespace pencilmark::commands
