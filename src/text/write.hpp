// Puzzles as text. Every function appends to `out`.
#pragma once

#include <string>
#include <string_view>

#include "pencilmark/puzzle.hpp"

namespace pencilmark::text {

/// How a candidate grid shows a cell with no candidate.
inline constexpr std::string_view kNoCandidates = "{}";
/// Ends the first row of a candidate grid that has one digit in every cell.
inline constexpr std::string_view kCandidatesNote = "# candidates";

/// Stores exactly 81 characters, with `.` for a blank.
void store_line(char* out, const Puzzle& puzzle);

/// 81 characters, or 729 for candidates, with no newline.
void write_line(std::string& out, const Puzzle& puzzle);
void write_line(std::string& out, const Candidates& candidates);

/// Nine lines of space-separated cells.
void write_grid(std::string& out, const Puzzle& puzzle);
void write_grid(std::string& out, const Candidates& candidates);

/// A framed grid.
void write_pretty(std::string& out, const Puzzle& puzzle);
void write_pretty(std::string& out, const Candidates& candidates);

/// Users' text made safe for a message: control characters and malformed UTF-8 become escapes.
std::string printable(std::string_view text);

}  // namespace pencilmark::text
