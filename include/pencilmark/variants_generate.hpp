// Making puzzles of any size and variant.
#pragma once

#include <string_view>
#include <vector>

#include "pencilmark/generate.hpp"

namespace pencilmark::variants {

using pencilmark::generate_each;
using pencilmark::Request;

/// "thermometer", "kropki" and the other variants that are made of clues.
std::vector<std::string_view> clue_variant_names();
/// What Request::clue_kinds needs for one of those. Empty for any other name.
std::vector<Kind> clue_kinds_named(std::string_view variant);

/// The puzzles of a seed from number `portion.first` on, each with exactly one solution. It is an error if
/// the rules allow no grid, if none is found, or if time runs out. `portion.rated` is not used.
Result<std::vector<Generated>> generate(const Request& request, const Portion& portion = {},
                                        const Options& options = {});

}  // namespace pencilmark::variants
