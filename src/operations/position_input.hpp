// Positions that can be read only with their puzzle in hand.
#pragma once

#include "operations/json_input.hpp"
#include "pencilmark/variants_batch.hpp"

namespace pencilmark::operations {

/// Whether the array has an item for each cell, and not a row of them.
bool lists_cells(const rapidjson::Value& array, const variants::Document& givens);

/// Adds the position of such an array. An item is a number, which is an entry or 0; marks, as a string of
/// symbols or a list of numbers; or null. An Error starts with `key`.
std::optional<Error> add_position(const std::string& key, const rapidjson::Value& cells,
                                  const variants::Document& givens, Batch& batch);

}  // namespace pencilmark::operations
