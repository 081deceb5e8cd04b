#pragma once

#include <optional>

#include "core/deadline.hpp"
#include "core/random.hpp"
#include "pencilmark/generate.hpp"

namespace pencilmark::generator {

/// Some puzzle with one solution whose givens are the pattern's cells, or nothing if the deadline passes
/// first.
std::optional<Generated> fill_pattern(const Pattern& pattern, core::Random& random,
                                      const core::Deadline& deadline, const Options& options);

}  // namespace pencilmark::generator
