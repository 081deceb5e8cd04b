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
  explicit Deriver(Model& model) : model_(model), cage_of_(model.cell_count, -1) {
    const auto is_caged = [&](int cell) { return cage_of_[cell] >= 0; };
    for (const Rule& rule : model.rules.list()) {
      if (rule.kind != Kind::cage || rule.value == 0 || std::ranges::any_of(rule.cells, is_caged)) continue;
      for (const int cell : rule.cells) cage_of_[cell] = static_cast<int>(cages_.size());
      cages_.push_back(&rule);
    }
    if (std::ranges::count(cage_of_, -1) == 0) longest_ = kIfCovered;
  }

  bool has_cages() const { return !cages_.empty(); }

  /// The units are indexes of the model's groups, and share no cell. Most equations are too long, which is
  /// seen before they are written out.
  void derive(std::span<const int> units) {
    shared_.assign(cages_.size(), 0);
    for (const int unit : units) {
      for (const int cell : model_.groups[unit].cells) {
        if (cage_of_[cell] >= 0) ++shared_[cage_of_[cell]];
      }
    }
    std::array<std::size_t, outside + 1> within{}, without{};
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      within[overlap_of(cage)] += shared_[cage];
      without[overlap_of(cage)] += cages_[cage]->cells.size() - shared_[cage];
    }
    std::size_t innies = units.size() * model_.size, outies = 0;
    for (const Overlap taken : {wholly_inside, mostly_inside, touching}) {
      innies -= within[taken];
      outies += without[taken];
      const bool in_one_unit = units.size() == 1 && taken == wholly_inside;
      const std::size_t longest = innies > 0 && outies > 0 ? longest_.mixed : longest_.one_sided;
      if (within[taken] > 0 && (in_one_unit || innies + outies <= longest)) add(units, taken);
    }
  }

 private:
  enum Overlap : std::uint8_t { wholly_inside, mostly_inside, touching, outside };

  Overlap overlap_of(std::size_t cage) const {
    const std::size_t inside = shared_[cage], size = cages_[cage]->cells.size();
    return static_cast<Overlap>((inside < size) + (2 * inside <= size) + (inside == 0));
  }

  /// The units, less the cages that overlap them at least so much.
  void add(std::span<const int> units, Overlap taken) {
    factors_.assign(model_.cell_count, 0);
    for (const int unit : units) {
      for (const int cell : model_.groups[unit].cells) factors_[cell] = 1;
    }
    int total = static_cast<int>(units.size()) * model_.size * (model_.size + 1) / 2;
    for (std::size_t cage = 0; cage < cages_.size(); ++cage) {
      if (overlap_of(cage) > taken) continue;
      total -= cages_[cage]->value;
      for (const int cell : cages_[cage]->cells) --factors_[cell];
    }
    const auto first = std::ranges::find_if(factors_, [](int factor) { return factor != 0; });
    const int sign = first == factors_.end() ? 1 : *first;
    Equation equation{.total = sign * total, .derived = true};
    equation.terms.reserve(model_.size);
    for (int cell = 0; cell < model_.cell_count; ++cell) {
      if (factors_[cell] != 0) equation.terms.push_back({cell, sign * factors_[cell]});
    }
    if ((equation.terms.empty() && total == 0) || std::ranges::find(added_, equation) != added_.end()) return;
    add_equation(model_, equation);
    added_.push_back(std::move(equation));
  }

  Model& model_;
  Longest longest_ = kOtherwise;
  /// They share no cell.
  std::vector<const Rule*> cages_;
  /// For each cell, an index into those, or -1.
  std::vector<int> cage_of_;
  /// For each cage, how many of its cells are in the units at hand.
  std::vector<std::size_t> shared_;
  std::vector<int> factors_;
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
