#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "logic/position.hpp"

namespace pencilmark::logic {

/// A candidate's number among those that a position still has, in the same order.
using Node = std::uint16_t;

/// The links that a chain may use, beside the weak links within a unit.
struct LinkKinds {
  /// Weak and strong.
  bool in_cells = true;
  bool strong_in_units = true;
};

/// A position's candidates, packed, with the links between them. Rivals share a group, so at most one is
/// true: a weak link. Partners are the last two of a group, so at least one is true: a strong link. Every
/// list is in the order cell, box, row, column.
class Graph {
 public:
  void build(const Position& position);

  const Position& position() const { return *position_; }
  int size() const { return size_; }
  int candidate(int node) const { return candidates_[node]; }
  Node node_of(int candidate) const { return nodes_[candidate]; }
  using Groups = std::array<std::uint16_t, 4>;
  const Groups& groups(int node) const { return groups_[node]; }
  /// The node in a slot of a group.
  Node member(int group, int slot) const { return nodes_[kMembers[group][slot]]; }
  std::span<const Node> members(int group) const {
    return {&members_[group * 9], static_cast<std::size_t>(tallies_[group] / kOneMember)};
  }

  /// With `in_cell` false, only those of the same digit.
  std::span<const Node> rivals(int node, bool in_cell = true) const {
    const Extent& extent = extent_of(node);
    return {&rivals_[in_cell ? extent.begin : extent.cell_end], &rivals_[extent.end]};
  }
  std::span<const Node> cell_rivals(int node) const {
    const Extent& extent = extent_of(node);
    return {&rivals_[extent.begin], &rivals_[extent.cell_end]};
  }

  std::span<const Node> partners(int node, LinkKinds links = {}) const {
    const Partners& all = partners_[node];
    return {all.nodes.data() + (links.in_cells ? 0 : all.in_cell),
            all.nodes.data() + (links.strong_in_units ? all.count : all.in_cell)};
  }

  /// For each group, its size times kOneMember, plus the exclusive or of its nodes. So once all but one have
  /// been taken away, what is left names the last.
  using Tallies = std::array<std::uint16_t, kGroupCount>;
  static constexpr int kOneMember = 1024;
  const Tallies& tallies() const { return tallies_; }

 private:
  static constexpr int kMostRivals = 8 + core::kPeerCount;
  /// Lists are copied this many nodes at a time, however few are wanted, so the arrays have room to spare.
  static constexpr int kCopied = 8;

  struct Partners {
    /// A partner in the cell comes first.
    std::array<Node, 4> nodes;
    std::uint8_t in_cell;
    std::uint8_t count;
  };

  /// Where a node's rivals are. Most are never asked for, so they are listed on first use; until then, 0.
  struct Extent {
    std::uint16_t begin;
    std::uint16_t cell_end;
    std::uint16_t end;
  };

  void add_partners(Position::Block block);
  void list_rivals(int node) const;
  const Extent& extent_of(int node) const {
    if (extents_[node].end == 0) [[unlikely]]
      list_rivals(node);
    return extents_[node];
  }

  const Position* position_ = nullptr;
  int size_ = 0;
  // Left uninitialised: a search touches only the first `size_` or so of each.
  std::array<std::uint16_t, kCandidateCount> candidates_;
  std::array<Node, kCandidateCount> nodes_;
  std::array<Groups, kCandidateCount> groups_;
  std::array<Partners, kCandidateCount> partners_;
  mutable std::array<Extent, kCandidateCount> extents_;
  mutable std::array<Node, 1 + kCandidateCount * kMostRivals + kCopied> rivals_;
  mutable std::uint16_t rivals_end_ = 0;
  /// Nine places for each group, filled from the first.
  std::array<Node, kGroupCount * 9 + kCopied> members_;
  Tallies tallies_;
};

}  // namespace pencilmark::logic
