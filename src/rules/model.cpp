#include "rules/model.hpp"

#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {

Model::Model(const Rules& source, Strength chosen, std::unique_ptr<Propagator> further)
    : rules(source),
      geometry(source.geometry()),
      strength(chosen),
      size(source.size()),
      cell_count(geometry.cell_count()),
      all(up_to(size)),
      sees(cell_count),
      peers(cell_count),
      allowed_(cell_count, all) {
  for (const House& house : geometry.houses()) add_distinct({house.cells.begin(), house.cells.end()});
  Cells outside = run_of(0, 1, cell_count);
  std::erase_if(outside, [&](int cell) { return rules.regions()[cell] >= 0; });
  // When one region is missing its cells still hold each digit once, which a search is slow to find out.
  if (strength == Strength::full && !geometry.overlapping() && std::ssize(outside) == size)
    add_distinct(outside);
  add_rules(&KindInfo::separate);
  add_rules(&KindInfo::add);
  if (further) {
    further->rule = static_cast<int>(rules.list().size());
    propagators.push_back(std::move(further));
  }
  if (strength == Strength::full) {
    add_derived_sums(*this);
    // With like beside like, the processor foresees which code runs next.
    std::ranges::stable_sort(propagators, {},
                             [](const auto& p) { return std::pair(p->last, p->cells.size()); });
  }
  for (const Group& group : groups) {
    if (std::ssize(group.cells) == size) propagators.push_back(hidden_singles(group.cells));
  }
  index();
}

void Model::add_rules(void (*KindInfo::*part)(Model&, const Rule&)) {
  for (rule_ = 0; rule_ < std::ssize(rules.list()); ++rule_) {
    const Rule& rule = rules.list()[rule_];
    if (const auto add_part = info_of(rule.kind).*part) add_part(*this, rule);
  }
  rule_ = -1;
}

void Model::index() {
  constexpr std::size_t kMostPeersOfCell = 200;
  suits_learner =
      std::ranges::all_of(propagators, [](const auto& p) { return p->rule < 0 || p->cells.size() <= 2; }) &&
      std::ranges::all_of(peers, [](const auto& cells) { return cells.size() <= kMostPeersOfCell; });
  words = static_cast<int>(propagators.size() + 63) / 64;
  watchers.resize(cell_count * words);
  for (std::size_t i = 0; i < propagators.size(); ++i) {
    for (const int cell : propagators[i]->cells)
      watchers[cell * words + i / 64] |= std::uint64_t{1} << i % 64;
  }
}

void Model::add(std::unique_ptr<Propagator> propagator) {
  propagator->rule = rule_;
  propagators.push_back(std::move(propagator));
}

void Model::add_distinct(const Cells& cells) {
  groups.push_back({cells, rule_});
  for (const int cell : cells) {
    peers[cell].reserve(3 * size);
    for (const int other : cells) {
      if (other == cell || sees[cell][other]) continue;
      sees[cell][other] = true;
      peers[cell].push_back(other);
    }
  }
  // A search would take very long to see that more cells than digits cannot all differ.
  if (std::ssize(cells) > size) restrict(cells.front(), 0);
}

void Model::restrict(int cell, Mask mask) {
  // `check` names the rule behind a failure, so there each restriction is a propagator.
  if (strength == Strength::plain) return add(only_digits(cell, mask));
  allowed_[cell] &= mask;
}

Marks Model::start(const Grid& givens) const {
  Marks marks = allowed_;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (givens[cell] != 0) marks[cell] &= mask_of(givens[cell]);
  }
  return marks;
}

}  // namespace pencilmark::variants
