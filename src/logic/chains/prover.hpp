#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "core/deadline.hpp"
#include "logic/chains/alternating.hpp"
#include "logic/chains/forcing.hpp"

namespace pencilmark::logic {

/// The strengths of chain, weakest first. Those past `dynamic_plus` are the levels of nesting, without end.
enum Strength : int { kAlternating, kNishio, kMultiple, kDynamic, kDynamicPlus, kFirstNested };

/// The rating of a strength's shortest chains.
Tenths base_rating(int strength);

/// Thrown out of a search when its deadline passes.
struct TimedOut {};

/// Searches for chains of any strength. Chains nested in them come from a Prover of its own.
class Prover {
 public:
  /// `explaining` keeps the proofs of nested chains.
  Prover(core::Deadline deadline, bool explaining);

  std::vector<Proof> prove(const Position& position, int strength, Wanted wanted);

 private:
  /// A strength, and the candidates of each cell.
  using Question = std::array<std::uint16_t, kCellCount + 1>;

  Lemmas lemmas(const Position& position, int strength);
  const Lemmas& nested(const Position& position, int strength);

  core::Deadline deadline_;
  bool explaining_;
  Graph graph_;
  AlternatingSearch alternating_;
  ForcingSearch forcing_;
  std::unique_ptr<Prover> inner_;
  /// Different assumptions, strengths and steps often lead to the same position. The answers are kept in two
  /// generations, of bounded size.
  std::array<std::map<Question, Lemmas>, 2> answers_;
  std::size_t newer_size_ = 0;
};

}  // namespace pencilmark::logic
