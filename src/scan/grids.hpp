// Finding grids. Each grows from one cell, a row at a time, for as long as its lines go on. So it may be
// turned, curved or in shadow, lack a border, or touch something else.
#pragma once

#include <vector>

#include "scan/mesh.hpp"

namespace pencilmark::scanning {

/// The grids of at least 3x3 cells, with those first that have the most and clearest lines. One may be found
/// several times, in part, with more beside it, or by its boxes alone.
std::vector<Mesh> grids_in(const Pyramid& picture);

}  // namespace pencilmark::scanning
