// What needs no Cairo.

#include <algorithm>
#include <cctype>

#include "print/layout.hpp"

namespace pencilmark {
namespace print {

bool names_font_file(std::string_view font) {
  std::string ending(font.substr(std::min(font.rfind('.'), font.size())));
  for (char& letter : ending) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return font.find('/') != font.npos || ending == ".ttf" || ending == ".otf" || ending == ".ttc" ||
         ending == ".otc";
}

Opened svg_canvas(const Book& book) {
  if (!names_font_file(book.font)) return drawing::svg_canvas(book.title, book.font);
  return Error::of(Code::usage,
                   "an SVG only names its font, so it takes a family and not the file '" + book.font + "'");
}

}  // namespace print

Result<std::string> to_svg(const Book& book) { return print::whole_book(book, print::svg_canvas); }

}  // namespace pencilmark
