// From the puzzles that were read to a book's entries: their order, chapters, labels and captions.
#pragma once

#include "operations/print.hpp"

namespace pencilmark::operations {

struct PrintedPuzzle {
  /// With no label, chapter or caption yet.
  Book::Entry entry{};
  std::string kind{};
  /// Whether it is classic 9x9 and nothing more.
  bool plain = false;
  /// An index into the design's levels.
  std::size_t level = 0;
  Caption::Pieces caption{};
  /// The name of its input, in a book with chapters.
  std::string source{};
};

std::vector<Book::Entry> entries_in_order(std::vector<PrintedPuzzle> puzzles, const PrintRequest& request,
                                          const BookDesign& design);

}  // namespace pencilmark::operations
