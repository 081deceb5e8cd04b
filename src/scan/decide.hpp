// From what each cell may hold to a puzzle, or to a refusal.
//
// A misread grid almost never has exactly one solution, but among thousands of repairs some do. So a reading
// counts only if it is nearly the likeliest, and far likelier than every reading with another solution.
#pragma once

#include <span>

#include "pencilmark/scan.hpp"
#include "scan/network.hpp"

namespace pencilmark::scanning {

/// Of 81 cells. Gives the reading and its doubtful cells, with Code::ambiguous unless it is certain.
Scan decide(std::span<const Sight> cells);

}  // namespace pencilmark::scanning
