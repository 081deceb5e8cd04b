#pragma once

#include "logic/general/position.hpp"

namespace pencilmark::logic {

/// Adds to a described step the houses of its links, the clues of those that rules give, and the rules by
/// which its cells see each other. Then puts its cells and rules in order.
void complete_citations(const GeneralPosition& position, const GeneralMove& move, Step& step);

}  // namespace pencilmark::logic
