// Lines whose pieces all have one sum.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

std::vector<Cells> zipper_pieces(const Cells& cells) {
  std::vector<Cells> pieces;
  if (cells.size() % 2 == 1) pieces.push_back({cells[cells.size() / 2]});
  for (std::size_t i = 0; i < cells.size() / 2; ++i)
    pieces.push_back({cells[i], cells[cells.size() - 1 - i]});
  return pieces;
}

std::vector<Cells> region_pieces(const Cells& cells, const std::vector<int>& regions) {
  std::vector<Cells> pieces;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i == 0 || regions[cells[i]] != regions[cells[i - 1]]) pieces.emplace_back();
    pieces.back().push_back(cells[i]);
  }
  std::iter_swap(pieces.begin(), std::ranges::min_element(pieces, {}, &Cells::size));
  return pieces;
}

/// The shortest comes first, since every other is compared with it.
std::vector<Cells> pieces_of(const Geometry& geometry, const Rule& rule) {
  return rule.kind == Kind::zipper ? zipper_pieces(rule.cells)
                                   : region_pieces(rule.cells, geometry.regions());
}

void add_equal_sums(Model& model, const Rule& rule) {
  const std::vector<Cells> pieces = pieces_of(model.geometry, rule);
  for (std::size_t i = 1; i < pieces.size(); ++i)
    add_equation(model, Equation().add(pieces[i], 1).add(pieces[0], -1));
}

/// A player compares any two pieces.
void equal_sum_parts(Parts& parts, const Rule& rule) {
  constexpr std::size_t kMostCompared = 10;
  const bool zipper = rule.kind == Kind::zipper;
  const Wording wording = {Technique::equal_sums,
                           zipper ? "the zipper from {at}" : "the region sum line from {at}",
                           zipper ? "On the zipper, {equation}." : "On the region sum line, {equation}."};
  const std::vector<Cells> pieces = pieces_of(parts.geometry, rule);
  for (std::size_t first = 0; first < (pieces.size() <= kMostCompared ? pieces.size() : 1); ++first) {
    for (std::size_t second = first + 1; second < pieces.size(); ++second)
      parts.sum(Equation().add(pieces[second], 1).add(pieces[first], -1), wording);
  }
}

}  // namespace

KindRows sum_line_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::zipper,
               .keyword = "zipper",
               .name = "zipper line",
               .genre = "Zipper",
               .link = {"zipperline", "Lavender", "Zipper Line", "#CDB1EC", 0.15625},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Zipper: pairs equally far from a line’s middle have the same sum, which any "
                           "middle cell holds.",
               .look = Look::line,
               .parts = equal_sum_parts,
               .add = add_equal_sums},
      KindInfo{.kind = Kind::region_sum,
               .keyword = "region-sum",
               .name = "region sum line",
               .genre = "Region Sum",
               .link = {"regionsumline", "Light blue", "Region Sum Line", "#2ECBFF", 0.15625},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .needs_regions = true,
               .sentence = "Region sum: the regions’ borders cut a line into pieces with the same sum.",
               .look = Look::line,
               .fault = outside_regions,
               .parts = equal_sum_parts,
               .add = add_equal_sums},
  };
  return kRows;
}

}  // namespace pencilmark::variants
