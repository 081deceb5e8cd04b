// Innies and outies. The digits of a few whole houses have a known sum, and so have the cages that roughly
// cover them. The difference is that between the cells which the cages miss and those by which they stick
// out.
#include "logic/clues/sum.hpp"
#include "logic/describe.hpp"
#include "rules/areas.hpp"

namespace pencilmark::logic {
namespace {

/// Some houses, and the sums that are taken away from them.
struct Covering {
  General::UnitSet houses{};
  std::vector<const RuleSum*> sums{};
  /// Whether the equation has been turned round, since it has outies alone.
  bool turned = false;
  /// The one cage that holds all of those, if it is the only one to stick out.
  const RuleSum* split = nullptr;
};

class InniesClue final : public SumOver<Clue> {
 public:
  InniesClue(const General& on, Equation sum, Covering covering)
      : SumOver(on, covering.split != nullptr ? Technique::split_cage : Technique::innies_outies,
                std::move(sum)),
        covering_(std::move(covering)) {}

  std::string name() const override {
    return "the sum " + equation_text(grid, equation) + " from " + place();
  }
  std::string place() const override { return Words<General>{grid}.units(covering_.houses); }

  std::string law() const override {
    const Words<General> say{grid};
    const bool one = covering_.houses.size() == 1;
    const int whole = covering_.houses.size() * grid.size() * (grid.size() + 1) / 2;
    const std::string text = capitalised(say.units(covering_.houses)) + (one ? " adds" : " add") + " up to " +
                             std::to_string(whole) + ". ";
    int worth = 0;
    bool cages = true;
    for (const RuleSum* sum : covering_.sums) {
      worth += sum != covering_.split ? sum->equation.total : 0;
      cages = cages && sum->technique == Technique::cage_combinations;
    }
    const std::string cover = (cages ? "Cages worth " : "Sums worth ") + std::to_string(worth) +
                              (one ? " cover it" : " cover them");
    const WideCellSet innies = side(true), outies = side(false);
    if (covering_.split != nullptr) {
      return text + cover + ", except for " + made(covering_.split->cell_set() - outies, whole - worth) +
             ". That splits " + covering_.split->name() + ", and leaves " + std::to_string(equation.total) +
             " for " + say.cells(outies) + ".";
    }
    if (outies.empty()) return text + cover + ", except for " + made(innies, equation.total) + ".";
    if (innies.empty()) return text + cover + ", and stick out at " + made(outies, equation.total) + ".";
    return text + cover + ", except for " + say.cells(innies) + ", and stick out at " + say.cells(outies) +
           ". So " + equation_text(grid, equation) + ".";
  }

  void cite_in(Step& step) const override {
    for (const UnitId house : covering_.houses) cite(grid, house, step);
    for (const RuleSum* sum : covering_.sums) sum->cite_in(step);
    step.sets.push_back(to_public(PatternSet::Role::innies, side(true), 0));
    step.sets.push_back(to_public(PatternSet::Role::outies, side(false), 0));
  }

 private:
  WideCellSet side(bool innies) const {
    WideCellSet set;
    for (const auto [member, factor] : equation.terms)
      set.flip(static_cast<CellId>(member), (factor > 0 && !covering_.turned) == innies);
    return set;
  }

  std::string made(const WideCellSet& members, int total) const {
    return Words<General>{grid}.cells(members) + (members.single() ? ", which is " : ", which add up to ") +
           std::to_string(total);
  }

  Covering covering_;
};

class InniesFinder {
 public:
  InniesFinder(const General& grid, std::span<const RuleSum* const> known, Breadth breadth,
               std::set<std::vector<int>>& made)
      : grid_(grid), known_(known), breadth_(breadth), made_(made), sum_of_(grid.cell_count(), kNone) {
    for (int index = 0; index < std::ssize(known); ++index) {
      for (const int cell : known[index]->cells) sum_of_[cell] = index;
    }
  }

  void look_at(std::span<const int> houses) {
    houses_ = houses;
    inside_ = {};
    bare_ = 0;
    shared_.assign(known_.size(), 0);
    for (const int house : houses) {
      inside_ |= grid_.cells_of(static_cast<UnitId>(house));
      for (const int cell : grid_.members(static_cast<UnitId>(house)))
        ++(sum_of_[cell] == kNone ? bare_ : shared_[sum_of_[cell]]);
    }
    straddling_.clear();
    for (int index = 0; index < std::ssize(known_); ++index) {
      if (shared_[index] > 0 && shared_[index] < length(index)) straddling_.push_back(index);
    }
    if (bare_ > longest() || std::ssize(straddling_) > longest()) return;
    Mask mostly = 0;
    for (int i = 0; i < std::ssize(straddling_); ++i)
      mostly |= 2 * shared_[straddling_[i]] > length(straddling_[i]) ? bit(i) : 0;
    const Mask all = bit(static_cast<int>(straddling_.size())) - 1;
    const std::array<Mask, 3> choices{0, all, mostly};
    for (const Mask taken : std::span(choices).first(mostly == 0 || mostly == all ? 2 : 3)) {
      if (breadth_ != Breadth::recounted) offer(taken);
      for (int i = 0; breadth_ == Breadth::recounted && i < std::ssize(straddling_); ++i)
        offer(taken ^ bit(i));
    }
  }

