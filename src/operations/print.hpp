// print's request, which its front end completes.
#pragma once

#include "operations/print_caption.hpp"
#include "pencilmark/print.hpp"

namespace pencilmark::operations {

/// A file name with a place for a number, such as grid-%03d.png.
struct NumberedName {
  std::string before;
  std::size_t digits;
  std::string after;

  /// The first %d or %0Nd in the name, outside its folders.
  static std::optional<NumberedName> in(const std::string& path);
  /// grid-007.png, and for its answer grid-007-answer.png.
  std::string with(std::uint64_t number, bool answer) const;
};

struct PrintRequest {
  /// The front end gives these. Were the operation to name the library's functions itself, every program that
  /// has the table of operations would load Cairo and Pango as it starts.
  struct Printer {
    decltype(&pencilmark::write_book) write_book = nullptr;
    decltype(&pencilmark::write_grids) write_grids = nullptr;
    /// Writes one whole file, or throws.
    void (*save)(const std::string& path, std::string_view bytes) = nullptr;
  };

  Printer printer;
  std::string output;
  /// An index among the option's choices.
  std::size_t per_page = 0;
  std::optional<std::string> paper;
  bool answers = false;
  std::string title = Book().title;
  std::string font;
  bool large_print = false;
  bool title_page = false;
  std::string subtitle;
  std::string author;
  bool sections = false;
  /// Each is KEY=TEXT.
  std::vector<std::string> labels;
  std::uint32_t first_number = Book().first_number;
  bool marks = false;
  int dpi = Book().dpi;
  std::string caption;
  std::uint32_t first_page = Book().first_page;
  drawing::Diagonals diagonals = Book().diagonals;
  /// The front end gives each chapter the names of its inputs, as their batches have them.
  std::vector<std::string> chapters;
  std::vector<std::vector<std::string>> chapter_sources;
  /// The front end reads these into `front`.
  std::vector<std::string> front_files;
  std::vector<std::string> front;

  /// By the output's ending.
  std::optional<BookFormat> format() const;
  /// Set when each puzzle gets a file of its own.
  std::optional<NumberedName> numbered() const;
};

/// The words for the five levels, and then nothing for a puzzle without one.
using LevelNames = std::vector<std::string>;

/// All that the request says of the book.
struct BookDesign {
  /// With no entries.
  Book book;
  LevelNames levels{};
  drawing::KindNames kinds{};
  Caption caption{};

  static Result<BookDesign> of(const PrintRequest& request, Spelling spelling);
};

}  // namespace pencilmark::operations
