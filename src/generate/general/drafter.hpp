// One try at a puzzle.
#pragma once

#include "generate/general/draft.hpp"

namespace pencilmark::variants {

/// A draft that is what the brief asks for, or nothing. The more drafts have been `rejected` for their looks,
/// the fewer givens it has.
std::optional<Draft> try_draft(const Stock& stock, int rejected, Workshop& shop);

/// How many of the request's rules and variants of clue the draft could do without, each alone.
int needless_variants(const Draft& draft, const Request& request);

}  // namespace pencilmark::variants
