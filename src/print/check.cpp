// What a book may hold.

#include <algorithm>
#include <cmath>

#include "draw/characters.hpp"
#include "print/entries.hpp"

namespace pencilmark::print {
namespace {

Error misuse(std::string message) { return Error::of(Code::usage, std::move(message)); }

std::optional<Error> check_text(const std::string& name, std::string_view text, std::size_t most) {
  const Result<std::u32string> codes = drawing::decode_line(text);
  if (!codes) return Error{name + ' ' + codes.error().message};
  if (codes->size() <= most) return std::nullopt;
  return Error::of(Code::limit, name + " has " + std::to_string(codes->size()) + " characters, and only " +
                                    std::to_string(most) + " fit");
}

std::optional<Error> check_texts(const Book& book) {
  struct Text {
    const char* name;
    const std::string& text;
    std::size_t most;
  };
  const Book::Words& words = book.words;
  for (const Text& each :
       {Text{"the title", book.title, 80}, Text{"the subtitle", book.subtitle, 80},
        Text{"the author", book.author, 80}, Text{"the font", book.font, 4096},
        Text{"the label 'puzzle'", words.puzzle, 40}, Text{"the label 'answers'", words.answers, 40},
        Text{"the label 'contents'", words.contents, 40},
        Text{"the label 'answer-page'", words.answer_page, 40},
        Text{"the label 'unrated'", words.unrated, 40}, Text{"the label 'boxes'", words.boxes, 400},
        Text{"the label 'regions'", words.regions, 400}, Text{"the label 'rows'", words.rows, 400},
        Text{"the label 'listed'", words.listed, 400}, Text{"the label 'no-region'", words.no_region, 400},
        Text{"the label 'scattered'", words.scattered, 400}, Text{"the label 'parts'", words.parts, 400},
        Text{"the label 'grids'", words.grids, 400}, Text{"the label 'each-grid'", words.each_grid, 400}}) {
    if (auto error = check_text(each.name, each.text, each.most)) return error;
  }
  for (const auto& [kind, sentence] : words.rules) {
    if (auto error = check_text("the sentence for " + std::string(to_string(kind)), sentence, 400))
      return error;
  }
  return std::nullopt;
}

std::optional<Error> check_entry(const Book::Entry& entry, const std::string& of_puzzle) {
  if (auto error = check_text("the label" + of_puzzle, entry.label, 200)) return error;
  if (auto error = check_text("the chapter" + of_puzzle, entry.chapter, 200)) return error;
  if (auto error = check_text("the caption" + of_puzzle, entry.caption, 200)) return error;
  if (auto error = check_text("the credit" + of_puzzle, entry.credit, 200)) return error;
  if (auto error = check_text("the note" + of_puzzle, entry.note, 4000)) return error;
  if (!entry.variant) return std::nullopt;
  const int size = geometry_of(entry).size();
  const variants::Grid& answer = entry.variant->answer;
  if (!answer.empty() &&
      (std::ssize(answer) != geometry_of(entry).cell_count() || std::ranges::max(answer) > size))
    return Error{"the answer" + of_puzzle + " does not fit its grid"};
  if (entry.variant->alphabet == variants::Alphabet::hexadecimal && size > 16)
    return Error{"the alphabet" + of_puzzle + " has too few symbols"};
  return std::nullopt;
}

}  // namespace

std::optional<Error> check(const Book& book) {
  if (book.entries.empty()) return misuse("there is no puzzle to print");
  if (book.per_page != 1 && book.per_page != 2 && book.per_page != 4 && book.per_page != 6) {
    return misuse("a page holds 1, 2, 4 or 6 puzzles");
  }
  const auto possible = [](double side) { return side >= kInch && side <= 100 * kInch; };
  if (book.paper_size && !(possible(book.paper_size->width) && possible(book.paper_size->height)))
    return misuse("each side of the paper must be from 1 to 100 inches (25.4 to 2540 mm)");
  if (book.dpi < 10 || book.dpi > 2400) return misuse("a picture has from 10 to 2400 dots to the inch");
  if (book.first_page == 0) return misuse("pages are numbered from 1");
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    if (auto error = check_entry(book.entries[i], " of puzzle " + std::to_string(i + 1))) return error;
  }
  return check_texts(book);
}

Error too_small(const Book& book, const std::string& grids, double side, const Need& need) {
  const auto millimetres = [](double points) { return std::max(points, 0.0) * 25.4 / kInch; };
  return misuse(grids + " would be " + std::to_string(std::lround(std::floor(millimetres(side)))) +
                " mm wide, and " + (book.large_print ? "large print's " : "") + need.cause + " need " +
                std::to_string(std::lround(std::ceil(millimetres(need.side)))) + " mm; use larger paper");
}

}  // namespace pencilmark::print
