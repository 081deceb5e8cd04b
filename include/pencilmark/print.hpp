// Sheets and books of puzzles. The same arguments always give the same bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"

namespace pencilmark {

enum class Paper : std::uint8_t {
  a4,
  letter,
  trade,  ///< 6 by 9 inches
};

/// Text is UTF-8, on one line.
struct Book {
  struct Entry {
    Puzzle puzzle{};
    /// Beside the puzzle's number, such as its level. At most 16 characters.
    std::string label{};
    /// For the answer section, which is left out when no entry has one.
    std::optional<Puzzle> answer{};
  };

  std::vector<Entry> entries{};
  /// At the head of every page. At most 80 characters.
  std::string title = "Sudoku";
  Paper paper = Paper::a4;
  /// 1, 2, 4 or 6.
  int per_page = 1;
};

/// The bytes of a PDF. Its text must be in Windows-1252, and libharu is loaded on first use.
Result<std::string> to_pdf(const Book& book);

/// One SVG image, with the pages one below another.
Result<std::string> to_svg(const Book& book);

}  // namespace pencilmark
