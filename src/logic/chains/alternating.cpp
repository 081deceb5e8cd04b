// Chains and cycles. A chain leads from a candidate's truth to its falsehood, or the reverse, and so settles
// it. A cycle leads from a candidate's truth back to its truth. Read backwards, it leads from its falsehood
// round to its falsehood, so either all its odd nodes are true or all its even ones: a rival of one of each
// is false.
//
// A sieve finds the lengths of the shortest chains, and the nodes that may be in a cycle. Breadth-first walks
// from those sources then find the proofs themselves.
#include "logic/chains/alternating.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace pencilmark::logic {

struct AlternatingSearch::Kind {
  Proof::Shape shape;
  LinkKinds links;
  Technique cycle;
  /// Used only with strong links in units: without them a chain cannot come back to its source's denial.
  Technique chain;

  Merit merit(Technique technique, int length) const {
    return merit_of(info(technique).ratings.lowest + length_bonus(length), length, shape);
  }

  /// The length, up to `most`, of the longest cycle whose merit is below `bound`.
  int longest_cycle(Merit bound, int most) const {
    if (merit(cycle, most) < bound) return most;
    int longest = 2;
    while (merit(cycle, longest + 2) < bound) longest += 2;
    return longest;
  }
};

namespace {

constexpr int kShortest = 4;

/// The first group that has these two candidates and no other.
int strong_group(const Position& position, int a, int b) {
  for (int rank = 0; rank < 3; ++rank) {
    const int group = kMemberships[a][rank].group;
    if (group == kMemberships[b][rank].group && size_of(position.slots(group)) == 2) return group;
  }
  return kMemberships[a][3].group;
}

Fact make_fact(int candidate, bool holds, Fact::Reason reason, int source) {
  return {static_cast<std::uint16_t>(candidate), holds, reason, static_cast<std::uint16_t>(source)};
}

}  // namespace

std::vector<Proof> AlternatingSearch::run(const Graph& graph, Wanted wanted) {
  static constexpr std::array<Kind, 3> kKinds = {{
      {Proof::Shape::x_loop, {false, true}, Technique::x_cycle, Technique::x_chain},
      {Proof::Shape::y_loop, {true, false}, Technique::y_cycle, Technique::y_cycle},
      {Proof::Shape::mixed_loop, {true, true}, Technique::mixed_cycle, Technique::mixed_chain},
  }};
  BestFindings<Proof> best(graph, wanted);
  graph_ = &graph;
  best_ = &best;
  stops_.resize(graph.size() + 1);
  seen_.assign(graph.size(), 0);
  goals_.assign(graph.size(), 0);
  walks_ = 0;
  for (const Kind& kind : kKinds) {
    if (kind.merit(kind.cycle, kShortest) < best.bound()) search(kind);
  }
  best_ = nullptr;
  return best.take();
}

void AlternatingSearch::search(const Kind& kind) {
  const Position& position = graph_->position();
  const Mask digits = kind.links.in_cells ? kAllNine : barren_.others(position);
  if (!sieve_.start(*graph_, kind.links, digits)) return;
  Merit cap = best_->bound();
  if (kind.links.strong_in_units) {
    // Whatever a cycle removes, a chain removes too. So no proof worse than the chains just measured is
    // needed.
    const int longest_chain = sieve_.measure_chains(best_->every());
    if (longest_chain == 0) {
      if (!kind.links.in_cells) barren_.add(position, digits);
      return;
    }
    cap = kind.merit(kind.chain, longest_chain) + 1;
  }
  hop_ranges_.assign(graph_->size(), {});
  hop_count_ = 0;
  Merit bound = 0;
  int longest = 0;
  for (int source = 0; source < graph_->size(); ++source) {
    if (bound != std::min(cap, best_->bound())) {
      bound = std::min(cap, best_->bound());
      const int before = std::exchange(longest, kind.longest_cycle(bound, 2 * graph_->size()));
      if (longest < kShortest) return;
      if (longest != before) sieve_.mark_cycles(longest);
    }
    if (sieve_.passes(source)) try_source(kind, static_cast<Node>(source), longest);
  }
}

