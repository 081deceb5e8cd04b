#include "rules/areas.hpp"

#include "rules/mask.hpp"

namespace pencilmark::variants {
namespace {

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

}  // namespace

std::vector<std::vector<int>> areas_of(const Geometry& geometry) {
  const int size = geometry.size();
  std::vector<std::vector<int>> areas;
  for (const Subgrid& grid : geometry.grids()) {
    for (int count = 2; count <= size; ++count) {
      for (int first = 0; first + count <= size; ++first) {
        for (const std::vector<int>* lines : {&grid.rows, &grid.columns})
          areas.emplace_back(lines->begin() + first, lines->begin() + first + count);
      }
    }
    for (const Mask set : joined_regions(geometry, grid, size <= 9 ? 4 : 2)) {
      std::vector<int>& houses = areas.emplace_back();
      for (Mask rest = set; rest != 0; rest &= rest - 1) houses.push_back(grid.regions[lowest(rest) - 1]);
    }
  }
  return areas;
}

}  // namespace pencilmark::variants
