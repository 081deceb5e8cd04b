// Paper bends smoothly, and a line that is faint or missing does not hold its crossings in place.
#pragma once

#include "scan/mesh.hpp"

namespace pencilmark::scanning {

/// Finds the surface that most crossings lie on, as a polynomial of degree 2 or 3 in row and column, and puts
/// back on it those that are more than `tolerance` cells away. Returns their share. The mesh has at least
/// `degree` cells each way.
float gather_strays(Mesh& mesh, int degree, float tolerance);

}  // namespace pencilmark::scanning