/// Valid until the next call.
std::span<const AlternatingSearch::Hop> AlternatingSearch::hops_from(const Kind& kind, Node from) {
  HopRange& range = hop_ranges_[from];
  if (range.begin == kNone) {
    const std::span<const Node> rivals = graph_->rivals(from, kind.links.in_cells);
    int count = range.begin = hop_count_;
    if (hops_.size() < count + 4 * rivals.size()) hops_.resize(2 * (count + 4 * rivals.size()));
    for (const Node via : rivals) {
      for (const Node to : graph_->partners(via, kind.links)) {
        hops_[count] = {via, to};
        count += static_cast<int>(to != from);
      }
    }
    range.end = hop_count_ = count;
  }
  return {hops_.data() + range.begin, hops_.data() + range.end};
}

/// Starts a breadth-first walk, with no goal marked.
void AlternatingSearch::set_out(const Kind& kind, Node source, bool holds) {
  ++walks_;
  stop_count_ = 0;
  for (const Node node : holds ? std::span<const Node>(&source, 1) : graph_->partners(source, kind.links)) {
    stops_[stop_count_++] = {node, source, kNone, static_cast<std::uint16_t>(holds ? 1 : 2)};
    seen_[node] = walks_;
  }
}

/// Queues the new nodes one hop from the stop number `index`. `visit` sees every hop's end, until it is true.
template <typename Visit>
bool AlternatingSearch::go_on(const Kind& kind, int index, Visit visit) {
  const int mark = walks_;
  const auto length = static_cast<std::uint16_t>(stops_[index].length + 2);
  int count = stop_count_;
  for (const Hop hop : hops_from(kind, stops_[index].node)) {
    stops_[count] = {hop.to, hop.via, static_cast<std::int16_t>(index), length};
    if (visit(stops_[count])) return true;
    count += static_cast<int>(seen_[hop.to] != mark);
    seen_[hop.to] = mark;
  }
  stop_count_ = count;
  return false;
}

void AlternatingSearch::try_cycles(const Kind& kind, Node source, int longest) {
  set_out(kind, source, true);
  for (const Node partner : graph_->partners(source, kind.links)) {
    for (const Node rival : graph_->rivals(partner, kind.links.in_cells)) goals_[rival] = walks_;
  }
  for (int next = 0; next < stop_count_ && stops_[next].length < longest; ++next) {
    const Stop from = stops_[next];
    // The last and largest layer can only close a cycle.
    if (from.length + 1 == longest && goals_[from.node] != walks_) continue;
    go_on(kind, next, [&](const Stop& stop) {
      if (stop.node == source && stop.via != from.via) offer_cycle(kind, stop);
      return false;
    });
  }
}

/// Offers the first of the shortest chains from what is `assumed` of the source to its opposite.
void AlternatingSearch::try_chain(const Kind& kind, Node source, bool assumed, int longest) {
  set_out(kind, source, assumed);
  for (const Node goal :
       assumed ? graph_->rivals(source, kind.links.in_cells) : std::span<const Node>(&source, 1))
    goals_[goal] = walks_;
  const auto ends_chain = [&](const Stop& stop) {
    if (goals_[stop.node] != walks_) return false;
    offer_chain(kind, stop.length + static_cast<int>(assumed), stop, source, assumed);
    return true;
  };
  for (int next = 0; next < stop_count_ && stops_[next].length < longest; ++next) {
    if (go_on(kind, next, ends_chain)) return;
  }
}

