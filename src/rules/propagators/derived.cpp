// Innies and outies. The digits of a few whole units have a known sum. Taking away the cages that lie in them
// leaves an equation on the cells that those cages miss and the cells by which they stick out.

#include "core/random.hpp"
#include "rules/areas.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

/// The most cells of an equation whose factors have one sign, and of one that has both. Longer ones cost more
/// to propagate than they save, the sooner when cages cover the grid and short ones abound.
struct Longest {
  std::size_t one_sided, mixed;
};
constexpr Longest kIfCovered{6, 5}, kOtherwise{8, 6};

/// A number that stands for the equation that these cells add up to the total. The prints of equations add
/// and subtract as the equations do. Should two equations share one by chance, a derived sum is missed, and
/// no more.
std::uint64_t print_of(const Cells& cells, int total) {
  std::uint64_t print = total;
  for (const int cell : cells) print += core::Random::mix(cell + 1);
  return print;
}

class Deriver {
 public:
  explicit Deriver(Model& model) : model_(model), cage_of_(model.cell_count, -1) {
    const auto is_caged = [&](int cell) { return cage_of_[cell] >= 0; };
    for (const Rule& rule : model.rules.list()) {
      if (rule.kind != Kind::cage || rule.value == 0 || std::ranges::any_of(rule.cells, is_caged)) continue;
      for (const int cell : rule.cells) cage_of_[cell] = static_cast<int>(cages_.size());
      cages_.push_back(&rule);
      cage_prints_.push_back(print_of(rule.cells, rule.value));
    }
    if (std::ranges::count(cage_of_, -1) == 0) longest_ = kIfCovered;
    for (std::size_t group = 0; has_cages() && group < model.groups.size(); ++group)
      unit_prints_.push_back(print_of(model.groups[group].cells, unit_total()));
  }

  bool has_cages() const { return !cages_.empty(); }

  /// The units are indexes of the model's groups, and share no cell. Most equations are too long or known,
  /// which is seen before they are written out.
  void derive(std::span<const int> units) {
    shared_.assign(cages_.size(), 0);
    overlaps_.resize(cages_.size());
    std::uint64_t print = 0;
    for (const int unit : units) {
      print += unit_prints_[unit];
      for (const int cell : model_.groups[unit].cells) {
        if (cage_of_[cell] >= 0) ++shared_[cage_of_[cell]];
      }
    }
    std::array<std::size_t, outside + 1> within{}, without{};
    std::array<std::uint64_t, outside + 1> prints{};
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      const Overlap overlap = overlaps_[cage] = overlap_of(cage);
      within[overlap] += shared_[cage];
      without[overlap] += cages_[cage]->cells.size() - shared_[cage];
      prints[overlap] += cage_prints_[cage];
    }
    std::size_t innies = units.size() * model_.size, outies = 0;
    for (const Overlap taken : {wholly_inside, mostly_inside, touching}) {
      innies -= within[taken];
      outies += without[taken];
      print -= prints[taken];
      const bool in_one_unit = units.size() == 1 && taken == wholly_inside;
      const std::size_t longest = innies > 0 && outies > 0 ? longest_.mixed : longest_.one_sided;
      if (within[taken] > 0 && (in_one_unit || innies + outies <= longest) && is_new(print))
        add(units, taken);
    }
  }

 private:
  enum Overlap : std::uint8_t { wholly_inside, mostly_inside, touching, outside };

  int unit_total() const { return model_.size * (model_.size + 1) / 2; }

  /// An equation and its negative are one.
  bool is_new(std::uint64_t print) {
    print = std::min(print, -print);
    const auto place = std::ranges::lower_bound(known_, print);
    if (place != known_.end() && *place == print) return false;
    known_.insert(place, print);
    return true;
  }

  Overlap overlap_of(std::size_t cage) const {
    const std::size_t inside = shared_[cage], size = cages_[cage]->cells.size();
    return static_cast<Overlap>((inside < size) + (2 * inside <= size) + (inside == 0));
  }

  /// The units, less the cages that overlap them at least so much.
  void add(std::span<const int> units, Overlap taken) {
    std::vector<Equation::Term>& terms = equation_.terms;
    terms.resize(model_.cell_count);
    for (int cell = 0; cell < model_.cell_count; ++cell)
      terms[cell] = {cell, -static_cast<int>(cage_of_[cell] >= 0 && overlaps_[cage_of_[cell]] <= taken)};
    for (const int unit : units) {
      for (const int cell : model_.groups[unit].cells) ++terms[cell].factor;
    }
    // A branch for each term would be mispredicted too often.
    std::size_t kept = 0;
    for (const Equation::Term term : terms) {
      terms[kept] = term;
      kept += term.factor != 0;
    }
    terms.resize(kept);
    int total = static_cast<int>(units.size()) * unit_total();
    for (std::size_t cage = 0; cage < cages_.size(); ++cage)
      total -= cages_[cage]->value * static_cast<int>(overlaps_[cage] <= taken);
    const int sign = terms.empty() ? 1 : terms[0].factor;
    for (Equation::Term& term : terms) term.factor *= sign;
    equation_.total = sign * total;
    add_equation(model_, equation_);
  }

  Model& model_;
  Longest longest_ = kOtherwise;
  /// They share no cell.
  std::vector<const Rule*> cages_;
  /// For each cell, an index into those, or -1.
  std::vector<int> cage_of_;
  /// For each cage, how many of its cells are in the units at hand.
  std::vector<std::size_t> shared_;
  std::vector<Overlap> overlaps_;
  std::vector<std::uint64_t> cage_prints_;
  std::vector<std::uint64_t> unit_prints_;
  /// Ascending. At first it is known that 0 is 0.
  std::vector<std::uint64_t> known_{0};
  Equation equation_{.derived = true};
};

}  // namespace

void add_derived_sums(Model& model) {
  Deriver deriver(model);
  if (!deriver.has_cages()) return;
  for (int unit = 0; unit < std::ssize(model.groups); ++unit) {
    if (std::ssize(model.groups[unit].cells) == model.size) deriver.derive({&unit, 1});
  }
  for (const std::vector<int>& houses : areas_of(model.geometry)) deriver.derive(houses);
}

}  // namespace pencilmark::variants
