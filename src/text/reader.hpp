#pragma once

#include <cstddef>
#include <memory>

#include "text/batch.hpp"
#include "text/source.hpp"

namespace pencilmark::text {

/// Turns one input into records, in constant memory.
class Reader {
 public:
  explicit Reader(std::unique_ptr<Source> source);
  ~Reader();

  /// Appends from one to `most` records and returns true, or returns false at the end of the input.
  /// Once it has a record it does not wait for more input, so a caller that writes one and waits is answered.
  bool read(Batch& batch, std::size_t most);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace pencilmark::text
