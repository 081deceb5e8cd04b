// Making puzzles of any size and variant.
#pragma once

#include <vector>

#include "pencilmark/generate.hpp"

namespace pencilmark::variants {

using pencilmark::generate_each;
using pencilmark::Request;

/// The puzzles of a seed from number `portion.first` on, each with exactly one solution. It is an error if
/// the rules allow no grid, if none is found, or if time runs out. `portion.rated` is not used.
Result<std::vector<Generated>> generate(const Request& request, const Portion& portion = {},
                                        const Options& options = {});

}  // namespace pencilmark::variants
