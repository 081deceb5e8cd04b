// What follows along a graph's links from 128 assumptions at once, one in each bit. It tells how far off a
// claim is but not the way there, so it serves to choose the few assumptions that are worth following singly.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "logic/chains/graph.hpp"

namespace pencilmark::logic {

/// Two lanes of 64 assumptions, which one instruction handles on every target.
using Assumptions = std::uint64_t __attribute__((vector_size(16)));
inline constexpr int kLaneBits = 64;

/// The nodes of some digits, with the links that a kind of chain may use.
class Network {
 public:
  struct Member {
    Graph::Groups groups;
    /// Filled out with repeats.
    std::array<Node, 4> partners;
    Node node;
  };

  /// Outside `linked_cells`, no node has a partner.
  void build(const Graph& graph, LinkKinds links, Mask digits = kAllNine, CellSet linked_cells = kAllCells);

  const Graph& graph() const { return *graph_; }
  LinkKinds links() const { return links_; }
  /// The nodes with a partner come first. No other can be found true.
  std::span<const Member> all() const { return {members_.data(), size_}; }
  std::span<const Member> partnered() const { return {members_.data(), partnered_}; }

 private:
  const Graph* graph_ = nullptr;
  LinkKinds links_{};
  std::size_t size_ = 0;
  std::size_t partnered_ = 0;
  std::array<Member, kCandidateCount> members_;
};

/// Counts the true nodes of each group as far as two, and so finds the nodes that have a true rival.
class RivalCounts {
 public:
  void clear() { std::memset(counts_.data(), 0, sizeof(counts_)); }

  /// No assumption may be added twice for one node.
  template <bool kInCell>
  void add(const Network::Member& member, Assumptions holds) {
    for (int rank = kInCell ? 0 : 1; rank < 4; ++rank) {
      Count& count = counts_[member.groups[rank]];
      count.twice |= count.once & holds;
      count.once |= holds;
    }
  }

  /// `own` is all that has been added for the node itself.
  template <bool kInCell>
  Assumptions with_true_rival(const Network::Member& member, Assumptions own) const {
    Count any{};
    for (int rank = kInCell ? 0 : 1; rank < 4; ++rank) {
      any.once |= counts_[member.groups[rank]].once;
      any.twice |= counts_[member.groups[rank]].twice;
    }
    return any.twice | (any.once & ~own);
  }

 private:
  struct Count {
    Assumptions once;
    Assumptions twice;
  };

  std::array<Count, kGroupCount> counts_;
};

/// Each round crosses a weak link and then a strong one. It keeps its memory between searches.
class Reach {
 public:
  /// The assumptions under which a node has been found false, and true.
  struct Row {
    Assumptions denied;
    Assumptions affirmed;
  };

  /// Forgets all assumptions. Only `members`, which must take in the partnered ones, get rows.
  void clear(const Network& network, std::span<const Network::Member> members);
  /// For each member at most once, before the first round.
  void assume(const Network::Member& member, Row row);
  /// Returns false, and adds no round, once nothing more can follow.
  bool advance();

  int rounds() const { return rounds_; }
  /// By node, all that is known at the end of a round, counted from 0.
  const Row* after(int round) const { return &rows_[(round + 1) * stride_]; }

 private:
  template <bool kInCell>
  void cross_links(const Row* before, Row* now);

  const Network* network_ = nullptr;
  std::span<const Network::Member> members_;
  std::size_t stride_ = 0;
  int rounds_ = 0;
  bool growing_ = false;
  /// The assumptions themselves, and then one round after another.
  std::vector<Row> rows_;
  RivalCounts counts_;
};

}  // namespace pencilmark::logic
