#include "generate/collect/trials.hpp"

#include <algorithm>
#include <bit>

namespace pencilmark::collect {
namespace {

bool any_lane(auto lanes) { return (lanes[0] | lanes[1]) != 0; }
int lowest_lane(auto lanes) {
  return lanes[0] != 0 ? std::countr_zero(lanes[0]) : 64 + std::countr_zero(lanes[1]);
}
std::uint64_t bit_in_word(int lane) { return std::uint64_t{1} << lane % 64; }
int word_of(int lane) { return lane / 64 % 2; }

}  // namespace

Trials::Trials(const OpenGrid& grid, std::span<const Index> assumed)
    : grid_(&grid),
      assumed_(assumed),
      blocks_((assumed.size() + kLanes - 1) / kLanes),
      states_(blocks_.size() * grid.size(), {~Lanes{}, Lanes{}}),
      alive_(static_cast<int>(assumed.size())) {
  for (int trial = 0; trial < alive_; ++trial) {
    Block& block = blocks_[trial / kLanes];
    block.living[word_of(trial)] |= bit_in_word(trial);
    block.listed = block.living;
    state(trial / kLanes, assumed[trial]).placed[word_of(trial)] |= bit_in_word(trial);
  }
}

// In a living trial, whatever is placed is also possible.

void Trials::assume(int candidate) {
  for (int block = 0; block < std::ssize(blocks_); ++block) {
    State& own = state(block, candidate);
    blocks_[block].living &= own.possible;
    blocks_[block].settled = false;
    own.placed = own.possible;
  }
}

void Trials::remove(int candidate) {
  for (int block = 0; block < std::ssize(blocks_); ++block) {
    State& own = state(block, candidate);
    blocks_[block].living &= ~own.placed;
    blocks_[block].settled &= !any_lane(own.possible & blocks_[block].living);
    own = State();
  }
}

void Trials::remove_refuted() {
  for (int block = 0; block < std::ssize(blocks_);) {
    const Lanes refuted = blocks_[block].listed & ~blocks_[block].living;
    if (!any_lane(refuted)) {
      ++block;
      continue;
    }
    const int lane = lowest_lane(refuted);
    blocks_[block].listed[word_of(lane)] ^= bit_in_word(lane);
    --alive_;
    remove(assumed_[block * kLanes + lane]);
    block = 0;
  }
}

/// In each group, a placed member rules out the rest, and a last possible member is placed.
template <int kMembers>
void Trials::sweep_groups(State* states, Sweep& total) const {
  const std::span<const Index> groups = grid_->groups_of(kMembers);
  Sweep found = total;
  for (std::size_t first = 0; first < groups.size(); first += kMembers) {
    Lanes once{}, twice{}, taken{};
    for (int i = 0; i < kMembers; ++i) {
      const State member = states[groups[first + i]];
      twice |= once & member.possible;
      once |= member.possible;
      found.dead |= taken & member.placed;
      taken |= member.placed;
    }
    found.dead |= ~once;
    found.changed |= ~(taken ^ twice);
    for (int i = 0; i < kMembers; ++i) {
      State& member = states[groups[first + i]];
      member = {member.possible & (member.placed | ~taken), member.placed | (member.possible & ~twice)};
    }
  }
  total = found;
  if constexpr (kMembers < 9) sweep_groups<kMembers + 1>(states, total);
}

void Trials::sweep(int block) {
  Sweep found{};
  sweep_groups<2>(&state(block, 0), found);
  blocks_[block].living &= ~found.dead;
  blocks_[block].settled = !any_lane(found.changed & blocks_[block].living);
}

bool Trials::settle() {
  for (remove_refuted(); alive_ > 0 && !std::ranges::all_of(blocks_, &Block::settled);) {
    for (int block = 0; block < std::ssize(blocks_); ++block) {
      if (!blocks_[block].settled) sweep(block);
      remove_refuted();
    }
    endurance_ += alive_;
  }
  return alive_ > 0;
}

bool Trials::is_alive(int trial) const {
  return (blocks_[trial / kLanes].living[word_of(trial)] & bit_in_word(trial)) != 0;
}

bool Trials::all_place(int candidate) const {
  Lanes lacking{};
  for (int block = 0; block < std::ssize(blocks_); ++block)
    lacking |= blocks_[block].living & ~state(block, candidate).placed;
  return !any_lane(lacking);
}

std::optional<int> Trials::first_complete() const {
  for (int block = 0; block < std::ssize(blocks_); ++block) {
    Lanes complete = blocks_[block].living;
    for (const int candidate : assumed_) complete &= state(block, candidate).placed;
    if (any_lane(complete)) return block * kLanes + lowest_lane(complete);
  }
  return std::nullopt;
}

}  // namespace pencilmark::collect
