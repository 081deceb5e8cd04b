// Innies and outies. The digits of a few whole units have a known sum. Taking away the cages that lie in them
// leaves an equation on the cells that those cages miss and the cells by which they stick out.

#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

/// The most cells of an equation whose factors have one sign, and of one that has both. Longer ones cost more
/// to propagate than they save, the sooner when cages cover the grid and short ones abound.
struct Longest {
  std::size_t one_sided, mixed;
};
constexpr Longest kIfCovered{6, 5}, kOtherwise{8, 6};

class Deriver {
 public:
  explicit Deriver(Model& model) : model_(model) {
    CellSet caged;
    for (const Rule& rule : model.rules.list()) {
      if (rule.kind != Kind::cage || rule.value == 0) continue;
      if (std::any_of(rule.cells.begin(), rule.cells.end(), [&](int cell) { return caged[cell]; })) continue;
      for (const int cell : rule.cells) caged[cell] = true;
      cages_.push_back(&rule);
    }
    if (caged.count() == model.sees.size()) longest_ = kIfCovered;
  }

  bool has_cages() const { return !cages_.empty(); }

  /// The units are indexes of the model's groups, and share no cell.
  void derive(std::span<const int> units) {
    std::vector<int> inside(model_.cell_count);
    for (const int unit : units) {
      for (const int cell : model_.groups[unit].cells) inside[cell] = 1;
    }
    std::vector<int> shared;
    for (const Rule* cage : cages_) {
      shared.push_back(0);
      for (const int cell : cage->cells) shared.back() += inside[cell];
    }
    enum Taken { wholly_inside, mostly_inside, touching };
    for (const Taken taken : {wholly_inside, mostly_inside, touching}) {
      std::vector<int> factors = inside;
      int total = static_cast<int>(units.size()) * model_.size * (model_.size + 1) / 2;
      for (std::size_t i = 0; i < cages_.size(); ++i) {
        const int size = static_cast<int>(cages_[i]->cells.size());
        if (shared[i] < (taken == wholly_inside ? size : taken == mostly_inside ? size / 2 + 1 : 1)) continue;
        total -= cages_[i]->value;
        for (const int cell : cages_[i]->cells) --factors[cell];
      }
      if (factors != inside) offer(factors, total, units.size() == 1 && taken == wholly_inside);
    }
  }

 private:
  void offer(const std::vector<int>& factors, int total, bool in_one_unit) {
    const auto first = std::find_if(factors.begin(), factors.end(), [](int factor) { return factor != 0; });
    const int sign = first == factors.end() ? 1 : *first;
    Equation equation{.total = sign * total, .derived = true};
    bool mixed = false;
    for (int cell = 0; cell < model_.cell_count; ++cell) {
      if (factors[cell] != 0) equation.terms.push_back({cell, sign * factors[cell]});
      mixed = mixed || factors[cell] == -sign;
    }
    if (equation.terms.empty() && total == 0) return;
    if (!in_one_unit && equation.terms.size() > (mixed ? longest_.mixed : longest_.one_sided)) return;
    if (std::find(added_.begin(), added_.end(), equation) != added_.end()) return;
    add_equation(model_, equation);
    added_.push_back(std::move(equation));
  }

  Model& model_;
  Longest longest_ = kOtherwise;
  /// They share no cell.
  std::vector<const Rule*> cages_;
  std::vector<Equation> added_;
};

/// The sets of two to `most` of a grid's regions that hang together, as masks of their places in its list.
std::vector<Mask> joined_regions(const Geometry& geometry, const Subgrid& grid, int most) {
  const int count = static_cast<int>(grid.regions.size());
  std::vector<Mask> region_of(geometry.cell_count()), sets(count), touching(count);
  for (int region = 0; region < count; ++region) {
    sets[region] = Mask{1} << region;
    for (const int cell : geometry.houses()[grid.regions[region]].cells) region_of[cell] = sets[region];
  }
  for (const int cell : grid.cells) {
    if (region_of[cell] == 0) continue;
    for (const int next : geometry.adjacent(cell)) touching[lowest(region_of[cell]) - 1] |= region_of[next];
  }
  for (std::size_t i = 0; i < sets.size() && count_of(sets[i]) < most; ++i) {
    for (int region = 0; region < count; ++region) {
      const Mask grown = sets[i] | Mask{1} << region;
      if ((touching[region] & sets[i]) != 0 && std::find(sets.begin(), sets.end(), grown) == sets.end())
        sets.push_back(grown);
    }
  }
  sets.erase(sets.begin(), sets.begin() + count);
  return sets;
}

void derive_in(const Geometry& geometry, const Subgrid& grid, Deriver& deriver) {
  const int size = geometry.size();
  for (int count = 2; count <= size; ++count) {
    for (int first = 0; first + count <= size; ++first) {
      deriver.derive(std::span(grid.rows).subspan(first, count));
      deriver.derive(std::span(grid.columns).subspan(first, count));
    }
  }
  for (const Mask set : joined_regions(geometry, grid, size <= 9 ? 4 : 2)) {
    std::vector<int> units;
    for (Mask rest = set; rest != 0; rest &= rest - 1) units.push_back(grid.regions[lowest(rest) - 1]);
    deriver.derive(units);
  }
}

}  // namespace

void add_derived_sums(Model& model) {
  Deriver deriver(model);
  if (!deriver.has_cages()) return;
  for (int unit = 0; unit < std::ssize(model.groups); ++unit) {
    if (std::ssize(model.groups[unit].cells) == model.size) deriver.derive({&unit, 1});
  }
  for (const Subgrid& grid : model.geometry.grids()) derive_in(model.geometry, grid, deriver);
}

}  // namespace pencilmark::variants
