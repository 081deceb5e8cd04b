#pragma once

#include <map>
#include <optional>
#include <vector>

#include "logic/move.hpp"

namespace pencilmark::logic {

/// Keeps the simplest move of each technique and outcome.
template <typename G>
class MoveList {
 public:
  explicit MoveList(std::optional<Technique> wanted) : wanted_(wanted) {}

  bool empty() const { return moves_.empty(); }

  void add(const MoveOn<G>& move) {
    if (wanted_ && move.technique != *wanted_) return;
    std::vector<int> key = {static_cast<int>(move.technique), move.placed};
    move.removed.for_each([&](int candidate) { key.push_back(candidate); });
    const auto [entry, fresh] = indexes_.try_emplace(std::move(key), moves_.size());
    if (fresh) {
      moves_.push_back(move);
    } else if (simpler(move, moves_[entry->second])) {
      moves_[entry->second] = move;
    }
  }

  std::vector<MoveOn<G>> take() {
    std::stable_sort(moves_.begin(), moves_.end(), simpler);
    return std::move(moves_);
  }

 private:
  static bool simpler(const MoveOn<G>& a, const MoveOn<G>& b) {
    return a.rating != b.rating ? a.rating < b.rating : a.cells.size() < b.cells.size();
  }

  std::optional<Technique> wanted_;
  std::map<std::vector<int>, std::size_t> indexes_;
  std::vector<MoveOn<G>> moves_;
};

}  // namespace pencilmark::logic
