// Where a grid may be. An empty cell is a patch of even brightness with four sides, in any light or theme.
#pragma once

#include <vector>

#include "scan/mesh.hpp"

namespace pencilmark::scanning {

/// Each such patch of a moderate size in the image's pixels, as a mesh of one cell that is not mirrored.
/// The neatest come first.
std::vector<Mesh> seeds_in(const Image& image);

}  // namespace pencilmark::scanning
