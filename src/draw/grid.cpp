// The lines between cells, and the walls around each grid and region.

#include <algorithm>
#include <cstdlib>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

enum class Edge : std::uint8_t { none, thin, wall };

/// Between two squares, each with a cell or -1.
Edge edge_between(const Sketch& sketch, int first, int second) {
  if (first < 0 || second < 0) return first == second ? Edge::none : Edge::wall;
  const Geometry& geometry = sketch.geometry;
  if (sketch.parted && geometry.regions()[first] != geometry.regions()[second]) return Edge::wall;
  const auto has_both = [&](const variants::Subgrid& grid) {
    return std::ranges::binary_search(grid.cells, first) && std::ranges::binary_search(grid.cells, second);
  };
  return !geometry.overlapping() || std::ranges::any_of(geometry.grids(), has_both) ? Edge::thin : Edge::wall;
}

/// A thin line runs on under the walls in its way, which takes fewer strokes.
void draw_edges(Sketch& sketch, int line, bool upright) {
  const Geometry& geometry = sketch.geometry;
  const auto point = [&](std::ptrdiff_t along) {
    const auto length = static_cast<double>(along);
    return upright ? Point{1.0 * line, length} : Point{length, 1.0 * line};
  };
  const auto cell = [&](int across, int along) {
    return geometry.cell_at(upright ? Square{along, across} : Square{across, along});
  };
  std::vector<Edge> edges(upright ? geometry.rows() : geometry.columns());
  for (int along = 0; along < std::ssize(edges); ++along)
    edges[along] = edge_between(sketch, cell(line - 1, along), cell(line, along));
  const auto add_runs = [&](std::vector<Line>& lines, Edge least) {
    for (auto start = edges.begin(); start != edges.end();) {
      const auto end = std::find_if(start, edges.end(), [&](Edge edge) { return edge < least; });
      if (std::find(start, end, least) != end)
        lines.push_back({point(start - edges.begin()), point(end - edges.begin())});
      start = end == start ? end + 1 : end;
    }
  };
  add_runs(sketch.artwork.lines, Edge::thin);
  add_runs(sketch.artwork.walls, Edge::wall);
}

}  // namespace

void draw_grid(Sketch& sketch) {
  Artwork& artwork = sketch.artwork;
  artwork.rows = sketch.geometry.rows();
  artwork.columns = sketch.geometry.columns();
  for (int line = 0; line <= std::max(artwork.rows, artwork.columns); ++line) {
    for (const bool upright : {true, false}) draw_edges(sketch, line, upright);
  }
}

bool are_grids_evident(const Geometry& geometry) {
  const int size = geometry.size();
  for (const variants::Subgrid& first : geometry.grids()) {
    for (const variants::Subgrid& second : geometry.grids()) {
      const int rows = size - std::abs(first.corner.row - second.corner.row);
      const int columns = size - std::abs(first.corner.column - second.corner.column);
      if (&first != &second && std::min(rows, columns) >= 0 && 2 * std::max(rows, columns) > size)
        return false;
    }
  }
  return true;
}

}  // namespace pencilmark::drawing
