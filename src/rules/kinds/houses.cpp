// Further houses: diagonals, windows, disjoint groups and extra regions. Each grid of a layout has its own.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

void diagonal_parts(Parts& parts, const Rule& rule) {
  const int size = parts.size;
  for (const Subgrid& grid : parts.geometry.grids()) {
    Cells cells =
        rule.kind == Kind::falling_diagonal ? run_of(0, size + 1, size) : run_of(size - 1, size - 1, size);
    for (int& cell : cells) cell = grid.cells[cell];
    parts.differ(cells, "the diagonal from {at}");
  }
}

std::string_view windoku_fault(const Geometry& geometry, const Rule& /*rule*/) {
  const Box box = Box::usual(geometry.size());
  return box.rows == box.columns ? "" : "needs a size of 4, 9, 16 or 25";
}

void window_parts(Parts& parts, const Rule& /*rule*/) {
  const int size = parts.size, side = Box::usual(size).rows;
  // The rows between the windows make one more band, and the columns one more stack. Where these cross the
  // others are further houses, which follow from the windows.
  const auto band_of = [&](int line) { return line % (side + 1) == 0 ? side - 1 : line / (side + 1); };
  for (const Subgrid& grid : parts.geometry.grids()) {
    std::vector<Cells> windows(size);
    for (int at = 0; at < size * size; ++at) {
      const int band = band_of(at / size), stack = band_of(at % size);
      if (parts.implied || std::max(band, stack) < side - 1)
        windows[band * side + stack].push_back(grid.cells[at]);
    }
    for (int index = 0; index < size; ++index) {
      const bool shaded = std::max(index / side, index % side) < side - 1;
      if (!windows[index].empty())
        parts.differ(windows[index], shaded ? "the window at {at}" : "the hidden window at {at}");
    }
  }
}

void position_parts(Parts& parts, const Rule& /*rule*/) {
  for (const Subgrid& grid : parts.geometry.grids()) {
    for (int position = 0; position < parts.size; ++position) {
      Cells group = grid.regions;
      for (int& member : group) member = parts.geometry.houses()[member].cells[position];
      parts.differ(group, "the disjoint group of {at}");
    }
  }
}

void extra_region_parts(Parts& parts, const Rule& rule) {
  parts.differ(rule.cells, "the extra region at {at}");
}

}  // namespace

KindRows house_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::falling_diagonal,
               .keyword = "falling-diagonal",
               .name = "falling diagonal",
               .genre = "Diagonal",
               .link = {"diagonal-"},
               .sentence = "No digit repeats along a marked diagonal.",
               .look = Look::diagonal,
               .parts = diagonal_parts,
               .separate = separate_parts,
               .follow = follows_diagonal},
      KindInfo{.kind = Kind::rising_diagonal,
               .keyword = "rising-diagonal",
               .name = "rising diagonal",
               .genre = "Diagonal",
               .link = {"diagonal+"},
               .sentence = "No digit repeats along a marked diagonal.",
               .look = Look::diagonal,
               .parts = diagonal_parts,
               .separate = separate_parts,
               .follow = follows_diagonal},
      KindInfo{.kind = Kind::windoku,
               .keyword = "windoku",
               .name = "windoku",
               .sentence = "No digit repeats in a shaded region.",
               .look = Look::shade,
               .fault = windoku_fault,
               .parts = window_parts,
               .separate = separate_parts,
               .follow = follows_any_digits},
      KindInfo{
          .kind = Kind::disjoint,
          .keyword = "disjoint",
          .name = "disjoint",
          .link = {"disjointgroups"},
          .needs_regions = true,
          .sentence = "Cells at the same place in their regions, in reading order, hold different digits.",
          .parts = position_parts,
          .separate = separate_parts,
          .follow = follows_positions},
      KindInfo{.kind = Kind::extra_region,
               .keyword = "extra-region",
               .name = "extra region",
               .link = {"extraregion"},
               .shape = Shape::area,
               .cells = {1, kLongestRule},
               .is_set = true,
               .sentence = "No digit repeats in a shaded region.",
               .look = Look::shade,
               .parts = extra_region_parts,
               .separate = separate_parts,
               .follow = follows_any_digits},
  };
  return kRows;
}

}  // namespace pencilmark::variants
