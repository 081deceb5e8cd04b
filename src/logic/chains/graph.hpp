#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "logic/position.hpp"

namespace pencilmark::logic {

/// A candidate's number among those that a position still has, in the same order.
using Node = std::uint16_t;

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
  /// The node in a slot of a group.
  Node member(int group, int slot) const { return nodes_[kMembers[group][slot]]; }

  /// With `in_cell` false, only those of the same digit.
  std::span<const Node> rivals(int node, bool in_cell = true) const {
    const Extent& extent = extents_[node];
    return {&rivals_[in_cell ? extent.begin : extent.cell_end], &rivals_[extent.end]};
  }
  std::span<const Node> cell_rivals(int node) const {
    return {&rivals_[extents_[node].begin], &rivals_[extents_[node].cell_end]};
  }

  struct Partners {
    /// A partner in the cell comes first.
    std::array<Node, 4> nodes;
    std::uint8_t in_cell;
    std::uint8_t count;
  };
  const Partners& partners(int node) const { return partners_[node]; }

  /// For each group, its size times kOneMember, plus the exclusive or of its nodes. So once all but one have
  /// been taken away, what is left names the last.
  using Tallies = std::array<std::uint16_t, kGroupCount>;
  static constexpr int kOneMember = 1024;
  const Tallies& tallies() const { return tallies_; }

 private:
  static constexpr int kMostRivals = 8 + core::kPeerCount;

  struct Extent {
    std::uint16_t begin;
    std::uint16_t cell_end;
    std::uint16_t end;
  };

  void link(int node, int& used);

  const Position* position_ = nullptr;
  int size_ = 0;
  // Left uninitialised: a search touches only the first `size_` or so of each.
  std::array<std::uint16_t, kCandidateCount> candidates_;
  std::array<Node, kCandidateCount> nodes_;
  std::array<Extent, kCandidateCount> extents_;
  std::array<Partners, kCandidateCount> partners_;
  std::array<Node, kCandidateCount * kMostRivals + 1> rivals_;
  Tallies tallies_;
};

}  // namespace pencilmark::logic
