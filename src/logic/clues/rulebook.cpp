#include "logic/clues/rulebook.hpp"

namespace pencilmark::logic {
namespace {

/// The sums that can cover houses: cages first, and then any that share no cell with those.
std::vector<const RuleSum*> covering_sums(std::vector<const RuleSum*> sums) {
  std::stable_partition(sums.begin(), sums.end(),
                        [](const RuleSum* sum) { return sum->technique == Technique::cage_combinations; });
  WideCellSet covered;
  std::vector<const RuleSum*> kept;
  for (const RuleSum* sum : sums) {
    const auto weighted = [](const Equation::Term& term) { return term.factor != 1; };
    if (std::ranges::any_of(sum->equation.terms, weighted) || covered.meets(sum->cell_set())) continue;
    covered |= sum->cell_set();
    kept.push_back(sum);
  }
  return kept;
}

/// Whether they share a cell, or each has several cells in one house.
bool bear_on_each_other(const Clue& a, const WideCellSet& own, const WideCellSet& other) {
  if (own.meets(other)) return true;
  for (std::size_t i = 0; i + 1 < a.cells.size(); ++i) {
    for (const General::Membership in : a.grid.houses_around(a.cell(i))) {
      const WideCellSet& house = a.grid.cells_of(in.house);
      if (house.meets(other) && (own & house).several() && (other & house).several()) return true;
    }
  }
  return false;
}

}  // namespace

class Rulebook::Collector final : public variants::Parts {
 public:
  explicit Collector(Rulebook& book) : Parts(book.grid_.rules(), true), book_(book), grid_(book.grid_) {}

  Clues collect() {
    book_.of_rule_.resize(rules.list().size());
    for (const variants::Rule& rule : rules.list()) {
      variants::info_of(rule.kind).parts(*this, rule);
      ++rule_;
    }
    return std::move(clues_);
  }

  void differ(const variants::Cells& /*cells*/, std::string_view /*name*/) override {}
  bool sees(int a, int b) const override {
    return grid_.peers(static_cast<CellId>(a)).contains(static_cast<CellId>(b));
  }
  void only(const variants::Cells& cells, Mask digits, const variants::Wording& wording) override {
    clues_.push_back(limit_clue(grid_, {rule_, wording}, cells, digits));
  }
  void relate(int first, int second, variants::Relation holds, const variants::Wording& wording) override {
    add(pair_clue(grid_, {rule_, wording}, first, second, holds));
  }
  void sum(const Equation& equation, const variants::Wording& wording) override {
    if (equation.terms.empty()) return;
    auto clue = std::make_unique<RuleSum>(grid_, Source{rule_, wording}, equation);
    book_.sums_.push_back(clue.get());
    add(std::move(clue));
  }
  void reason(const variants::Reasoning& reasoning, const variants::Wording& wording) override {
    add(reasoned_clue(grid_, {rule_, wording}, reasoning));
  }

 private:
  void add(std::unique_ptr<Clue> clue) {
    book_.of_rule_[rule_].push_back(clue.get());
    clues_.push_back(std::move(clue));
  }

  Rulebook& book_;
  const General& grid_;
  Clues clues_;
  int rule_ = 0;
};

Rulebook::Rulebook(const variants::Rules& rules, std::string symbols) : grid_(rules, std::move(symbols)) {
  shelve(Family::stated, Collector(*this).collect());
}

const Rulebook::Shelf& Rulebook::shelf(Family family) const {
  const std::optional<Shelf>& own = shelves_[static_cast<std::size_t>(family)];
  return own ? *own : shelve(family, derive(family));
}

const Clue& Rulebook::both(const Clue& first, const Clue& second) const {
  std::unique_ptr<Clue>& known = pairs_[{&first, &second}];
  if (!known) known = joined_clue({&first, &second});
  return *known;
}

const Rulebook::Shelf& Rulebook::shelve(Family family, Clues clues) const {
  Shelf& own = shelves_[static_cast<std::size_t>(family)].emplace(Shelf{std::move(clues), {}});
  own.of_cell.resize(own.clues.empty() ? 0 : grid_.cell_count());
  for (int index = 0; index < std::ssize(own.clues); ++index) {
    for (const int cell : own.clues[index]->cells) own.of_cell[cell].push_back(index);
  }
  return own;
}

Clues Rulebook::derive(Family family) const {
  if (family == Family::leftovers) return leftover_clues(grid_);
  if (family == Family::lines) return lines();
  if (family == Family::joined) return joined();
  // An equation belongs to the least breadth that gives it.
  if (family != Family::one_house)
    shelf(family == Family::recounted ? Family::several_houses : Family::one_house);
  const Breadth breadth = family == Family::one_house        ? Breadth::one_house
                          : family == Family::several_houses ? Breadth::several_houses
                                                             : Breadth::recounted;
  return innies_and_outies(grid_, covering_sums(sums_), breadth, equations_);
}

/// Those whose parts are relations that share cells, such as whispers.
Clues Rulebook::lines() const {
  Clues clues;
  for (std::size_t index = 0; index < of_rule_.size(); ++index) {
    const variants::Rule& rule = grid_.rules().list()[index];
    const std::vector<const Clue*>& parts = of_rule_[index];
    const auto is_pair = [](const Clue* part) { return part->cells.size() == 2; };
    if (variants::info_of(rule.kind).shape == variants::Shape::line && 2 * parts.size() > rule.cells.size() &&
        rule.cells.size() <= Clue::kMostCells && std::ranges::all_of(parts, is_pair))
      clues.push_back(line_clue(parts));
  }
  return clues;
}

/// Each rule as a whole; and each stated clue with any other nearby, or with short innies or outies.
Clues Rulebook::joined() const {
  constexpr int kMostCells = 14;
  constexpr std::size_t kMostDerivedCells = 4, kMostJoined = 5000;
  Clues clues;
  std::vector<const Clue*> singles;
  for (std::size_t rule = 0; rule < of_rule_.size(); ++rule) {
    const std::vector<const Clue*>& parts = of_rule_[rule];
    const std::size_t length = grid_.rules().list()[rule].cells.size();
    const bool is_line = variants::info_of(grid_.rules().list()[rule].kind).shape == variants::Shape::line;
    if (!parts.empty() && parts.size() != 2 && is_line && length > 2 && length <= kMostCells)
      clues.push_back(joined_clue(parts));
    singles.insert(singles.end(), parts.begin(), parts.end());
  }
  const std::size_t stated = singles.size();
  for (const Family family : {Family::one_house, Family::several_houses}) {
    for (const auto& clue : shelf(family).clues) {
      if (clue->cells.size() <= kMostDerivedCells) singles.push_back(clue.get());
    }
  }
  if (singles.size() > kMostJoined) return clues;
  std::vector<WideCellSet> sets(singles.size());
  std::ranges::transform(singles, sets.begin(), &Clue::cell_set);
  for (std::size_t a = 0; a < stated && clues.size() < kMostJoined; ++a) {
    for (std::size_t b = a + 1; b < singles.size(); ++b) {
      if (bear_on_each_other(*singles[a], sets[a], sets[b]) && (sets[a] | sets[b]).size() <= kMostCells)
        clues.push_back(joined_clue({singles[a], singles[b]}));
    }
  }
  return clues;
}

}  // namespace pencilmark::logic
