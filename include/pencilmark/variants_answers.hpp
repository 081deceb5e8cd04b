// Questions that any puzzle may be asked, whichever engine answers them.
#pragma once

#include <functional>

#include "pencilmark/check.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::variants {

/// What `pencilmark::check` says of a classic puzzle. `variants::check` is only the part that needs no
/// search.
Check diagnose(const Puzzle& puzzle, const Options& options = {});

// These two need a record that could be read.

Count enumerate(const Record& record, const std::function<bool(GridView solution)>& visit,
                const Options& options = {});

/// What follows from the givens alone. Pencil marks are their own.
Marks marks(const Record& record, const Options& options = {});

}  // namespace pencilmark::variants
