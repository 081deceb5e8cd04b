// Reading the cells of a mesh, whichever way up it lies.
#pragma once

#include <vector>

#include "scan/mesh.hpp"
#include "scan/network.hpp"

namespace pencilmark::scanning {

struct View {
  /// Turned or mirrored so that its digits are upright. They alone say which way that is, so a photo's
  /// orientation tag is not needed.
  Mesh mesh;
  /// Row by row.
  std::vector<Sight> cells{};
  /// Whether the middle of any cell is outside the picture. Such a cell may hold anything.
  bool is_cut_off = false;
};

View view_of(const Pyramid& picture, const Mesh& mesh, const Network& network);

}  // namespace pencilmark::scanning
