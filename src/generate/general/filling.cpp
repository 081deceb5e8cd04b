#include "generate/general/filling.hpp"

namespace pencilmark::variants {
namespace {

/// The same rules, after up to so many trades of cells between their regions.
std::shared_ptr<Judge> with_trades(const Rules& rules, const Grid& grid, const Frame& frame, int trades,
                                   Workshop& shop) {
  const Geometry geometry = *Geometry::make(
      rules.size(), jumbled(rules.regions(), grid, frame, trades, shop.random), rules.geometry().layout());
  return std::make_shared<Judge>(*Rules::on(geometry, rules.list()), shop);
}

/// Trades cells that hold the same digit, which keeps the solution. Few do, so the digits are stirred between
/// rounds.
void stir_regions(Filling& filling, Workshop& shop) {
  const int size = filling.rules().size(), cells = shop.brief.cell_count();
  const Frame frame = *Frame::of(filling.rules().geometry(), Symmetry::none);
  for (int round = 0; round < size && !shop.deadline.passed(); ++round) {
    filling.judge = with_trades(filling.rules(), filling.solution, frame, cells / size, shop);
    stir_digits(filling, shop);
  }
}

}  // namespace

void stir_digits(Filling& filling, Workshop& shop) {
  const int size = filling.rules().size();
  const Cells ranks = shuffled(size, shop.random);
  Grid rest = filling.solution;
  std::ranges::replace_if(
      rest, [&](int digit) { return ranks[digit - 1] < std::max(2, size / 3); }, 0);
  Found found = filling.judge->any_solution(rest, rest.size());
  if (found.count > 0) filling.solution = std::move(found.grids[0]);
}

Result<Filling> fill(const std::shared_ptr<Judge>& boxed, Workshop& shop) {
  constexpr int kAttempts = 200;
  const Brief& brief = shop.brief;
  const int size = brief.rules.size(), cells = brief.cell_count();
  const bool jigsaw = brief.request.jigsaw, overlapping = brief.rules.geometry().overlapping();
  const bool large = size > 9 || overlapping;
  const Grid blank(cells);
  int trades = !jigsaw || overlapping || (size > 16 && brief.rules.box()->rows > 1) ? 0 : cells;
  for (int attempt = 1; attempt <= kAttempts && !shop.deadline.passed(); ++attempt) {
    Filling filling{boxed, {}};
    if (trades > 0) {
      // A small grid may have no regions with the symmetry, other than its boxes.
      const bool symmetric = attempt <= kAttempts / 4 && !large;
      filling.judge = with_trades(
          brief.rules, blank, symmetric ? brief.frame : *Frame::of(brief.rules.geometry(), Symmetry::none),
          trades, shop);
      if (!large && filling.rules().box()) continue;
    }
    // The wilder the regions of a large grid, the harder it is to fill.
    if (large) trades = trades * 2 / 3;
    const int patience = trades == 0 ? 4 * attempt : large ? 16 : 1 + attempt / 8;
    Found found = filling.judge->any_solution(blank, static_cast<std::uint64_t>(cells) * patience);
    if (found.count == 0 && !found.cut_short && !jigsaw)
      return Error::of(Code::usage, "no grid of this size obeys these rules");
    if (found.count == 0) continue;
    filling.solution = std::move(found.grids[0]);
    if (jigsaw && large) stir_regions(filling, shop);
    if (!jigsaw || !filling.rules().box()) return filling;
  }
  return Error::of(Code::usage, "no grid that obeys these rules was found, and there may be none");
}

}  // namespace pencilmark::variants