void AlternatingSearch::try_source(const Kind& kind, Node source, int longest) {
  if (sieve_.in_cycle(source)) try_cycles(kind, source, longest);
  const auto denied_below = [&](Node node, Merit bound) {
    return sieve_.chain_length(node) != 0 && kind.merit(kind.chain, sieve_.chain_length(node)) < bound;
  };
  if (denied_below(source, best_->bound({&source, 1}))) try_chain(kind, source, true, longest);
  // A chain from the source's falsehood to its truth is as long as one that denies its first partner.
  const auto leads_back = [&](Node partner) {
    return denied_below(partner, best_->bound(graph_->cell_rivals(source)));
  };
  if (std::ranges::any_of(graph_->partners(source, kind.links), leads_back))
    try_chain(kind, source, false, longest);
}

void AlternatingSearch::offer_cycle(const Kind& kind, const Stop& closing) {
  const int length = closing.length - 1;
  const Merit merit = kind.merit(kind.cycle, length);
  if (merit >= best_->bound()) return;
  std::array<CellSet, 9> see_true{};
  std::array<CellSet, 9> see_false{};
  CellSet cells;
  for (const Stop* stop = &closing; stop->previous != kNone; stop = &stops_[stop->previous]) {
    if (stop != &closing && stop->via == closing.via) return;
    const int on = graph_->candidate(stop->node);
    const int off = graph_->candidate(stop->via);
    see_true[digit_of(on)] |= kPeerCells[cell_of(on)];
    see_false[digit_of(off)] |= kPeerCells[cell_of(off)];
    cells |= CellSet::of(cell_of(on)) | CellSet::of(cell_of(off));
  }
  std::vector<Node> victims;
  for (DigitId digit{}; digit < 9; ++digit) {
    for (const CellId cell :
         (see_true[digit] & see_false[digit] & graph_->position().cells_with(digit)) - cells) {
      victims.push_back(graph_->node_of(candidate_at(cell, digit)));
    }
  }
  if (victims.empty() || merit >= best_->bound(victims)) return;
  Proof proof = trace(kind, kind.cycle, length, closing, true);
  for (const Node victim : victims) conclude(proof, *graph_, victim, false);
  best_->add(merit, victims, std::move(proof));
}

void AlternatingSearch::offer_chain(const Kind& kind, int length, const Stop& last, Node source,
                                    bool assumed) {
  const std::span<const Node> victims =
      assumed ? std::span<const Node>(&source, 1) : graph_->cell_rivals(source);
  const Merit merit = kind.merit(kind.chain, length);
  if (merit >= best_->bound(victims)) return;
  Proof proof = trace(kind, kind.chain, length, last, assumed);
  if (assumed) {
    proof.facts.push_back(
        make_fact(graph_->candidate(source), false, Fact::Reason::rival, graph_->candidate(last.node)));
  }
  conclude(proof, *graph_, source, !assumed);
  best_->add(merit, victims, std::move(proof));
}

Proof AlternatingSearch::trace(const Kind& kind, Technique technique, int length, const Stop& last,
                               bool assumed) const {
  Proof proof;
  proof.shape = kind.shape;
  proof.technique = technique;
  proof.rating = info(technique).ratings.lowest + length_bonus(length);
  proof.length = length;
  proof.facts.reserve(length + 1);
  const Stop* stop = &last;
  for (; stop->length > 1; stop = &stops_[stop->previous]) {
    const int on = graph_->candidate(stop->node);
    const int off = graph_->candidate(stop->via);
    proof.facts.push_back(
        make_fact(on, true, Fact::Reason::last_in_group, strong_group(graph_->position(), on, off)));
    if (stop->previous == kNone) break;
    proof.facts.push_back(
        make_fact(off, false, Fact::Reason::rival, graph_->candidate(stops_[stop->previous].node)));
  }
  // The first stop's `via` is the source, whichever way that was assumed.
  proof.facts.push_back(make_fact(graph_->candidate(stop->via), assumed, Fact::Reason::assumed, 0));
  std::reverse(proof.facts.begin(), proof.facts.end());
  return proof;
}

}  // namespace pencilmark::logic
