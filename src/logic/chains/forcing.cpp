// Forcing chains. Some case of a cell, of a digit in a unit, or of a candidate's being true or false must
// hold, so whatever follows from all of them is so. An assumption that leads to a contradiction is wrong.
#include "logic/chains/forcing.hpp"

#include <algorithm>

namespace pencilmark::logic {

using Shape = Proof::Shape;

std::vector<Proof> ForcingSearch::run(const Graph& graph, const Forcing& forcing, Wanted wanted) {
  BestFindings<Finding> best(graph, wanted);
  graph_ = &graph;
  forcing_ = &forcing;
  best_ = &best;
  if (followed_.size() < 2U * graph.size()) followed_.resize(2 * graph.size());
  is_followed_.assign(2 * graph.size(), 0);
  if (forcing.rules.dynamic) {
    try_contradictions();
    if (forcing.technique != Technique::nishio) try_cells();
  } else {
    try_short_groups_first();
  }
  best_ = nullptr;
  std::vector<Proof> proofs;
  for (const Finding& finding : best.take()) proofs.push_back(write(finding));
  return proofs;
}

/// Under an assumption, a cell that it has filled keeps its one candidate.
bool ForcingSearch::is_source(int node) const { return !graph_->cell_rivals(node).empty(); }

Consequences& ForcingSearch::follow(Claim assumption) {
  if (is_followed_[assumption] == 0) followed_[assumption].follow(*graph_, assumption, forcing_->rules);
  is_followed_[assumption] = 1;
  return followed_[assumption];
}

/// These come first because they bound the rest.
void ForcingSearch::try_contradictions() {
  const Rules& rules = forcing_->rules;
  const Mask digits = rules.cell_links ? kAllNine : barren_.others(graph_->position());
  Mask barren = digits;
  is_harmless_.assign(2 * graph_->size(), 0);
  for (int node = 0; node < graph_->size(); ++node) {
    const Mask digit = bit(digit_of(graph_->candidate(node)));
    if ((digits & digit) == 0) continue;
    if (!is_source(node)) {
      barren &= ~digit;
      continue;
    }
    for (const bool holds : {true, false}) {
      if (!holds && !rules.lemmas && graph_->partners(node, {.in_cells = rules.cell_links}).empty()) continue;
      const Claim assumption = claim_of(node, holds);
      if (is_harmless_[assumption] != 0) continue;
      const Claim clash = follow(assumption).clash();
      if (clash == kNone) {
        if (!rules.cell_links) note_harmless(followed_[assumption]);
        continue;
      }
      barren &= ~digit;
      const std::array<Goal, 2> goals = {{{assumption, denial(clash)}, {assumption, clash}}};
      offer({Shape::contradiction, assumption, denial(assumption), 0}, goals);
    }
  }
  if (!rules.cell_links) barren_.add(graph_->position(), barren);
}

/// What follows from an assumption with no contradiction has none of its own, and a search on one digit wants
/// nothing else.
void ForcingSearch::note_harmless(const Consequences& consistent) {
  for (const bool holds : {true, false}) {
    for (const Node node : consistent.found(holds)) is_harmless_[claim_of(node, holds)] = 1;
  }
}

void ForcingSearch::try_short_groups_first() {
  longest_ = sieve_.measure(*graph_);
  if (longest_ == CaseSieve::kNever) return;
  if (!best_->every()) {
    try_cells();
    if (best_->bound() < merit_of(forcing_->base_rating + length_bonus(longest_), longest_ + 1, {})) return;
    // The search starts afresh, since of two equal proofs the earlier must stay.
    *best_ = BestFindings<Finding>(*graph_, Wanted::best);
  }
  longest_ = CaseSieve::kNever - 1;
  try_cells();
}

void ForcingSearch::try_cells() {
  for (const CellId cell : graph_->position().blanks()) try_cell(cell);
}

/// Tries the cell's own cases, and those of the units in which it is a digit's first place.
void ForcingSearch::try_cell(CellId cell) {
  const Position& position = graph_->position();
  const Rules& rules = forcing_->rules;
  const int size = size_of(position.digits(cell));
  if (size < (rules.dynamic ? 2 : 3)) return;
  for (const DigitId digit : Digits(position.digits(cell))) {
    const int candidate = candidate_at(cell, digit);
    const Node node = graph_->node_of(candidate);
    if (rules.dynamic && size > 2 && (rules.lemmas || !graph_->partners(node).empty())) {
      try_cases(Shape::both_ways, node);
    }
    for (int rank = 1; rank < 4; ++rank) {
      const Membership in = kMemberships[candidate][rank];
      const Mask places = position.slots(in.group);
      if (several(places) && lowest(places) == lowest(in.slot_bit)) try_cases(Shape::unit_cases, in.group);
    }
  }
  try_cases(Shape::cell_cases, cell);
}

/// Sets the assumption of each case, and returns how many there are.
int ForcingSearch::list_cases(Shape shape, int source, std::array<Goal, 9>& goals) const {
  int count = 0;
  if (shape == Shape::both_ways) {
    for (const bool holds : {true, false}) goals[count++].assumption = claim_of(source, holds);
  } else {
    for (const Node node : graph_->members(source)) goals[count++].assumption = claim_of(node, true);
  }
  return count;
}

void ForcingSearch::try_cases(Shape shape, int source) {
  if (!forcing_->rules.dynamic && sieve_.least_length(source) > longest_) return;
  std::array<Goal, 9> storage{};
  const std::span<Goal> goals(storage.data(), list_cases(shape, source, storage));
  for (const Goal& goal : goals) follow(goal.assumption);
  for (const bool holds : {true, false}) {
    for (const Node node : followed_[goals[0].assumption].found(holds)) {
      const Claim claim = claim_of(node, holds);
      const auto reaches = [&](const Goal& goal) { return followed_[goal.assumption].has(claim); };
      if (!std::all_of(goals.begin() + 1, goals.end(), reaches)) continue;
      for (Goal& goal : goals) goal.claim = claim;
      offer({shape, source, claim, 0}, goals);
    }
  }
}

void ForcingSearch::offer(Finding finding, std::span<const Goal> goals) {
  const Node node = node_in(finding.conclusion);
  const std::span<const Node> victims =
      holds_in(finding.conclusion) ? graph_->cell_rivals(node) : std::span<const Node>(&node, 1);
  const Merit bound = best_->bound(victims);
  const auto merit = [&] {
    return merit_of(forcing_->base_rating + length_bonus(finding.length), finding.length, finding.shape);
  };
  // Each measure is dearer than the last, and at least as great.
  for (const Goal& goal : goals) finding.length += followed_[goal.assumption].least_size(goal.claim);
  if (merit() >= bound) return;
  for (const Goal& goal : goals) {
    Consequences& consequences = followed_[goal.assumption];
    finding.length -= consequences.least_size(goal.claim);
    finding.length += consequences.size(goal.claim);
    if (merit() >= bound) return;
  }
  if (forcing_->technique == Technique::nested_chains) finding.length += nested_length(goals);
  if (merit() < bound) best_->add(merit(), victims, finding);
}

int ForcingSearch::nested_length(std::span<const Goal> goals) {
  lemmas_.clear();
  for (const Goal& goal : goals) followed_[goal.assumption].list_lemmas(goal.claim, lemmas_);
  int length = 0;
  for (auto lemma = lemmas_.begin(); lemma != lemmas_.end(); ++lemma) {
    const auto same = [&](const Lemma* other) { return other->identity == (*lemma)->identity; };
    if (std::none_of(lemmas_.begin(), lemma, same)) length += (*lemma)->length;
  }
  return length;
}

Proof ForcingSearch::write(const Finding& finding) {
  Proof proof;
  proof.shape = finding.shape;
  proof.technique = forcing_->technique;
  if (proof.technique == Technique::cell_forcing_chains && finding.shape == Shape::unit_cases) {
    proof.technique = Technique::region_forcing_chains;
  }
  proof.rating = forcing_->base_rating + length_bonus(finding.length);
  proof.length = finding.length;
  conclude(proof, *graph_, node_in(finding.conclusion), holds_in(finding.conclusion));
  if (finding.shape == Shape::contradiction) {
    Consequences& consequences = followed_[finding.source];
    consequences.write_branch(std::array{denial(consequences.clash()), consequences.clash()}, proof);
    return proof;
  }
  if (finding.shape != Shape::both_ways) proof.group = finding.source;
  std::array<Goal, 9> goals{};
  const int count = list_cases(finding.shape, finding.source, goals);
  for (int i = 0; i < count; ++i)
    followed_[goals[i].assumption].write_branch({&finding.conclusion, 1}, proof);
  return proof;
}

}  // namespace pencilmark::logic
