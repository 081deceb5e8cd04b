#include "print/entries.hpp"

#include <algorithm>

#include "rules/kinds.hpp"

namespace pencilmark::print {
namespace {

drawing::Choices choices_for(const Book& book, variants::Alphabet alphabet) {
  const Book::Words& words = book.words;
  return {alphabet,
          book.diagonals,
          book.marks,
          {words.boxes, words.regions, words.rows, words.grids, words.each_grid, words.listed,
           words.scattered, words.no_region, words.parts, words.rules}};
}

/// Every classic puzzle has the same, and needs no statement.
const drawing::Artwork& classic_artwork() {
  static const drawing::Artwork kArtwork = [] {
    drawing::Artwork artwork = *drawing::artwork_of(*variants::Puzzle::make({}, variants::Grid(kCellCount)));
    artwork.statements.clear();
    return artwork;
  }();
  return kArtwork;
}

}  // namespace

Result<Figure> figure_of(const Book& book, std::size_t entry) {
  const Book::Entry& own = book.entries[entry];
  const std::optional<Book::Variant>& variant = own.variant;
  const variants::Alphabet alphabet = variant ? variant->alphabet : variants::Alphabet::digits;
  Result<drawing::Artwork> artwork = variant && !variant->puzzle.rules().classic()
                                         ? drawing::artwork_of(variant->puzzle, choices_for(book, alphabet))
                                         : classic_artwork();
  if (!artwork) return artwork.error().after(numbered("puzzle", book.first_number + entry) + ": ");
  std::vector<drawing::Statement>& statements = artwork->statements;
  if (!own.credit.empty())
    statements.insert(statements.begin(), {.text = own.credit, .spare = true, .bold = true});
  if (!own.note.empty()) statements.push_back({own.note});
  return Figure{*std::move(artwork), geometry_of(own),
                variant ? variant->puzzle.givens() : variants::copy_of(own.puzzle), alphabet,
                book.large_print};
}

Figure with_marks(const Book& book, std::size_t entry, Figure figure) {
  const Book::Entry& own = book.entries[entry];
  if (book.marks && own.variant) figure.marks = variants::marks(own.variant->puzzle);
  if (!book.marks || own.variant) return figure;
  figure.marks.resize(kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell) {
    for (Digit digit = 1; digit <= 9; ++digit)
      figure.marks[cell] |= own.puzzle.allows(cell, digit) ? 1U << (digit - 1) : 0;
  }
  return figure;
}

Figure answer_of(const Book::Entry& entry, Figure figure) {
  using variants::Look;
  const auto look_of = [&](int rule) {
    return variants::info_of(entry.variant->puzzle.rules().list()[rule].kind).look;
  };
  const auto is_left_out = [&](const auto& item) {
    return look_of(item.rule) != Look::cage && look_of(item.rule) != Look::shade;
  };
  drawing::Drawing& drawing = figure.artwork.drawing;
  std::erase_if(drawing.under, [&](const Shape& shape) {
    return is_left_out(shape) && !(look_of(shape.rule) == Look::diagonal && shape.fill);
  });
  std::erase_if(drawing.over, is_left_out);
  std::erase_if(drawing.labels, is_left_out);
  figure.artwork.margin = 0;
  figure.artwork.statements.clear();
  figure.answer = entry.variant ? entry.variant->answer : variants::copy_of(*entry.answer);
  return figure;
}

std::string numbered(const std::string& word, std::uint64_t number) {
  return word + (word.empty() ? "" : " ") + std::to_string(number);
}

std::string caption_of(const Book& book, std::size_t entry) {
  const std::string& own = book.entries[entry].caption;
  return own.empty() ? numbered(book.words.puzzle, book.first_number + entry) : own;
}

}  // namespace pencilmark::print
