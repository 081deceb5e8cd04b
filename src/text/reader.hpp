#pragma once

#include <cstddef>
#include <memory>

#include "text/batch.hpp"
#include "text/entry.hpp"
#include "text/source.hpp"

namespace pencilmark::text {

/// Turns one input into records, in constant memory.
class Reader {
 public:
  /// With Prefer::solutions, a line, table row or JSON object that has a solution beside its puzzle gives the
  /// solution, and one that reports a failure gives an invalid record.
  explicit Reader(std::unique_ptr<Source> source, Prefer prefer = Prefer::puzzles);
  ~Reader();

  /// Appends from one to `most` records and returns true, or returns false at the end of the input.
  /// Once it has a record it does not wait for more input, so a caller that writes one and waits is answered.
  bool read(Batch& batch, std::size_t most);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace pencilmark::text
