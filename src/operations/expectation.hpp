#pragma once

#include "operations/operation.hpp"

namespace pencilmark::operations {

/// Whether the record after the one at `index` is the same puzzle.
inline bool repeats_at(const Batch& batch, std::size_t index) {
  const Puzzle* next = index + 1 < batch.size() ? batch[index + 1].puzzle : nullptr;
  return next != nullptr && batch[index].puzzle != nullptr && *next == *batch[index].puzzle;
}

/// Compares solutions with those in another input, which has one record for each puzzle.
class Expectation {
 public:
  Expectation(Reader& reader, Spelling spelling) : reader_(reader), spelling_(spelling), answers_(reader) {}

  /// To be called before each comparison, as Answers::next describes.
  void set_repeats(bool repeats) { repeats_ = repeats; }
  /// `solution` is empty for a puzzle that failed, whose expected record is passed over.
  void compare(const Record& record, variants::GridView solution, Output& output);
  void finish(Output& output);

 private:
  Reader& reader_;
  const Spelling spelling_;
  Answers answers_;
  bool repeats_ = false;
};

}  // namespace pencilmark::operations
