#include "generate/general/draft.hpp"

#include <numeric>

namespace pencilmark::variants {
namespace {

/// Where the solve of a draft gets stuck.
struct Impasse {
  Marks marks;
  /// Where other clues may help. None if the draft is solved.
  Cells cells{};
  /// How far it is from solved: by its number of solutions if they are few, or else by its candidates.
  int distance = 0;
};

/// Cages that leave few candidates make an easy puzzle. So above `hard`, once a search can count the
/// solutions, it is enough to tell those apart. A draft that is solved gets its level.
Impasse impasse_of(Draft& draft, logic::Tenths ceiling) {
  constexpr int kFewSolutions = 24;
  const logic::Tenths hard = ceiling_of(Level::hard);
  Sweep sweep = draft.judge->sweep(draft.givens);
  const bool plain = sweep.run(std::min(ceiling, hard), Care::hasty);
  const Found found =
      !plain && ceiling > hard ? draft.judge->search_briefly(sweep.marks(), kFewSolutions) : Found();
  if (plain || (has_one_solution(found) && sweep.run(ceiling))) {
    draft.levels = {sweep.level(), sweep.level()};
    return {};
  }
  Impasse impasse{sweep.marks()};
  for (int cell = 0; cell < std::ssize(impasse.marks); ++cell) {
    if (found.count > 1 ? found.grids[0][cell] != found.grids[1][cell] : several(impasse.marks[cell]))
      impasse.cells.push_back(cell);
  }
  const bool counted = found.count > 0 && std::cmp_less(found.count, kFewSolutions) && !found.cut_short;
  impasse.distance = counted ? static_cast<int>(found.count)
                             : std::transform_reduce(impasse.marks.begin(), impasse.marks.end(),
                                                     kFewSolutions, std::plus(), count_of);
  return impasse;
}

/// The cells of as many orbits as the brief allows.
Cells random_pattern(Workshop& shop) {
  const std::vector<Cells>& orbits = shop.brief.frame.orbits();
  Cells pattern;
  for (const int orbit : shuffled(static_cast<int>(orbits.size()), shop.random)) {
    if (std::ssize(pattern) + std::ssize(orbits[orbit]) <= shop.brief.givens.most)
      pattern.insert(pattern.end(), orbits[orbit].begin(), orbits[orbit].end());
  }
  return pattern;
}

/// Draws other lines in place of one or two. Other clues are read off the solution, so with no lines that
/// is stirred.
Stock varied(Stock stock, Workshop& shop) {
  std::vector<ClueSet>& lines = stock.proposals;
  std::erase_if(lines, [](const ClueSet& set) { return !set.lines; });
  if (lines.empty()) stir_digits(stock.filling, shop);
  for (int count = shop.random.between(1, 2); count > 0 && !lines.empty(); --count)
    lines.erase(lines.begin() + shop.random.below(static_cast<int>(lines.size())));
  stock.proposals = propose(stock.filling, 100, shop, std::move(lines));
  return stock;
}

}  // namespace

Draft Stock::fullest_draft() const {
  return {givens,
          run_of(0, 1, std::ssize(proposals)),
          std::nullopt,
          nullptr,
          {.most = givens == filling.solution ? Level::easy : Level::extreme}};
}

/// The rules are in the order in which they read back, since the order decides between equal steps.
std::shared_ptr<Judge> Stock::judge_of(const Draft& draft, Workshop& shop) const {
  if (!draft.cages && draft.clues.empty()) return filling.judge;
  std::vector<Rule> list = draft.cages ? draft.cages->rules() : std::vector<Rule>();
  for (const int index : draft.clues)
    list.insert(list.end(), proposals[index].rules.begin(), proposals[index].rules.end());
  if (!draft.clues.empty())
    std::ranges::sort(list, {}, [](const Rule& rule) { return std::tie(rule.kind, rule.cells); });
  const Rules& common = filling.rules();
  list.insert(list.begin(), common.list().begin(), common.list().end());
  return std::make_shared<Judge>(*Rules::on(common.geometry(), std::move(list)), shop);
}

bool enrich(Stock& stock, Workshop& shop) {
  const logic::Tenths ceiling = std::min(shop.brief.ceiling, ceiling_of(Level::expert));
  const Cells pattern = random_pattern(shop);
  const auto try_out = [&](Stock& tried) {
    tried.givens.assign(shop.brief.cell_count(), 0);
    for (const int cell : pattern) tried.givens[cell] = tried.filling.solution[cell];
    Draft draft = tried.fullest_draft();
    draft.judge = tried.judge_of(draft, shop);
    return impasse_of(draft, ceiling).distance;
  };
  const int patience = 4 * shop.brief.cell_count();
  for (int failures = 0, distance = try_out(stock); distance > 0; ++failures) {
    if (failures > patience || shop.deadline.passed()) return false;
    Stock next = varied(stock, shop);
    const int found = try_out(next);
    if (found > distance) continue;
    if (found < distance) failures = -1;
    stock = std::move(next);
    distance = found;
  }
  return true;
}

bool recut_until_solved(Draft& draft, const Stock& stock, Workshop& shop) {
  const logic::Tenths ceiling = std::min(shop.brief.ceiling, logic::kHardestWithoutTrial);
  const int patience = shop.brief.cell_count() / 2;
  Impasse stuck = impasse_of(draft, ceiling);
  for (int failures = 0; !stuck.cells.empty(); ++failures) {
    if (failures > patience || shop.deadline.passed()) return false;
    Draft next = draft;
    const int open = static_cast<int>(stuck.cells.size());
    bool whole = true;
    // A large grid is stuck in many places at once.
    for (int cuts = 1 + open / (100 + 50 * failures); cuts > 0 && whole; --cuts) {
      const int cell = stuck.cells[shop.random.below(open)];
      if (next.cages->style().singles && failures % 2 == 1) {
        next.cages->single_out(cell, stuck.marks, shop.random);
      } else {
        whole = next.cages->recut(cell, stuck.marks, shop.random);
      }
    }
    if (!whole) continue;
    next.judge = stock.judge_of(next, shop);
    if (next.judge->rules() == draft.judge->rules()) continue;
    Impasse found = impasse_of(next, ceiling);
    if (found.distance > stuck.distance) continue;
    if (found.distance < stuck.distance) failures = -1;
    draft = std::move(next);
    stuck = std::move(found);
  }
  return true;
}

}  // namespace pencilmark::variants
