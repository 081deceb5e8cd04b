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

/// The least strength of a line.
inline constexpr float kFaintestLine = 1;

/// How far from an edge its line is looked for, in 32nds of a cell.
enum class Reach : std::uint8_t { near = 4, far = 8 };

/// For each line across the mesh and then for each line down it, its edges.
struct Edges {
  std::vector<std::vector<Edge>> across;
  std::vector<std::vector<Edge>> down;
};

/// Moves each line of the mesh onto the smooth line that fits the picture best.
Edges snap(const Pyramid& picture, Mesh& mesh, Reach reach);

/// The edge that leads down to a new row, and the strength of the same line just before.
struct Continuation {
  Edge edge;
  float before;
};

/// Adds a row below, and tells how each of the lines goes on into it.
std::vector<Continuation> add_row(const Pyramid& picture, Mesh& mesh);

/// The value that this share of the others is below. There must be one.
float quantile(std::vector<float> values, float share);

}  // namespace pencilmark::scanning