  Clues take() { return std::move(clues_); }

 private:
  int length(int index) const { return static_cast<int>(known_[index]->cells.size()); }
  /// A long equation is of no use until most of its cells are filled.
  int longest() const {
    return breadth_ == Breadth::one_house        ? std::max(12, grid_.size())
           : breadth_ == Breadth::several_houses ? 10
                                                 : 7;
  }

  /// `taken` are those of the straddling sums that are counted as covering the houses.
  void offer(Mask taken) {
    int innies = bare_, outies = 0;
    for (int i = 0; i < std::ssize(straddling_); ++i) {
      const int shared = shared_[straddling_[i]], is_taken = static_cast<int>(taken >> i & 1);
      innies += (1 - is_taken) * shared;
      outies += is_taken * (length(straddling_[i]) - shared);
    }
    const int count = innies + outies;
    if (count == 0 || count > longest() || (breadth_ == Breadth::one_house && innies > 0 && outies > 0))
      return;
    Covering covering{.turned = innies == 0};
    covering.sums.reserve(std::min(known_.size(), houses_.size() * grid_.size()));
    Equation equation{.total = static_cast<int>(houses_.size()) * grid_.size() * (grid_.size() + 1) / 2};
    WideCellSet covered;
    for (int index = 0, next = 0; index < std::ssize(known_); ++index) {
      if (shared_[index] == 0 || (shared_[index] < length(index) && (taken & bit(next++)) == 0)) continue;
      covering.sums.push_back(known_[index]);
      equation.total -= known_[index]->equation.total;
      for (const int cell : known_[index]->cells) covered.add(static_cast<CellId>(cell));
    }
    const int outer = covering.turned ? 1 : -1;
    equation.terms.reserve(count);
    for (const CellId cell : inside_ - covered) equation.terms.push_back({cell, 1});
    for (const CellId cell : covered - inside_) equation.terms.push_back({cell, outer});
    equation.total *= -outer;
    if (covering.sums.empty() || !is_new(equation)) return;
    for (const int house : houses_) covering.houses.insert(static_cast<UnitId>(house));
    if (covering.turned && straddling_.size() == 1 && count > 1 && covering.sums.size() > 1)
      covering.split = known_[straddling_[0]];
    clues_.push_back(std::make_unique<InniesClue>(grid_, std::move(equation), std::move(covering)));
  }

  /// The innies of some houses are the outies of the rest.
  bool is_new(const Equation& equation) {
    const int sign = std::ranges::min(equation.terms, {}, &Equation::Term::cell).factor;
    std::vector<int> key(equation.terms.size());
    for (std::size_t i = 0; i < key.size(); ++i)
      key[i] = (equation.terms[i].cell + 1) * equation.terms[i].factor * sign;
    std::ranges::sort(key);
    return made_.insert(std::move(key)).second;
  }

  const General& grid_;
  std::span<const RuleSum* const> known_;
  Breadth breadth_;
  std::set<std::vector<int>>& made_;
  /// For each cell, the index of its sum.
  std::vector<int> sum_of_;
  Clues clues_;

  // The houses in hand: their cells, how many of those are in no sum and in each, and the sums that stick
  // out.
  std::span<const int> houses_;
  WideCellSet inside_;
  int bare_ = 0;
  std::vector<int> shared_;
  std::vector<int> straddling_;
};

}  // namespace

Clues innies_and_outies(const General& grid, std::span<const RuleSum* const> known, Breadth breadth,
                        std::set<std::vector<int>>& made) {
  if (known.empty()) return {};
  InniesFinder finder(grid, known, breadth, made);
  for (const int house : grid.houses_in_order()) finder.look_at({&house, 1});
  if (breadth != Breadth::one_house) {
    std::vector<std::vector<int>> areas = variants::areas_of(grid.geometry());
    std::ranges::stable_sort(areas, {}, &std::vector<int>::size);
    for (const std::vector<int>& houses : areas) finder.look_at(houses);
  }
  return finder.take();
}

}  // namespace pencilmark::logic
