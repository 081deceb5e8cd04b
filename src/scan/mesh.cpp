#include "scan/mesh.hpp"

#include <array>

namespace pencilmark::scanning {
namespace {

template <typename Place>
Mesh mesh_of(int rows, int columns, Place place) {
  Mesh mesh{rows, columns};
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) mesh.crossings.push_back(place(row, column));
  }
  return mesh;
}

std::array<Point, 4> corners_of(const Mesh& mesh) {
  return {mesh.at(0, 0), mesh.at(0, mesh.columns), mesh.at(mesh.rows, mesh.columns), mesh.at(mesh.rows, 0)};
}

}  // namespace

Point Mesh::centre() const {
  const auto [a, b, c, d] = corners_of(*this);
  return (a + b + c + d) * 0.25F;
}

float Mesh::area() const {
  const auto [a, b, c, d] = corners_of(*this);
  return std::abs(cross(c - a, d - b)) / 2;
}

bool Mesh::covers(Point place) const {
  const std::array<Point, 4> corners = corners_of(*this);
  int to_the_left = 0;
  for (int i = 0; i < 4; ++i) to_the_left += cross(corners[(i + 1) % 4] - corners[i], place - corners[i]) < 0;
  return to_the_left % 4 == 0;
}

Mesh Mesh::turned() const {
  return mesh_of(columns, rows, [&](int row, int column) { return at(rows - column, row); });
}

Mesh Mesh::transposed() const {
  return mesh_of(columns, rows, [&](int row, int column) { return at(column, row); });
}

Mesh Mesh::part(int top, int left, int height, int width) const {
  return mesh_of(height, width, [&](int row, int column) { return at(top + row, left + column); });
}

Mesh Mesh::subdivided() const {
  return mesh_of(3 * rows, 3 * columns, [&](int row, int column) {
    const int top = std::min(row / 3, rows - 1), left = std::min(column / 3, columns - 1);
    return inside(top, left, row / 3.F - top, column / 3.F - left);
  });
}

void Mesh::extend() {
  const int span = std::min(rows, 3);
  const auto step = [&](int column) {
    column = std::clamp(column, 0, columns);
    return (at(rows, column) - at(rows - span, column)) * (1.F / span);
  };
  // A line that is too faint to follow is carried along by its neighbours.
  for (int column = 0; column <= columns; ++column)
    crossings.push_back(at(rows, column) + (step(column - 1) + step(column) + step(column + 1)) * (1 / 3.F));
  ++rows;
}

}  // namespace pencilmark::scanning
