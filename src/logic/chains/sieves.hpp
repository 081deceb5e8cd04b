// Which of two proofs a search finds depends on the order in which it follows each assumption, so proofs come
// from slow walks from one assumption at a time. These sieves pass every assumption that can give a proof,
// and few others. Each keeps its memory between searches.
#pragma once

#include <array>
#include <limits>
#include <vector>

#include "logic/chains/reach.hpp"

namespace pencilmark::logic {

/// For alternating chains and cycles. Lengths count nodes, true and false.
class LoopSieve {
 public:
  /// Returns false if there is plainly nothing to find.
  bool start(const Graph& graph, LinkKinds links, Mask digits);

  /// Measures the chains from a node's truth to its falsehood: all of them, or only the shortest. Returns the
  /// greatest length found, or 0.
  int measure_chains(bool all);
  /// 0 if none has been measured.
  int chain_length(int node) const { return chain_lengths_[node]; }

  /// Marks the nodes that may be true in a cycle, no longer than this, which removes something. A further
  /// call, for shorter cycles, replaces the marks.
  void mark_cycles(int longest);
  bool in_cycle(int node) const { return (marks_[node] & kInCycle) != 0; }

  /// Whether the node is in a cycle, has a chain, or is the partner of one that has.
  bool passes(int node) const { return marks_[node] != 0; }

 private:
  static constexpr std::uint8_t kInCycle = 1;
  static constexpr std::uint8_t kInChain = 2;

  std::span<Reach> reaches() { return {reaches_.data(), reach_count_}; }
  void note_chain(Node node, int length);
  std::uint64_t sources_of_cycles(const Reach& reach, int hops);

  Network network_;
  /// Each takes 64 partnered nodes, assumed true in the first lane and false in the second.
  std::vector<Reach> reaches_;
  std::size_t reach_count_ = 0;
  bool any_in_cycle_ = false;
  std::vector<int> chain_lengths_;
  std::vector<std::uint8_t> marks_;
  RivalCounts counts_;
  std::array<Assumptions, kCandidateCount> roles_;
};

/// For forcing chains that use only the links that the graph has.
class CaseSieve {
 public:
  static constexpr int kNever = std::numeric_limits<int>::max();

  /// Returns the length of the shortest proof that removes a candidate, or kNever. A search may miss that
  /// proof, since it leaves a case at its first contradiction.
  int measure(const Graph& graph);
  /// No proof by the cases of this group is shorter.
  int least_length(int group) const { return least_lengths_[group]; }

 private:
  int shortest_denial(const Graph& graph, int group, Assumptions victims) const;

  Network network_;
  Reach reach_;
  std::array<int, kGroupCount> least_lengths_;
  std::array<Assumptions, kGroupCount> emptied_;
};

/// Remembers the digits for which a search on one digit has found nothing. Most steps change one digit, and
/// the others need not be searched again.
class BarrenDigits {
 public:
  Mask others(const Position& position) const {
    Mask changed = 0;
    for (DigitId digit{}; digit < 9; ++digit)
      changed |= static_cast<Mask>(cells_[digit] != position.cells_with(digit)) << digit;
    return changed;
  }

  void add(const Position& position, Mask digits) {
    for (const DigitId digit : Digits(digits)) cells_[digit] = position.cells_with(digit);
  }

 private:
  std::array<CellSet, 9> cells_{};
};

}  // namespace pencilmark::logic
