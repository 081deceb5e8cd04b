// Rows and columns of cells in a picture, by the crossings of their lines. They need not be straight.
#pragma once

#include <vector>

#include "scan/image.hpp"

namespace pencilmark::scanning {

struct Mesh {
  /// Of cells. There is one more line each way.
  int rows = 0;
  int columns = 0;
  std::vector<Point> crossings{};

  Point& at(int row, int column) { return crossings[row * (columns + 1) + column]; }
  Point at(int row, int column) const { return crossings[row * (columns + 1) + column]; }
  /// A place in a cell, by shares of its height and width.
  Point inside(int row, int column, float down, float right) const {
    return between(between(at(row, column), at(row, column + 1), right),
                   between(at(row + 1, column), at(row + 1, column + 1), right), down);
  }

  bool is(int side) const { return rows == side && columns == side; }
  Point centre() const;
  float area() const;
  /// The side of an average cell.
  float pitch() const { return std::sqrt(area() / (rows * columns)); }
  bool covers(Point place) const;

  /// The same cells, numbered from another corner. Four turns come round.
  Mesh turned() const;
  Mesh transposed() const;
  Mesh part(int top, int left, int height, int width) const;
  /// Each cell as nine.
  Mesh subdivided() const;
  /// Adds a row below, where the last few lead.
  void extend();
};

}  // namespace pencilmark::scanning
