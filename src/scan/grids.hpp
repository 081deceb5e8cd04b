// Finding grids. Each grows from one cell, a row at a time, for as long as its lines go on. So it may be
// turned, curved or in shadow, lack a border, or touch something else.
#pragma once

#include <optional>
#include <vector>

#include "scan/mesh.hpp"

namespace pencilmark::scanning {

/// The grids of at least 3x3 cells, largest first. One may be found several times, or in part.
std::vector<Mesh> grids_in(const Pyramid& picture);

/// The 9x9 cells that a mesh stands for: itself, the cells of its boxes, or the part that has a puzzle's
/// thick lines.
std::optional<Mesh> nine_by_nine(const Pyramid& picture, Mesh mesh);

/// Of a 9x9 mesh: whether there are more boxes beside it, as in a samurai.
bool has_more_boxes(const Pyramid& picture, Mesh mesh);

/// Of a 9x9 mesh: whether its thick lines wander, as in a jigsaw.
bool has_irregular_boxes(const Pyramid& picture, Mesh mesh);

}  // namespace pencilmark::scanning
