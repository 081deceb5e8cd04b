#include "logic/chains/reach.hpp"

#include <algorithm>

namespace pencilmark::logic {

void Network::build(const Graph& graph, LinkKinds links, Mask digits, CellSet linked_cells) {
  graph_ = &graph;
  links_ = links;
  // Each node is written to both lists and kept in one, since no branch could guess which.
  std::array<std::array<Node, kCandidateCount + 1>, 2> lists;
  std::size_t with = 0;
  std::size_t without = 0;
  for (int node = 0; node < graph.size(); ++node) {
    const std::size_t wanted = (digits >> digit_of(graph.candidate(node))) & 1;
    const auto has_partner =
        static_cast<std::size_t>(!graph.partners(node, links).empty()) &
        static_cast<std::size_t>(linked_cells.contains(cell_of_group(graph.groups(node)[0])));
    lists[0][with] = lists[1][without] = static_cast<Node>(node);
    with += wanted & has_partner;
    without += wanted & ~has_partner;
  }
  partnered_ = with;
  size_ = with + without;
  for (std::size_t i = 0; i < size_; ++i) {
    Member& member = members_[i];
    member.node = i < with ? lists[0][i] : lists[1][i - with];
    member.groups = graph.groups(member.node);
    if (i >= with) continue;
    const std::span<const Node> partners = graph.partners(member.node, links);
    for (std::size_t k = 0; k < 4; ++k) member.partners[k] = partners[std::min(k, partners.size() - 1)];
  }
}

void Reach::clear(const Network& network, std::span<const Network::Member> members) {
  network_ = &network;
  members_ = members;
  stride_ = network.graph().size();
  rounds_ = 0;
  growing_ = true;
  if (rows_.size() < stride_) rows_.resize(8 * stride_);
  std::memset(rows_.data(), 0, stride_ * sizeof(Row));
  counts_.clear();
}

void Reach::assume(const Network::Member& member, Row row) {
  rows_[member.node] = row;
  counts_.add<true>(member, row.affirmed);
}

bool Reach::advance() {
  if (!growing_) return false;
  ++rounds_;
  if (rows_.size() < (rounds_ + 1) * stride_) rows_.resize(2 * rounds_ * stride_);
  Row* now = &rows_[rounds_ * stride_];
  // Where every strong link is in a cell, a weak link in that cell leads only back to its start.
  if (network_->links().in_cells && network_->links().strong_in_units) {
    cross_links<true>(now - stride_, now);
  } else {
    cross_links<false>(now - stride_, now);
  }
  return true;
}

template <bool kInCell>
void Reach::cross_links(const Row* before, Row* now) {
  for (const Network::Member& member : members_) {
    const Row row = before[member.node];
    now[member.node] = {row.denied | counts_.with_true_rival<kInCell>(member, row.affirmed), row.affirmed};
  }
  Assumptions grown{};
  for (const Network::Member& member : network_->partnered()) {
    Assumptions fresh{};
    for (const Node partner : member.partners) fresh |= now[partner].denied;
    fresh &= ~now[member.node].affirmed;
    now[member.node].affirmed |= fresh;
    counts_.add<kInCell>(member, fresh);
    grown |= fresh;
  }
  growing_ = (grown[0] | grown[1]) != 0;
}

}  // namespace pencilmark::logic
