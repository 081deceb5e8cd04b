#include "commands/expectation.hpp"

#include <algorithm>

#include "core/givens.hpp"

namespace pencilmark::commands {

std::optional<Entry> Expectation::next() {
  if (used_ == batch_.records.size()) {
    batch_.clear();
    used_ = 0;
    if (!reader_.read(batch_, 1024)) return std::nullopt;
  }
  return Entry::of(batch_, used_++);
}

void Expectation::compare(const Entry& entry, const Puzzle* solution, Report& report) {
  const std::optional<Entry> record = next();
  if (solution == nullptr) return;
  if (!record)
    return report.notify(Notice::mismatch, entry.line, name_ + " has no solution left to compare with");
  if (record->error != nullptr) return report.notify(Notice::invalid, record->line, *record->error, name_);
  const Puzzle expected = record->puzzle != nullptr ? *record->puzzle : core::singles_of(*record->candidates);
  const auto [ours, theirs] = std::ranges::mismatch(solution->cells(), expected.cells());
  if (ours == solution->cells().end()) return;
  report.notify(Notice::mismatch, entry.line,
                cell_name(static_cast<int>(ours - solution->cells().begin())) + " is " +
                    std::to_string(ours->digit()) + ", but " + name_ + ":" + std::to_string(record->line) +
                    " has " + (theirs->blank() ? "a blank" : std::to_string(theirs->digit())));
}

void Expectation::finish(Report& report) {
  if (const std::optional<Entry> extra = next()) {
    report.notify(Notice::mismatch, extra->line, "more expected solutions than puzzles", name_);
  }
}

}  // namespace pencilmark::commands
