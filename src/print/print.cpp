// What needs Cairo. A program that calls none of these takes nothing of Cairo or Pango from the static
// library.

#include "print/entries.hpp"
#include "print/layout.hpp"

namespace pencilmark {
namespace print {

#ifndef PENCILMARK_CAIRO
Opened pdf_canvas(const Book& /*book*/) {
  return Error::of(Code::unsupported,
                   "this build has no PDF or PNG support, as Cairo and Pango were missing; print to SVG");
}
Opened png_canvas(const Book& book) { return pdf_canvas(book); }
#endif

namespace {

Opened canvas_for(const Book& book, BookFormat format) {
  if (auto error = check(book)) return *error;
  return (format == BookFormat::pdf ? pdf_canvas : format == BookFormat::svg ? svg_canvas : png_canvas)(book);
}

}  // namespace
}  // namespace print

Result<std::string> to_pdf(const Book& book) { return print::whole_book(book, print::pdf_canvas); }
Result<std::string> to_png(const Book& book) { return print::whole_book(book, print::png_canvas); }

std::optional<Error> write_book(const Book& book, BookFormat format,
                                const std::function<bool(const BookPart&)>& take) {
  const print::Opened canvas = print::canvas_for(book, format);
  return canvas ? print::draw_book(book, **canvas, take) : canvas.error();
}

std::optional<Error> write_grids(const Book& book, BookFormat format,
                                 const std::function<bool(const GridPictures&)>& take) {
  const print::Opened canvas = print::canvas_for(book, format);
  return canvas ? print::draw_grids(book, **canvas, take) : canvas.error();
}

}  // namespace pencilmark
