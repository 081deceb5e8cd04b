// A set of classes of equivalent puzzles. A canonical form costs as much as some hundreds of uniqueness
// questions, so it is worked out only for puzzles that share a fingerprint, which equivalent puzzles do.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <unordered_map>

#include "pencilmark/puzzle.hpp"

namespace pencilmark::collect {

class ClassSet {
 public:
  /// Returns false if the set had the puzzle's class.
  bool insert(const Puzzle& puzzle);
  bool contains(const Puzzle& puzzle) const;
  std::size_t size() const { return size_; }

 private:
  /// For each fingerprint, the only puzzle that has it; or nothing, once its puzzles are in `forms_`.
  std::unordered_map<std::uint64_t, std::optional<Puzzle>> by_fingerprint_;
  std::set<Puzzle> forms_;
  std::size_t size_ = 0;
};

}  // namespace pencilmark::collect
