#pragma once

#include <vector>

#include "pencilmark/geometry.hpp"

namespace pencilmark::variants {

/// The sets of several houses that innies and outies are looked for in: each grid's runs of rows and of
/// columns, and a few of its regions that hang together. Houses are indexes into Geometry::houses().
std::vector<std::vector<int>> areas_of(const Geometry& geometry);

}  // namespace pencilmark::variants
