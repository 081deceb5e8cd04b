// Grids of digits and of pencil marks as text, without their rules. The writers append to `out`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/variants_text.hpp"

namespace pencilmark::formats {

/// How a grid of pencil marks shows a cell that has none.
inline constexpr std::string_view kNoCandidates = "{}";
/// Ends the first row of a grid of pencil marks that has one digit in every cell.
inline constexpr std::string_view kCandidatesNote = "# candidates";

/// Stores exactly 81 characters, with `.` for a blank.
void store_line(char* out, const Puzzle& puzzle);

/// "137".
std::string spell(std::uint32_t marks, variants::Alphabet alphabet = {});
inline std::string spell(DigitSet digits) { return spell(digits.bits()); }

/// Where a grid's cells are, and the symbols for its digits.
struct Notation {
  const variants::Geometry& geometry = variants::Geometry::usual(9);
  variants::Alphabet alphabet = variants::Alphabet::digits;
};

/// A symbol for each cell, or for pencil marks one for each digit of each cell, with no newline.
void write_line(std::string& out, variants::GridView grid, const Notation& notation = {});
void write_line(std::string& out, const variants::Marks& marks, const Notation& notation = {});

/// A line for each row, with spaces between the cells. A frame draws the walls of the regions.
void write_rows(std::string& out, variants::GridView grid, bool framed, const Notation& notation = {});
void write_rows(std::string& out, const variants::Marks& marks, bool framed, const Notation& notation = {});

}  // namespace pencilmark::formats
