// Trial and error with singles, for many assumptions at once. Each assumption has a lane, which is one bit of
// every word, so a few logical operations advance 128 trials with no branch.
//
// A trial that meets a contradiction dies, and its candidate is removed from all the others. They need not
// start again, since removing a candidate undoes no deduction. So settling the trials of every candidate is
// the whole of trial and error at depth 1.
#pragma once

#include <optional>

#include "generate/collect/open_grid.hpp"

namespace pencilmark::collect {

class Trials {
 public:
  using Index = OpenGrid::Index;

  /// One trial for each of `assumed`. Both arguments outlive this and its copies.
  Trials(const OpenGrid& grid, std::span<const Index> assumed);

  /// These hold in every trial from now on.
  void assume(int candidate);
  void remove(int candidate);

  /// Goes on until no trial has a single left. Returns false if none is alive.
  bool settle();

  int alive() const { return alive_; }
  bool is_alive(int trial) const;
  /// Whether every living trial has placed the candidate.
  bool all_place(int candidate) const;
  /// The first trial that has placed every assumed candidate.
  std::optional<int> first_complete() const;
  /// The living trials, summed over the sweeps so far: it grows when refutations are long or scarce.
  int endurance() const { return endurance_; }

 private:
  using Lanes = std::uint64_t __attribute__((vector_size(16)));
  static constexpr int kLanes = 128;

  /// The lanes in which one candidate stands so.
  struct State {
    Lanes possible;
    Lanes placed;
  };
  /// The trials of one word.
  struct Block {
    Lanes living;
    /// Those whose candidates have not been removed.
    Lanes listed;
    bool settled;
  };
  struct Sweep {
    Lanes dead;
    Lanes changed;
  };

  State& state(int block, int candidate) { return states_[block * grid_->size() + candidate]; }
  const State& state(int block, int candidate) const { return states_[block * grid_->size() + candidate]; }
  template <int kMembers>
  void sweep_groups(State* states, Sweep& total) const;
  void sweep(int block);
  void remove_refuted();

  const OpenGrid* grid_;
  std::span<const Index> assumed_;
  std::vector<Block> blocks_;
  std::vector<State> states_;
  int alive_;
  int endurance_ = 0;
};

}  // namespace pencilmark::collect
