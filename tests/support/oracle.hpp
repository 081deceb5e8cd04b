// The textbook row-major backtracker. It shares no code or type with the engine: a grid is 81 characters,
// and anything but 1 to 9 is a blank.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace oracle {

/// Whether no digit is given twice in a row, column or box.
bool consistent(const std::string& grid);

/// The first `limit` solutions, ascending.
std::vector<std::string> solutions(const std::string& grid, std::size_t limit);

/// Whether `solution` is full, consistent, and keeps every given of `grid`.
bool solves(const std::string& solution, const std::string& grid);

}  // namespace oracle
