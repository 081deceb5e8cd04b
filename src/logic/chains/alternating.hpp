#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/best_findings.hpp"
#include "logic/chains/sieves.hpp"

namespace pencilmark::logic {

/// Finds the chains and cycles whose links are weak and strong by turns. It keeps its memory between
/// searches.
class AlternatingSearch {
 public:
  std::vector<Proof> run(const Graph& graph, Wanted wanted);

 private:
  /// If a node is true, its rival `via` is false, so the partner `to` is true.
  struct Hop {
    Node via;
    Node to;
  };

  /// A true node that a walk has reached, by a hop from the stop number `previous`.
  struct Stop {
    Node node;
    Node via;
    std::int16_t previous;
    /// The number of nodes on the way here, true and false.
    std::uint16_t length;
  };

  /// Where a node's hops are in `hops_`, if they have been listed.
  struct HopRange {
    int begin = kNone;
    int end = kNone;
  };

  struct Kind;

  void search(const Kind& kind);
  std::span<const Hop> hops_from(const Kind& kind, Node from);
  void set_out(const Kind& kind, Node source, bool holds);
  template <typename Visit>
  bool go_on(const Kind& kind, int index, Visit visit);
  void try_cycles(const Kind& kind, Node source, int longest);
  void try_chain(const Kind& kind, Node source, bool assumed, int longest);
  void try_source(const Kind& kind, Node source, int longest);
  void offer_cycle(const Kind& kind, const Stop& closing);
  void offer_chain(const Kind& kind, int length, const Stop& last, Node source, bool assumed);
  Proof trace(const Kind& kind, Technique technique, int length, const Stop& last, bool assumed) const;

  const Graph* graph_ = nullptr;
  BestFindings<Proof>* best_ = nullptr;
  LoopSieve sieve_;
  BarrenDigits barren_;
  std::vector<Hop> hops_;
  int hop_count_ = 0;
  std::vector<HopRange> hop_ranges_;
  std::vector<Stop> stops_;
  int stop_count_ = 0;
  /// For each node, the number of the last walk to reach it, and of the last that looked for it.
  std::vector<int> seen_;
  std::vector<int> goals_;
  int walks_ = 0;
};

}  // namespace pencilmark::logic
