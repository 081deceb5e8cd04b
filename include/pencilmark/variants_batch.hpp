// Every puzzle as a record of a Batch, classic or not.
#pragma once

#include <cstdint>
#include <optional>

#include "pencilmark/batch.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::variants {

/// Adds the document as a record. A 9x9 puzzle with no further rule becomes a classic one.
void add_to(Batch& batch, Document document, std::uint64_t line = 0, bool one_line = true,
            Origin origin = {});

/// Any record that could be read. Pencil marks become rules of Kind::candidates.
Document document_of(const Record& record);

/// The classic rules for any record but a variant.
const Rules& rules_of(const Record& record);
/// Empty for pencil marks, and for a record that could not be read.
GridView givens_of(const Record& record);

/// Whether it could not be read or its givens break a rule: Status::invalid, known without a search.
bool is_invalid(const Record& record);

/// `missing_rules` of the link that the record came as, if it did.
std::optional<Error> missing_rules(const Record& record, Status status);

/// Why a record with this status has no answer, or for `multiple`, no single one. An `invalid` record that
/// has no fault is of a kind that the call does not take.
Error error_of(const Record& record, Status status);

/// For a caller that takes nothing but classic givens, and would lose all else. They may clash.
Result<pencilmark::Puzzle> classic_givens(const Record& record);

}  // namespace pencilmark::variants
