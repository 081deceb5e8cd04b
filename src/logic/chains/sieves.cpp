// Every link can be read backwards: if A leads to B, then B's denial leads to A's in as many steps. So what
// follows from a node's denial also tells what leads to the node.
#include "logic/chains/sieves.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace pencilmark::logic {

namespace {

/// The cells with two candidates that a cycle through such cells can enter by one digit and leave by the
/// other.
CellSet passable_pairs(const Position& position) {
  CellSet cells = position.cells_with_up_to(2);
  for (CellSet before; cells != before;) {
    before = cells;
    for (const CellId cell : before) {
      const CellSet near = cells & kPeerCells[cell];
      const Mask digits = position.digits(cell);
      const bool first_shut = (near & position.cells_with(lowest_digit(digits))).empty();
      const bool second_shut = (near & position.cells_with(lowest_digit(digits & (digits - 1)))).empty();
      cells.flip(cell, first_shut || second_shut);
    }
  }
  return cells;
}

}  // namespace

bool LoopSieve::start(const Graph& graph, LinkKinds links, Mask digits) {
  const CellSet cells = links.strong_in_units ? kAllCells : passable_pairs(graph.position());
  if (cells.empty() || digits == 0) return false;
  network_.build(graph, links, digits, cells);
  any_in_cycle_ = true;
  chain_lengths_.assign(graph.size(), 0);
  marks_.assign(graph.size(), 0);
  const std::span<const Network::Member> sources = network_.partnered();
  reach_count_ = (sources.size() + kLaneBits - 1) / kLaneBits;
  if (reaches_.size() < reach_count_) reaches_.resize(reach_count_);
  // Only a chain needs the nodes with no partner, and it needs strong links in units.
  for (Reach& reach : reaches()) reach.clear(network_, links.strong_in_units ? network_.all() : sources);
  for (std::size_t i = 0; i < sources.size(); ++i) {
    const std::uint64_t own = std::uint64_t{1} << (i % kLaneBits);
    reaches_[i / kLaneBits].assume(sources[i], {Assumptions{0, own}, Assumptions{own, 0}});
  }
  for (Reach& reach : reaches()) reach.advance();
  return true;
}

/// A chain leads from its node to a rival's falsehood, and from there to its own.
int LoopSieve::measure_chains(bool all) {
  int longest = 0;
  for (bool growing = true; growing && (all || longest == 0);) {
    growing = false;
    for (Reach& reach : reaches()) {
      if (!reach.advance()) continue;
      growing = true;
      const Reach::Row* first = reach.after(0);
      const Reach::Row* last = reach.after(reach.rounds() - 1);
      for (const Network::Member& member : network_.all()) {
        const Node node = member.node;
        if ((first[node].denied[0] & last[node].denied[1]) == 0 || chain_lengths_[node] != 0) continue;
        longest = 2 * reach.rounds();
        note_chain(node, longest);
      }
    }
  }
  return longest;
}

void LoopSieve::note_chain(Node node, int length) {
  chain_lengths_[node] = length;
  marks_[node] |= kInChain;
  for (const Node partner : network_.graph().partners(node, network_.links())) marks_[partner] |= kInChain;
}

void LoopSieve::mark_cycles(int longest) {
  if (!std::exchange(any_in_cycle_, false)) return;
  for (std::uint8_t& mark : marks_) mark &= kInChain;
  const int hops = longest / 2;
  const Network::Member* sources = network_.partnered().data();
  for (std::size_t i = 0; i < reach_count_; ++i) {
    Reach& reach = reaches_[i];
    while (reach.rounds() < hops && reach.advance()) continue;
    std::uint64_t found = sources_of_cycles(reach, hops);
    any_in_cycle_ |= found != 0;
    for (; found != 0; found &= found - 1)
      marks_[sources[i * kLaneBits + std::countr_zero(found)].node] |= kInCycle;
  }
}

/// A cycle through a source reaches each of its nodes forwards from the source's truth and, with the opposite
/// value, backwards from its falsehood. The two ways add up to `hops`. A victim sees a node of each value.
std::uint64_t LoopSieve::sources_of_cycles(const Reach& reach, int hops) {
  const int last = std::min(reach.rounds(), hops) - 1;
  const int sum = std::min(hops - 1, 2 * last);
  // In the first lane the cycles in which a node is true, and in the second those in which it is false.
  std::fill_n(roles_.begin(), network_.graph().size(), Assumptions{});
  for (int round = sum - last; round <= last; ++round) {
    const Reach::Row* one_way = reach.after(round);
    const Reach::Row* other_way = reach.after(sum - round);
    for (const Network::Member& member : network_.partnered()) {
      const Assumptions denied = other_way[member.node].denied;
      roles_[member.node] |= one_way[member.node].affirmed & Assumptions{denied[1], denied[0]};
    }
  }
  counts_.clear();
  for (const Network::Member& member : network_.partnered()) counts_.add<false>(member, roles_[member.node]);
  std::uint64_t sources = 0;
  for (const Network::Member& member : network_.all()) {
    const Assumptions seen = counts_.with_true_rival<false>(member, roles_[member.node]);
    sources |= seen[0] & seen[1];
  }
  return sources;
}

/// Every case of a group denies a node just when the node denies every case. A proof that a node is true
/// denies its rivals with one more step in each case.
int CaseSieve::measure(const Graph& graph) {
  constexpr std::size_t kAtOnce = 2 * kLaneBits;
  network_.build(graph, {});
  least_lengths_.fill(kNever);
  const std::span<const Network::Member> members = network_.all();
  int shortest = kNever;
  for (std::size_t first = 0; first < members.size(); first += kAtOnce) {
    reach_.clear(network_, members);
    for (std::size_t i = 0; i < kAtOnce && first + i < members.size(); ++i) {
      const std::uint64_t own = std::uint64_t{1} << (i % kLaneBits);
      reach_.assume(members[first + i],
                    {Assumptions{}, i < kLaneBits ? Assumptions{own, 0} : Assumptions{0, own}});
    }
    while (reach_.advance()) continue;
    emptied_.fill(~Assumptions{});
    const Reach::Row* rows = reach_.after(reach_.rounds() - 1);
    for (const Network::Member& member : members) {
      for (const int group : member.groups) emptied_[group] &= rows[member.node].denied;
    }
    for (int group = 0; group < kGroupCount; ++group) {
      const int cases = size_of(graph.position().slots(group));
      if (cases < 2 || (emptied_[group][0] | emptied_[group][1]) == 0) continue;
      const int length = shortest_denial(graph, group, emptied_[group]);
      shortest = std::min(shortest, length);
      least_lengths_[group] = std::min(least_lengths_[group], length - cases);
    }
  }
  return shortest;
}

int CaseSieve::shortest_denial(const Graph& graph, int group, Assumptions victims) const {
  int shortest = kNever;
  for (int lane = 0; lane < 2; ++lane) {
    for (std::uint64_t rest = victims[lane]; rest != 0; rest &= rest - 1) {
      const int victim = std::countr_zero(rest);
      int rounds = 0;
      for (const Node node : graph.members(group)) {
        rounds += 1;
        for (int round = 0; round < reach_.rounds(); ++round)
          rounds += static_cast<int>((~reach_.after(round)[node].denied[lane] >> victim) & 1);
      }
      shortest = std::min(shortest, 2 * rounds);
    }
  }
  return shortest;
}

}  // namespace pencilmark::logic
