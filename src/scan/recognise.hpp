// Pixels to a puzzle:
//
//   seeds, grids     find the grids, as meshes that follow their lines
//   boxes            make one 9x9, and tell a jigsaw or a samurai by its thick lines
//   cells, network   give each cell a likelihood for a blank and for each digit
//   decide           takes the one reading that the solver leaves, or refuses
#pragma once

#include "pencilmark/scan.hpp"
#include "scan/image.hpp"

namespace pencilmark::scanning {

/// Of any size, even none.
Scan recognise(Image image);

}  // namespace pencilmark::scanning
