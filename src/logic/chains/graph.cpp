#include "logic/chains/graph.hpp"

#include <algorithm>
#include <cstring>

namespace pencilmark::logic {

void Graph::build(const Position& position) {
  position_ = &position;
  tallies_.fill(0);
  int node = 0;
  for (const CellId cell : position.blanks()) {
    for (const DigitId digit : Digits(position.digits(cell))) {
      const int candidate = candidate_at(cell, digit);
      for (int rank = 0; rank < 4; ++rank) {
        const std::uint16_t group = groups_[node][rank] = kMemberships[candidate][rank].group;
        const int tally = tallies_[group];
        members_[group * 9 + tally / kOneMember] = static_cast<Node>(node);
        tallies_[group] = static_cast<std::uint16_t>((tally ^ node) + kOneMember);
      }
      nodes_[candidate] = static_cast<Node>(node);
      candidates_[node++] = static_cast<std::uint16_t>(candidate);
    }
  }
  size_ = node;
  std::fill_n(partners_.begin(), size_, Partners{});
  for (const auto block :
       {Position::cell_block, Position::box_block, Position::row_block, Position::column_block})
    add_partners(block);
  std::fill_n(extents_.begin(), size_, Extent{});
  rivals_end_ = 1;
}

void Graph::add_partners(Position::Block block) {
  // They are listed first, since no branch could guess which groups are pairs.
  std::array<int, kCellCount> pairs;
  int count = 0;
  for (int group = block * kCellCount; group < (block + 1) * kCellCount; ++group) {
    pairs[count] = group;
    count += static_cast<int>(tallies_[group] / kOneMember == 2);
  }
  for (const int group : std::span(pairs.data(), count)) {
    const Node a = members_[group * 9];
    const Node b = members_[group * 9 + 1];
    // A pair in a line may have been added with its box.
    const int box = groups_[a][1];
    const int fresh = static_cast<int>(block == Position::cell_block || block == Position::box_block) |
                      static_cast<int>(box != groups_[b][1]) |
                      static_cast<int>(tallies_[box] / kOneMember != 2);
    for (const auto& [node, other] : {std::pair(a, b), std::pair(b, a)}) {
      Partners& partners = partners_[node];
      partners.nodes[partners.count] = other;
      partners.count += fresh;
      if (block == Position::cell_block) partners.in_cell = 1;
    }
  }
}

void Graph::list_rivals(int node) const {
  Extent& extent = extents_[node];
  int end = extent.begin = rivals_end_;
  for (int rank = 0; rank < 4; ++rank) {
    const Membership in = kMemberships[candidates_[node]][rank];
    // A line's slots within the box have been listed with the box.
    const int first_skipped = rank < 2 ? lowest(in.slot_bit) : lowest(in.slot_bit) / 3 * 3;
    const Mask slots = position_->slots(in.group);
    const int later = size_of(slots >> (first_skipped + (rank < 2 ? 1 : 3)));
    const std::span<const Node> all = members(in.group);
    std::memcpy(&rivals_[end], all.data(), kCopied * sizeof(Node));
    end += size_of(slots & (bit(first_skipped) - 1));
    std::memcpy(&rivals_[end], all.data() + all.size() - later, kCopied * sizeof(Node));
    end += later;
    if (rank == 0) extent.cell_end = static_cast<std::uint16_t>(end);
  }
  extent.end = rivals_end_ = static_cast<std::uint16_t>(end);
}

}  // namespace pencilmark::logic
