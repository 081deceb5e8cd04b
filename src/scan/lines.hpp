// Holding a mesh against the lines in the picture. An edge is one side of one cell.
#pragma once

#include <vector>

#include "scan/mesh.hpp"

namespace pencilmark::scanning {

/// What lies along an edge. A line may be darker or lighter than the cells, or be just where two shades meet.
struct Edge {
  /// In grey levels, where it is faintest. A digit is too short to have any.
  float strength = 0;
  /// Strength times width, for the light that falls there. It tells the lines of boxes from those of cells.
  float weight = 0;
  bool in_picture = true;
};

/// How far from an edge its line is looked for, in 32nds of a cell.
enum class Reach : std::uint8_t { near = 4, far = 8 };

/// Moves the crossings of one row of the mesh up or down, onto the smooth line that fits the picture best.
/// Gives its edges from column `first` on, and leaves the crossings before that.
std::vector<Edge> snap_row(const Pyramid& picture, Mesh& mesh, int row, Reach reach, int first = 0);

/// For each line across the mesh and then for each line down it, its edges.
struct Edges {
  std::vector<std::vector<Edge>> across;
  std::vector<std::vector<Edge>> down;
};

/// Snaps every line.
Edges snap(const Pyramid& picture, Mesh& mesh, Reach reach);

/// The value that this share of the others is below. There must be one.
float quantile(std::vector<float> values, float share);

}  // namespace pencilmark::scanning
