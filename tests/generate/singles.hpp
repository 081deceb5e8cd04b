// Singles, and trial and error on top of them, straight from their definitions. It shares nothing with the
// engine.
#pragma once

#include <string>

namespace singles {

/// Whether trial and error of that depth fills the grid. The givens are 81 characters with `.` for a blank.
/// Depth 0 is naked and hidden singles alone.
bool solves(const std::string& givens, int depth);

}  // namespace singles
