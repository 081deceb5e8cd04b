// Sheets, books and pictures of puzzles. The same arguments and fonts always give the same bytes.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/draw.hpp"
#include "pencilmark/puzzle.hpp"
#include "pencilmark/result.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark {

enum class Paper : std::uint8_t {
  a4,
  letter,
  trade,  ///< 6 by 9 inches
  a5,
  workbook,  ///< 8 by 10 inches
};

/// Text is UTF-8, on one line.
struct Book {
  /// A puzzle of another size or layout, or with further rules. Each rule is drawn where it can be, and
  /// stated in words.
  struct Variant {
    variants::Puzzle puzzle;
    /// A digit for each cell, or empty for no answer.
    variants::Grid answer{};
    variants::Alphabet alphabet = variants::Alphabet::digits;
  };
  struct Entry {
    Puzzle puzzle{};
    /// Beside the puzzle's number, such as its kind and level. At most 200 characters, as are
    /// the chapter and the caption.
    std::string label{};
    /// For the answer section, which is left out when no entry has one.
    std::optional<Puzzle> answer{};
    /// Takes the place of `puzzle` and `answer`.
    std::optional<Variant> variant{};
    /// In bold under the grid, such as its title and setter. At most 200 characters.
    std::string credit{};
    /// Under the rules, such as further ones in the setter's words. At most 4,000 characters.
    std::string note{};
    /// The name of its section, if that is not its label.
    std::string chapter{};
    /// Over the grid and over its answer, in place of the number and the label.
    std::string caption{};
  };
  /// In points, of which an inch has 72. Each side is from 1 to 100 inches.
  struct Size {
    double width = 0;
    double height = 0;
  };
  /// The words that a book adds to its puzzles. A label has at most 40 characters, and a sentence 400.
  struct Words {
    std::string puzzle = "Puzzle";
    std::string answers = "Answers";
    std::string contents = "Contents";
    /// Under a puzzle, before a page number.
    std::string answer_page = "Answer on page";
    /// The name of a section whose entries have no label.
    std::string unrated = "Unrated";
    // drawing::Words explains the rest.
    std::string boxes = drawing::Words().boxes;
    std::string regions = drawing::Words().regions;
    std::string rows = drawing::Words().rows;
    std::string listed = drawing::Words().listed;
    std::string scattered = drawing::Words().scattered;
    std::string no_region = drawing::Words().no_region;
    std::string parts = drawing::Words().parts;
    std::map<variants::Kind, std::string> rules{};
    std::string grids = drawing::Words().grids;
    std::string each_grid = drawing::Words().each_grid;
  };
  /// What `write_grids` puts in each file.
  enum class Frame : std::uint8_t {
    grid,  ///< the grid, the entry's own caption, and the rules that a solver cannot do without
    card,  ///< the grid with its number and label or its caption, and all its words
    page,  ///< that card, on a sheet of the book's paper
  };

  std::vector<Entry> entries{};
  /// At the head of every page. At most 80 characters, as are the subtitle and the author.
  std::string title = "Sudoku";
  Paper paper = Paper::a4;
  /// 1, 2, 4 or 6. Among single grids, overlapping ones of over 12 cells a side get a page each.
  int per_page = 1;
  /// Takes the place of `paper`.
  std::optional<Size> paper_size{};
  /// A font family, or for PDF and PNG a font file. Empty for the default.
  std::string font{};
  /// Every grid's digits have at least 24 points.
  bool large_print = false;
  /// A subtitle or an author adds the title page too.
  bool title_page = false;
  std::string subtitle{};
  std::string author{};
  /// Each run of entries with the same chapter, or else label, gets a heading page, a line in the contents
  /// and a bookmark.
  bool sections = false;
  Words words{};
  std::uint32_t first_number = 1;
  /// Shows in each blank cell of a puzzle the digits that its givens allow.
  bool marks = false;
  /// Of a PNG, from 10 to 2400.
  int dpi = 300;
  /// Plain texts, in UTF-8 or UTF-16, for the pages before the contents. Each starts a page, and has at most
  /// 1 MiB. docs/printing.md says how they are set.
  std::vector<std::string> front{};
  /// The number of the first page, from 1. An even one is a left-hand page.
  std::uint32_t first_page = 1;
  drawing::Diagonals diagonals = drawing::Diagonals::shaded;
  Frame frame = Frame::grid;
};

/// The bytes of a PDF, with its fonts embedded. An Error in a build without Cairo, as is any PNG.
Result<std::string> to_pdf(const Book& book);

/// One SVG image, with the pages one below another.
Result<std::string> to_svg(const Book& book);

/// One greyscale PNG image, with the pages one below another.
Result<std::string> to_png(const Book& book);

enum class BookFormat : std::uint8_t { pdf, svg, png };

/// The next bytes of a file, which may be none, and how far it has come.
struct BookPart {
  std::string_view bytes;
  std::size_t pages_done = 0;
  std::size_t pages = 0;
};

/// Hands the file to `take` page by page, so that its length costs no memory. It stops, with no Error, when
/// `take` returns false. After an Error, what has been handed over is no whole file.
std::optional<Error> write_book(const Book& book, BookFormat format,
                                const std::function<bool(const BookPart&)>& take);

/// The files of one entry.
struct GridPictures {
  std::uint64_t number = 0;
  std::string puzzle{};
  std::optional<std::string> answer{};
};

/// Hands `take` each entry by itself, as Book::frame says, until it returns false. A picture is 4 inches
/// wide, or more for a grid that needs it, or as wide as the shorter side of `paper_size`. It is as high as
/// its grid and its words.
std::optional<Error> write_grids(const Book& book, BookFormat format,
                                 const std::function<bool(const GridPictures&)>& take);

}  // namespace pencilmark
