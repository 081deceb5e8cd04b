// Lines whose pieces all have one sum.

#include "rules/kinds.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

void add_equal_sums(Model& model, const std::vector<Cells>& pieces) {
  for (std::size_t i = 1; i < pieces.size(); ++i)
    add_equation(model, Equation().add(pieces[i], 1).add(pieces[0], -1));
}

void add_zipper(Model& model, const Rule& rule) {
  const Cells& cells = rule.cells;
  std::vector<Cells> pieces;
  if (cells.size() % 2 == 1) pieces.push_back({cells[cells.size() / 2]});
  for (std::size_t i = 0; i < cells.size() / 2; ++i)
    pieces.push_back({cells[i], cells[cells.size() - 1 - i]});
  add_equal_sums(model, pieces);
}

void add_region_sum(Model& model, const Rule& rule) {
  const Cells& cells = rule.cells;
  const std::vector<int>& regions = model.geometry.regions();
  std::vector<Cells> pieces;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == 0 || regions[cells[i]] != regions[cells[i - 1]]) pieces.emplace_back();
    pieces.back().push_back(cells[i]);
  }
  // Each equation has the first piece, so that one should be short.
  std::iter_swap(pieces.begin(), std::ranges::min_element(pieces, {}, &Cells::size));
  add_equal_sums(model, pieces);
}

}  // namespace

KindRows sum_line_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::zipper,
               .keyword = "zipper",
               .name = "zipper line",
               .link_key = "zipperline",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Zipper: pairs equally far from a line’s middle have the same sum, which any "
                           "middle cell holds.",
               .look = Look::line,
               .add = add_zipper},
      KindInfo{.kind = Kind::region_sum,
               .keyword = "region-sum",
               .name = "region sum line",
               .link_key = "regionsumline",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .needs_regions = true,
               .sentence = "Region sum: the regions’ borders cut a line into pieces with the same sum.",
               .look = Look::line,
               .fault = outside_regions,
               .add = add_region_sum},
  };
  return kRows;
}

}  // namespace pencilmark::variants
