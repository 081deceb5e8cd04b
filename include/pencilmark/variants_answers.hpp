// Questions that any puzzle may be asked, whichever engine answers them.
#pragma once

#include <functional>

#include "pencilmark/check.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::variants {

/// What `pencilmark::check` says of a classic puzzle. `variants::check` is only the part that needs no
/// search.
Check diagnose(const Puzzle& puzzle, const Options& options = {});

/// Its `text` names the redundant clues too.
struct ClueCheck : Check {
  /// For `unique` and `multiple`, each clue that could go alone and leave the very same solutions.
  Clues redundant{};
};

ClueCheck check_clues(const Puzzle& puzzle, const Options& options = {});

/// The part of a Check that needs no search: `text`, `conflicts`, and a status. That is `invalid`, or
/// `unique` for a full grid that breaks no rule, and otherwise `unchecked`.
struct BreachCheck : Check {};

// One result for each record, in order. Pencil marks count as the puzzle that `document_of` makes of them.

std::vector<ClueCheck> check_clues(const Batch& batch, const Options& options = {});
std::vector<BreachCheck> check_breaches(const Batch& batch);
std::vector<MinimalClues> minimize_clues(const Batch& batch, const Options& options = {});
std::vector<CandidateCounts> count_candidates(const Batch& batch, std::uint64_t limit,
                                              const Options& options = {});

// These two need a record that could be read.

Count enumerate(const Record& record, const std::function<bool(GridView solution)>& visit,
                const Options& options = {});

/// What follows from the givens alone. Pencil marks are their own.
Marks marks(const Record& record, const Options& options = {});

}  // namespace pencilmark::variants
