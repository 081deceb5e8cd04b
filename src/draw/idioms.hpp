// What people say or know of some kinds of rule, beyond their rows in the table of kinds. A kind needs no
// idiom: without one it is drawn by its look, named by its name, and listed by its cells.
#pragma once

#include <optional>

#include "pencilmark/variants.hpp"

namespace pencilmark::drawing {

struct Idiom {
  /// What `{}` stands for in its sentence.
  enum class Filler : std::uint8_t { value, half_size, thirds, remainders, dots_excepted, numerals_excepted };

  variants::Kind kind;
  /// What an editor calls a puzzle that has it.
  std::string_view genre{};
  /// Between its cells in a list. After a sum comes its value.
  std::string_view sign = " ";
  Filler filler = Filler::value;
  /// Whether its clue means the same at either end of its row or column.
  bool reversible = false;
  /// Whether its line only relates each cell to the next, so that lines may merge.
  bool pairwise = false;
  /// For a mark between two cells, the rule which says that all of them are given.
  std::optional<variants::Kind> negative{};
};

Idiom idiom_of(variants::Kind kind);

}  // namespace pencilmark::drawing
