// One record of a batch, and the searches that answer a whole batch at once.
#pragma once

#include <vector>

#include "pencilmark/solve.hpp"
#include "text/batch.hpp"

namespace pencilmark::commands {

/// A view of one record. Exactly one of the three pointers is set.
struct Entry {
  const Puzzle* puzzle = nullptr;
  const Candidates* candidates = nullptr;
  const std::string* error = nullptr;
  std::uint64_t line = 0;
  bool one_line = true;

  static Entry of(const text::Batch& batch, std::size_t index) {
    const text::Record& record = batch.records[index];
    Entry entry{.line = record.line, .one_line = record.one_line};
    switch (record.kind) {
      case text::Record::Kind::digits: entry.puzzle = &batch.puzzles[record.index]; break;
      case text::Record::Kind::candidates: entry.candidates = &batch.candidates[record.index]; break;
      case text::Record::Kind::invalid: entry.error = &batch.errors[record.index]; break;
    }
    return entry;
  }

  /// Calls `function` with the Puzzle or the Candidates. The record must have been read.
  template <typename Function>
  auto visit(Function function) const {
    return puzzle != nullptr ? function(*puzzle) : function(*candidates);
  }

  /// Whether it could not be read or repeats a given: `invalid`, known without a search.
  bool invalid() const;
};

/// One for each record, in order; `invalid` for those that could not be read.
std::vector<Solution> solve_records(const text::Batch& batch, const Options& options);
std::vector<Count> count_records(const text::Batch& batch, std::uint64_t limit, const Options& options);

}  // namespace pencilmark::commands
