// Relations between two cells, which dots, negative rules and most lines come down to.
#pragma once

#include "rules/model.hpp"
#include "runtime/function_ref.hpp"

namespace pencilmark::variants {

/// Whether two digits may go together.
using Relation = runtime::FunctionRef<bool(int first, int second)>;

void relate(Model& model, int first, int second, Relation holds);
/// Relates each cell to the one `gap` further on.
void relate_along(Model& model, const Cells& line, std::size_t gap, Relation holds);
/// Relates adjacent cells, unless a mark of either kind is between them.
void relate_unmarked(Model& model, Kind mark, Kind other_mark, Relation holds);

}  // namespace pencilmark::variants
