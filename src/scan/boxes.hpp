// What the thick lines of a grid say.
#pragma once

#include <optional>

#include "scan/mesh.hpp"

namespace pencilmark::scanning {

/// The 9x9 cells that a mesh may stand for: itself, the cells of its boxes, or those in and beside it that
/// have a puzzle's thick lines.
std::optional<Mesh> nine_by_nine(const Pyramid& picture, Mesh mesh);

/// Of a 9x9 mesh: whether there are more boxes beside it, as in a samurai.
bool has_more_boxes(const Pyramid& picture, Mesh mesh);

/// Of a 9x9 mesh: whether its thick lines enclose other regions than boxes, as in a jigsaw.
bool has_irregular_regions(const Pyramid& picture, Mesh mesh);

}  // namespace pencilmark::scanning
