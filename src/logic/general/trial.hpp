// The last resort: assume a candidate, and follow it to a contradiction.
#pragma once

#include "core/deadline.hpp"
#include "logic/general/position.hpp"

namespace pencilmark::logic {

class Rulebook;

struct Trial {
  int assumed;
  /// Only those that the contradiction needs, which is the last. They may be trials themselves.
  std::vector<GeneralMove> moves;
  CandidateSetOn<General> premises;
  /// The number of moves, those of nested trials included.
  std::int64_t length;
};

/// Finds trials in positions that follow one another. It throws OutOfTime.
class Trials {
 public:
  /// The rulebook must outlive it.
  Trials(const Rulebook& book, const core::Deadline& deadline);
  ~Trials();

  /// A short trial. With the position's one solution there always is one; without, none has another inside
  /// it. The solution only says which candidates are worth assuming: no step rests on it.
  std::optional<GeneralMove> find(const GeneralPosition& position, const variants::Grid& solution);
  /// A trial for each candidate that one with no other inside it refutes.
  std::vector<GeneralMove> all(const GeneralPosition& position);

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace pencilmark::logic
