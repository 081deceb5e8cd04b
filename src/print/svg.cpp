// SVG has no pages, so they are groups, one below another. Inkscape's page elements mark them for editors.

#include <algorithm>
#include <cmath>

#include "print/characters.hpp"
#include "print/layout.hpp"

namespace pencilmark {
namespace print {
namespace {

/// To a hundredth, whatever the locale. No length is negative.
std::string number(double value) {
  const long long hundredths = std::llround(value * 100);
  std::string text = std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += '.' + std::to_string(100 + hundredths % 100).substr(1);
  return text;
}

std::string attribute(std::string_view name, std::string_view value) {
  return std::string(" ").append(name).append("=\"").append(value).append("\"");
}
std::string attribute(std::string_view name, double value) { return attribute(name, number(value)); }

std::string colour(double grey) { return '#' + std::string(3, "0123456789abcdef"[std::lround(grey * 15)]); }

std::string escaped(std::string_view text) {
  std::string out;
  for (const char byte : text) {
    switch (byte) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      default: out += byte;
    }
  }
  return out;
}

/// The viewer picks the font, so this errs on the wide side. For a size of 1.
double estimated_width(std::string_view text) {
  double width = 0;
  const Result<std::u32string> codes = decode_line(text);
  for (const char32_t code : *codes) {
    constexpr std::u32string_view kWide = U"MWmw@%";
    constexpr std::u32string_view kNarrow = U" ijlI.,:;'!|";
    if (code >= 0x2000) {
      width += 1.25;
    } else if (kWide.find(code) != kWide.npos) {
      width += 1.1;
    } else if (kNarrow.find(code) != kNarrow.npos) {
      width += 0.38;
    } else {
      width += code >= 'a' && code <= 'z' ? 0.68 : 0.85;
    }
  }
  return width;
}

class Svg final : public Canvas {
 public:
  explicit Svg(const Book& book) : page_(page_size(book.paper)) {
    const std::size_t pages = page_count(book);
    const std::string width = number(page_.x);
    const std::string height = number(page_.y * static_cast<double>(pages));
    out_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"" +
           attribute("width", width + "pt") + attribute("height", height + "pt") +
           attribute("viewBox", "0 0 " + width + ' ' + height) +
           attribute("font-family", "Helvetica, Arial, 'Liberation Sans', sans-serif") +
           " text-anchor=\"middle\" stroke-linecap=\"square\">\n<title>" + escaped(book.title) + "</title>\n";
    if (pages > 1) list_pages(pages);
  }

  void begin_page() override {
    const double top = page_.y * static_cast<double>(pages_++);
    out_ += "<g" + attribute("id", "page-" + std::to_string(pages_)) +
            attribute("transform", "translate(0 " + number(top) + ')') + ">\n<rect" + extent() +
            " fill=\"#fff\"/>\n";
  }

  void end_page() override { out_ += "</g>\n"; }

  void line(Point from, Point to, Pen pen) override {
    out_ += "<line" + attribute("x1", from.x) + attribute("y1", from.y) + attribute("x2", to.x) +
            attribute("y2", to.y) + attribute("stroke", colour(pen.grey)) +
            attribute("stroke-width", pen.width) + "/>\n";
  }

  void text(Point at, std::string_view utf8, const Type& type) override {
    if (utf8.empty()) return;
    const double size = type.room > 0 ? std::min(type.size, type.room / estimated_width(utf8)) : type.size;
    out_ += "<text" + attribute("x", at.x) + attribute("y", at.y) + attribute("font-size", size);
    if (type.bold) out_ += attribute("font-weight", "bold");
    if (type.align != Type::Align::centre)
      out_ += attribute("text-anchor", type.align == Type::Align::left ? "start" : "end");
    if (type.grey != 0) out_ += attribute("fill", colour(type.grey));
    out_ += '>' + escaped(utf8) + "</text>\n";
  }

  std::string finish() { return std::move(out_ += "</svg>\n"); }

 private:
  std::string extent() const { return attribute("width", page_.x) + attribute("height", page_.y); }

  void list_pages(std::size_t pages) {
    out_ += "<sodipodi:namedview" +
            attribute("xmlns:sodipodi", "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd") +
            attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape") + ">\n";
    for (std::size_t page = 0; page < pages; ++page) {
      out_ +=
          "<inkscape:page x=\"0\"" + attribute("y", page_.y * static_cast<double>(page)) + extent() + "/>\n";
    }
    out_ += "</sodipodi:namedview>\n";
  }

  const Point page_;
  std::size_t pages_ = 0;
  std::string out_;
};

}  // namespace
}  // namespace print

Result<std::string> to_svg(const Book& book) {
  if (auto error = print::check(book)) return *error;
  print::Svg svg(book);
  print::draw(book, svg);
  return svg.finish();
}

}  // namespace pencilmark
