#pragma once

#include "core/records.hpp"
#include "pencilmark/generate.hpp"

namespace pencilmark::generator {

std::vector<Minimal> minimize_each(std::span<const Puzzle> puzzles, const Options& options,
                                   core::Meter& meter);

}  // namespace pencilmark::generator
