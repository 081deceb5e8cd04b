#include "generate/general/filling.hpp"

namespace pencilmark::variants {
namespace {

Rules with_regions(const Rules& rules, std::vector<int> regions) {
  return *Rules::on(*Geometry::make(rules.size(), std::move(regions), rules.geometry().layout()),
                    rules.list());
}

/// Trades cells that hold the same digit, which keeps the solution. Few do, so between rounds a third of the
/// digits are placed afresh.
void stir_regions(Filling& filling, Workshop& shop) {
  const int size = filling.rules.size(), cells = shop.brief.cell_count();
  const Frame frame = *Frame::of(filling.rules.geometry(), Symmetry::none);
  for (int round = 0; round < size && !shop.deadline.passed(); ++round) {
    filling.rules = with_regions(
        filling.rules, jumbled(filling.rules.regions(), filling.solution, frame, cells / size, shop.random));
    const Cells ranks = shuffled(size, shop.random);
    Grid rest = filling.solution;
    std::ranges::replace_if(
        rest, [&](int digit) { return ranks[digit - 1] < std::max(2, size / 3); }, 0);
    Found found = shop.any_solution(filling.rules, rest, cells);
    if (found.count > 0) filling.solution = std::move(found.grids[0]);
  }
}

}  // namespace

Found Workshop::any_solution(const Rules& rules, const Grid& givens, std::uint64_t budget,
                             const Marks* wanted) {
  const Model model(rules, Strength::full);
  return find(model, model.start(givens),
              {.deadline = deadline, .stats = stats, .budget = budget, .random = &random, .wanted = wanted});
}

Result<Filling> fill(Workshop& shop) {
  constexpr int kAttempts = 200;
  const Brief& brief = shop.brief;
  const int size = brief.rules.size(), cells = brief.cell_count();
  const bool jigsaw = brief.request.jigsaw, overlapping = brief.rules.geometry().overlapping();
  const bool large = size > 9 || overlapping;
  const Grid blank(cells);
  const Frame lopsided = *Frame::of(brief.rules.geometry(), Symmetry::none);
  int trades = !jigsaw || overlapping || (size > 16 && brief.rules.box()->rows > 1) ? 0 : cells;
  for (int attempt = 1; attempt <= kAttempts && !shop.deadline.passed(); ++attempt) {
    Filling filling{brief.rules, {}};
    if (trades > 0) {
      // A small grid may have no regions with the symmetry, other than its boxes.
      const Frame& frame = attempt <= kAttempts / 4 && !large ? brief.frame : lopsided;
      filling.rules =
          with_regions(brief.rules, jumbled(brief.rules.regions(), blank, frame, trades, shop.random));
      if (!large && filling.rules.box()) continue;
    }
    // The wilder the regions of a large grid, the harder it is to fill.
    if (large) trades = trades * 2 / 3;
    const int patience = trades == 0 ? 4 * attempt : large ? 16 : 1 + attempt / 8;
    Found found = shop.any_solution(filling.rules, blank, static_cast<std::uint64_t>(cells) * patience);
    if (found.count == 0 && !found.cut_short && !jigsaw)
      return Error::of(Code::usage, "no grid of this size obeys these rules");
    if (found.count == 0) continue;
    filling.solution = std::move(found.grids[0]);
    if (jigsaw && large) stir_regions(filling, shop);
    if (!jigsaw || !filling.rules.box()) return filling;
  }
  return Error::of(Code::usage, "no grid that obeys these rules was found, and there may be none");
}

}  // namespace pencilmark::variants
