#include <algorithm>

#include "read/select/sequence.hpp"

namespace pencilmark::read {
namespace {

/// The givens of the grids in reading order, if each shared cell is the same in both that have it.
std::optional<variants::Grid> overlaid(const std::vector<variants::Grid>& grids,
                                       const variants::Geometry& layout) {
  constexpr std::uint8_t kUnseen = UINT8_MAX;
  variants::Grid givens(layout.cell_count(), kUnseen);
  for (std::size_t grid = 0; grid < grids.size(); ++grid) {
    for (int at = 0; at < kCellCount; ++at) {
      const std::uint8_t before = std::exchange(givens[layout.grids()[grid].cells[at]], grids[grid][at]);
      if (before != kUnseen && before != grids[grid][at]) return std::nullopt;
    }
  }
  return givens;
}

}  // namespace

Content samurai_of(std::span<const Entry> grids) {
  const variants::Geometry layout =
      *variants::Geometry::make(variants::Box(), *variants::layout_named("samurai"));
  std::vector<variants::Grid> found;
  // The middle grid may come anywhere. The corners come in reading order, or else clockwise.
  for (const bool is_clockwise : {false, true}) {
    for (std::size_t middle = 0; middle < grids.size(); ++middle) {
      std::vector<variants::Grid> order;
      for (const Entry& grid : grids) {
        if (&grid != &grids[middle]) order.push_back(grid.digits());
      }
      if (is_clockwise) std::swap(order[2], order[3]);
      order.insert(order.begin() + 2, grids[middle].digits());
      const std::optional<variants::Grid> givens = overlaid(order, layout);
      if (givens && std::ranges::count(found, *givens) == 0) found.push_back(*givens);
    }
    if (found.size() == 1)
      return content_of(variants::Document{*variants::Puzzle::make(*variants::Rules::on(layout), found[0])});
    if (!found.empty())
      return Error::of(Code::ambiguous, "cannot tell which of these five grids is the middle of the samurai");
  }
  return Error{"the boxes that the five grids of this samurai share do not agree"};
}

}  // namespace pencilmark::read
