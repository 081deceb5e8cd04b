// Givens and rules in JSON. A rule is its index in the rules of the puzzle's definition.
#pragma once

#include "pencilmark/variants_answers.hpp"
#include "report/row.hpp"

namespace pencilmark::report {

inline void put_indexes(Json& json, const std::vector<std::size_t>& rules) {
  json.array(rules, [&](std::size_t index) { json.Uint64(index); });
}

inline void put_clues(Row& row, const variants::Clues& clues) {
  Json& json = *row.json();
  json.StartObject();
  json.string("givens");
  row.cells(clues.givens);
  put_indexes(json.string("rules"), clues.rules);
  json.EndObject();
}

}  // namespace pencilmark::report
