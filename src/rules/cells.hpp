// Sets of cells, which rules are made of.
#pragma once

#include <span>
#include <vector>

#include "pencilmark/variants.hpp"

namespace pencilmark::variants {

using Cells = std::vector<int>;

/// `count` numbers, `step` apart.
Cells run_of(int first, int step, int count);
/// The cells of each label, in reading order. Labels count from 0, and negative ones are left out.
std::vector<Cells> cells_by_label(std::span<const int> labels);
/// The parts of `cells` that hang together by edges.
std::vector<Cells> connected_parts(const Cells& cells, const Geometry& geometry);
bool has(std::span<const int> items, int item);

}  // namespace pencilmark::variants
