#include "scan/boxes.hpp"

#include <array>
#include <bitset>

#include "scan/lines.hpp"
#include "scan/smoothing.hpp"

namespace pencilmark::scanning {
namespace {

float usual_weight(const std::vector<Edge>& line, int first) {
  std::vector<float> weights;
  for (int i = first; i < first + 9; ++i) weights.push_back(line[i].weight);
  return quantile(weights, 0.3F);
}

/// By how much every third line of ten is heavier than the rest, along nine edges.
float box_contrast(const std::vector<std::vector<Edge>>& lines, int first_line, int first_edge) {
  // The border counts for less, since some grids have none.
  constexpr std::array<float, 10> kShares = {1, -1, -1, 3, -1, -1, 3, -1, -1, 1};
  float contrast = 0;
  for (int i = 0; i <= 9; ++i)
    contrast += kShares[i] * std::sqrt(usual_weight(lines[first_line + i], first_edge));
  return contrast;
}

/// Glare or a fold may have stopped it, on either side.
Mesh with_room_for_nine(const Pyramid& picture, Mesh mesh) {
  const std::array lacking = {9 - mesh.rows, 9 - mesh.columns};
  for (int side = 0; side < 4; ++side, mesh = mesh.turned()) {
    for (int row = 0; row < lacking[side % 2]; ++row) add_row(picture, mesh);
  }
  return mesh;
}

Mesh best_window(const Pyramid& picture, Mesh mesh) {
  const Edges edges = snap(picture, mesh, Reach::near);
  std::vector<std::pair<float, std::pair<int, int>>> windows;
  for (int top = 0; top + 9 <= mesh.rows; ++top) {
    for (int left = 0; left + 9 <= mesh.columns; ++left)
      windows.push_back(
          {box_contrast(edges.across, top, left) + box_contrast(edges.down, left, top), {top, left}});
  }
  const auto [top, left] = std::ranges::max(windows).second;
  return mesh.part(top, left, 9, 9);
}

using Region = std::bitset<81>;

/// Whether nine cells are what a classic grid's lines or highlights may enclose: a box, a row or a column.
bool is_house(const Region& region) {
  std::bitset<9> rows, columns, boxes;
  for (int cell = 0; cell < 81; ++cell) {
    if (region[cell]) rows[cell / 9] = columns[cell % 9] = boxes[cell / 27 * 3 + cell % 9 / 3] = true;
  }
  return rows.count() == 1 || columns.count() == 1 || boxes.count() == 1;
}

}  // namespace

std::optional<Mesh> nine_by_nine(const Pyramid& picture, Mesh mesh) {
  const int shorter = std::min(mesh.rows, mesh.columns), longer = std::max(mesh.rows, mesh.columns);
  if (shorter == 3 && longer <= 5) {
    mesh = mesh.subdivided();
  } else if (shorter < 6 || longer < 8) {
    return std::nullopt;
  }
  if (!mesh.is(9)) mesh = best_window(picture, with_room_for_nine(picture, mesh));
  gather_strays(mesh, 2, 0.1F);
  snap(picture, mesh, Reach::far);
  gather_strays(mesh, 2, 0.15F);
  snap(picture, mesh, Reach::near);
  gather_strays(mesh, 3, 0.07F);
  return mesh;
}

bool has_more_boxes(const Pyramid& picture, Mesh mesh) {
  for (int side = 0; side < 4; ++side, mesh = mesh.turned()) {
    Mesh longer = mesh;
    // A bit for each line that has gone on as strong as it was.
    unsigned lasting = ~0U;
    const auto holds_box = [&] {
      return (lasting & lasting >> 1 & lasting >> 2 & lasting >> 3 & 0b1001001) != 0;
    };
    for (int row = 0; row < 3 && holds_box(); ++row) {
      const std::vector<Continuation> lines = add_row(picture, longer);
      for (int i = 0; i <= 9; ++i) {
        const auto& [edge, before] = lines[i];
        if (!edge.in_picture || edge.strength < std::max(0.6F * before, 2 * kFaintestLine))
          lasting &= ~(1U << i);
      }
    }
    if (holds_box()) return true;
  }
  return false;
}

bool has_irregular_regions(const Pyramid& picture, Mesh mesh) {
  struct Wall {
    float weight;
    int a;
    int b;
  };
  const Edges edges = snap(picture, mesh, Reach::near);
  std::vector<Wall> walls;
  for (int line = 1; line < 9; ++line) {
    for (int i = 0; i < 9; ++i) {
      walls.push_back({edges.across[line][i].weight, 9 * line + i - 9, 9 * line + i});
      walls.push_back({edges.down[line][i].weight, 9 * i + line - 1, 9 * i + line});
    }
  }
  std::ranges::stable_sort(walls, {}, &Wall::weight);
  std::array<Region, 81> regions;
  for (int cell = 0; cell < 81; ++cell) regions[cell][cell] = true;
  // The lightest walls fall first. In a jigsaw, there comes a time when most cells are in regions of nine.
  for (const Wall& wall : walls) {
    const Region joined = regions[wall.a] | regions[wall.b];
    int in_nines = 0, in_irregular = 0;
    for (int cell = 0; cell < 81; ++cell) {
      if (joined[cell]) regions[cell] = joined;
      if (regions[cell].count() != 9) continue;
      ++in_nines;
      in_irregular += is_house(regions[cell]) ? 0 : 1;
    }
    if (in_nines >= 6 * 9 && in_irregular >= 2 * 9) return true;
  }
  return false;
}

}  // namespace pencilmark::scanning
