#include "logic/chains/consequences.hpp"

#include <algorithm>
#include <cstring>

namespace pencilmark::logic {

void Consequences::follow(const Graph& graph, Claim assumption, const Rules& rules) {
  graph_ = &graph;
  assumption_ = assumption;
  clash_ = kNone;
  derivations_.resize(2 * graph.size());
  std::memset(derivations_.data(), 0, derivations_.size() * sizeof(Derivation));
  order_.resize(2 * graph.size() + 2);
  lemmas_.clear();
  counts_ = followed_ = {};

  derivations_[assumption] = {kAssumed, 1};
  order_[holds_in(assumption) ? graph.size() + 1 : 0] = node_in(assumption);
  counts_[assumption % 2] = 1;

  Graph::Tallies tallies = graph.tallies();
  const bool consistent =
      rules.dynamic ? spread<true>(tallies, rules.cell_links) : spread<false>(tallies, rules.cell_links);
  if (!consistent || !rules.lemmas) return;

  Position position = graph.position();
  int removed = 0;
  do {
    for (; removed < counts_[0]; ++removed) position.remove(graph.candidate(order_[removed]));
  } while (add_lemmas(rules.lemmas(position)) && spread<true>(tallies, rules.cell_links));
}

/// Follows the queued claims, true ones first. Returns false on a contradiction.
template <bool kDynamic>
bool Consequences::spread(Graph::Tallies& tallies, bool cell_links) {
  const Graph& graph = *graph_;
  Derivation* const derivations = derivations_.data();
  Node* const falses = order_.data();
  Node* const trues = falses + graph.size() + 1;
  int false_count = counts_[0];
  int true_count = counts_[1];
  int next_false = followed_[0];
  int next_true = followed_[1];
  const auto stop = [&](Claim clash) {
    clash_ = clash;
    counts_ = {false_count, true_count};
    followed_ = {next_false, next_true};
    return clash == kNone;
  };

  while (true) {
    while (next_true < true_count) {
      const Node node = trues[next_true++];
      const Derivation fresh = {node, static_cast<std::uint16_t>(derivations[claim_of(node, true)].size + 1)};
      for (const Node rival : graph.rivals(node, cell_links)) {
        Derivation& derivation = derivations[claim_of(rival, false)];
        const Derivation old = derivation;
        derivation = old.size == 0 ? fresh : old;
        if (derivations[claim_of(rival, true)].size != 0) return stop(claim_of(rival, false));
        falses[false_count] = rival;
        false_count += static_cast<int>(old.size == 0);
      }
    }
    if (next_false == false_count) return stop(kNone);

    const Node node = falses[next_false++];
    const Graph::Groups& groups = graph.groups(node);
    for (int rank = cell_links ? 0 : 1; rank < 4; ++rank) {
      const int group = groups[rank];
      const int tally = (tallies[group] ^ node) - Graph::kOneMember;
      if constexpr (kDynamic) tallies[group] = static_cast<std::uint16_t>(tally);
      if (tally / Graph::kOneMember != 1) continue;
      const int last = tally % Graph::kOneMember;
      Derivation& derivation = derivations[claim_of(last, true)];
      if (derivation.size != 0) continue;
      const int estimate = graph.tallies()[group] / Graph::kOneMember > 2 ? kEstimate : 0;
      derivation = {static_cast<std::uint16_t>(group),
                    static_cast<std::uint16_t>((derivations[claim_of(node, false)].size + 1) | estimate)};
      if (derivations[claim_of(last, false)].size != 0) return stop(claim_of(last, true));
      trues[true_count++] = static_cast<Node>(last);
    }
  }
}

/// Returns whether they removed anything.
bool Consequences::add_lemmas(const Lemmas& lemmas) {
  for (const auto& lemma : lemmas) {
    const int before = counts_[0];
    for (const int candidate : lemma->removed) {
      const Node node = graph_->node_of(candidate);
      Derivation& derivation = derivations_[claim_of(node, false)];
      if (derivation.size != 0) continue;
      derivation = {static_cast<std::uint16_t>(kFirstLemma + lemmas_.size()), 1 | kEstimate};
      order_[counts_[0]++] = node;
    }
    if (counts_[0] > before) lemmas_.push_back(lemma);
  }
  return counts_[0] > followed_[0];
}

template <typename Visit>
void Consequences::for_each_cause(Claim claim, Visit visit) const {
  const int reason = derivations_[claim].reason;
  const auto visit_slots = [&](int group, Mask slots) {
    for (const int slot : Bits(graph_->position().slots(group) & slots)) {
      const Node node = graph_->member(group, slot);
      if (node != node_in(claim) || !holds_in(claim)) visit(claim_of(node, false));
    }
  };
  if (reason == kAssumed) return;
  if (holds_in(claim)) {
    visit_slots(reason, kAllNine);
  } else if (reason < kFirstLemma) {
    visit(claim_of(reason, true));
  } else {
    for (const Lemma::Premise premise : lemmas_[reason - kFirstLemma]->premises) {
      visit_slots(premise.group, premise.slots);
    }
  }
}

template <typename Visit>
void Consequences::descend(Claim claim, std::array<bool, 2 * kCandidateCount>& seen, Visit& visit) const {
  if (seen[claim]) return;
  seen[claim] = true;
  for_each_cause(claim, [&](Claim cause) { descend(cause, seen, visit); });
  visit(claim);
}

/// Visits `claims` and all that they rest on, each once and after its causes.
template <typename Visit>
void Consequences::for_each_ancestor(std::span<const Claim> claims, Visit visit) const {
  std::array<bool, 2 * kCandidateCount> seen;
  std::fill_n(seen.begin(), derivations_.size(), false);
  descend(assumption_, seen, visit);
  for (const Claim claim : claims) descend(claim, seen, visit);
}

int Consequences::size(Claim claim) {
  Derivation& derivation = derivations_[claim];
  if ((derivation.size & kEstimate) == 0) return derivation.size;
  int count = 0;
  if (!holds_in(claim) && derivation.reason < kFirstLemma) {
    count = size(claim_of(derivation.reason, true)) + 1;
  } else {
    for_each_ancestor({&claim, 1}, [&](Claim) { ++count; });
  }
  derivation.size = static_cast<std::uint16_t>(count);
  return count;
}

void Consequences::list_lemmas(Claim claim, std::vector<const Lemma*>& lemmas) {
  if (lemmas_.empty()) return;
  for_each_ancestor({&claim, 1}, [&](Claim ancestor) {
    const int reason = derivations_[ancestor].reason;
    if (reason >= kFirstLemma && reason != kAssumed) lemmas.push_back(lemmas_[reason - kFirstLemma].get());
  });
}

void Consequences::write_branch(std::span<const Claim> claims, Proof& proof) {
  for_each_ancestor(claims, [&](Claim claim) {
    const std::uint16_t reason = derivations_[claim].reason;
    Fact fact = {static_cast<std::uint16_t>(graph_->candidate(node_in(claim))), holds_in(claim),
                 Fact::Reason::last_in_group, reason};
    if (reason == kAssumed) {
      fact.reason = Fact::Reason::assumed;
    } else if (reason >= kFirstLemma) {
      fact.reason = Fact::Reason::lemma;
      fact.source = static_cast<std::uint16_t>(proof.lemmas.size());
      proof.lemmas.push_back(lemmas_[reason - kFirstLemma]);
    } else if (!fact.holds) {
      fact.reason = Fact::Reason::rival;
      fact.source = static_cast<std::uint16_t>(graph_->candidate(reason));
    }
    proof.facts.push_back(fact);
  });
}

}  // namespace pencilmark::logic
