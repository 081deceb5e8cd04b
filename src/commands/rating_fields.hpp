#pragma once

#include "commands/row.hpp"
#include "pencilmark/logic.hpp"

namespace pencilmark::commands {

/// The columns `er,ep,ed,level,effort,technique`.
inline Row& add_rating(Row& row, const Rating& rating) {
  return row.decimal("er", rating.er, 1)
      .decimal("ep", rating.ep, 1)
      .decimal("ed", rating.ed, 1)
      .text("level", to_string(rating.level))
      .integer("effort", rating.effort)
      .text("technique", to_string(rating.technique));
}

}  // namespace pencilmark::commands
