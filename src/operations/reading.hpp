// The options that say how puzzles are read.
#pragma once

#include "operations/field.hpp"

namespace pencilmark::operations {

/// The variants that are rules over the whole grid.
inline std::vector<std::string_view> variant_names() {
  return {"diagonal", "windoku", "disjoint", "anti-knight", "anti-king", "nonconsecutive"};
}

template <typename Request, auto kMember>
void into_reading(std::any& request, Value&& value) {
  assign(std::any_cast<Request&>(request).reading.*kMember, std::move(value));
}

/// The options of every command that reads puzzles, for a request with a member `ReadOptions reading`.
template <typename Request>
std::vector<Field> reading_fields(bool writes_records) {
  std::vector<Field> fields = {
      {.name = "input-format",
       .store = into_reading<Request, &ReadOptions::format>,
       .kind = Field::Kind::choice,
       .value = "F",
       .help = "Read only this format",
       .choices = {"auto", "line", "grid", "candidates", "csv", "json", "yaml", "xml", "code", "killer",
                   "jigsaw", "solo", "fpuzzles", "typed"}},
      {.name = "size",
       .store = into_reading<Request, &ReadOptions::size>,
       .kind = Field::Kind::size,
       .value = "N|RxC",
       .help = "The grid's side, 4 to 25, or a box's rows and columns"},
      {.name = "layout",
       .store = into_reading<Request, &ReadOptions::layout>,
       .kind = Field::Kind::layout,
       .value = "L",
       .help = "Overlapping grids, by name or by their top left cells, such as r1c1,r7c7; a samurai needs no "
               "option",
       .choices = variants::layout_names()},
      {.name = "variant",
       .store = into_reading<Request, &ReadOptions::variants>,
       .kind = Field::Kind::names,
       .value = "V[,V...]",
       .help = "Add these rules to every puzzle",
       .choices = variant_names()},
      {.name = "encoding",
       .store = into_reading<Request, &ReadOptions::encoding>,
       .kind = Field::Kind::text,
       .value = "NAME",
       .help = "The input's encoding, such as UTF-16LE or WINDOWS-1252, where it cannot be told"},
      {.name = "column",
       .store = into_reading<Request, &ReadOptions::column>,
       .kind = Field::Kind::text,
       .value = "NAME",
       .help = "The column or member that holds the puzzle; a number counts columns from 1"},
      {.name = "ignore-rules",
       .store = into_reading<Request, &ReadOptions::ignore_rules>,
       .help = "Read the givens alone where the input has rules that are not supported"},
      {.name = "keep",
       .store = into_reading<Request, &ReadOptions::keep>,
       .help = "In csv and json, carry the input's other columns or members through"}};
  if (!writes_records) fields.pop_back();
  return fields;
}

}  // namespace pencilmark::operations
