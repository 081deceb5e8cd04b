// SVG has no pages, so they are groups, one below another. Inkscape's page elements mark them for editors.

#include <algorithm>
#include <cmath>

#include "draw/canvas.hpp"
#include "draw/characters.hpp"

namespace pencilmark::drawing {
namespace {

/// A hundredth of a point is finer than any printer.
constexpr int kPlaces = 2;

std::string number(double value) { return decimal(value, kPlaces); }

std::string attribute(std::string_view name, std::string_view value) {
  return std::string(" ").append(name).append("=\"").append(value).append("\"");
}
std::string attribute(std::string_view name, double value) { return attribute(name, number(value)); }

std::string colour(double tone) { return '#' + std::string(3, "0123456789abcdef"[std::lround(tone * 15)]); }

std::string escaped(std::string_view text) {
  std::string out;
  for (const char byte : text) {
    switch (byte) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '"': out += "&quot;"; break;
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

/// A list for CSS, which takes a generic family only without quotes.
std::string families(const std::string& font) {
  if (font == "serif" || font == "sans-serif" || font == "monospace") return font;
  std::string quoted;
  for (const char byte : font) quoted.append(byte == '\'' || byte == '\\' ? "\\" : "").append(1, byte);
  return (font.empty() ? "" : '\'' + quoted + "', ") + "Helvetica, Arial, 'Liberation Sans', sans-serif";
}

class Svg final : public Canvas {
 public:
  Svg(std::string title, std::string font) : title_(std::move(title)), font_(std::move(font)) {}

  void begin_file(Point page, std::size_t pages) override {
    page_ = page;
    begun_ = 0;
    const std::string across = number(page_.x);
    const std::string down = number(page_.y * static_cast<double>(pages));
    bytes += "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"" +
             attribute("width", across + "pt") + attribute("height", down + "pt") +
             attribute("viewBox", "0 0 " + across + ' ' + down) +
             attribute("font-family", escaped(families(font_))) +
             " text-anchor=\"middle\" stroke-linecap=\"square\">\n<title>" + escaped(title_) + "</title>\n";
    if (pages > 1) list_pages(pages);
  }

  void end_file() override { bytes += "</svg>\n"; }

  void begin_page() override {
    const double top = page_.y * static_cast<double>(begun_++);
    bytes += "<g" + attribute("id", "page-" + std::to_string(begun_)) +
             attribute("transform", "translate(0 " + number(top) + ')') + ">\n<rect" + extent() +
             " fill=\"#fff\"/>\n";
  }

  void end_page() override { bytes += "</g>\n"; }

  void lines(std::span<const Line> lines, double width) override {
    const std::string pen = attribute("stroke", colour(0)) + attribute("stroke-width", width) + "/>\n";
    for (const auto& [from, to] : lines) {
      bytes += "<line" + attribute("x1", from.x) + attribute("y1", from.y) + attribute("x2", to.x) +
               attribute("y2", to.y) + pen;
    }
  }

  void shape(const Shape& shape) override {
    if (shape.radius > 0) {
      const Point centre = shape.paths[0][0];
      bytes +=
          "<circle" + attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", shape.radius);
    } else {
      bytes += "<path" + attribute("d", path_data(shape, kPlaces));
    }
    bytes += attribute("fill", shape.fill ? colour(*shape.fill) : "none");
    if (const Pen& pen = shape.pen; pen.width > 0) {
      bytes += attribute("stroke", colour(pen.tone)) + attribute("stroke-width", pen.width) +
               attribute("stroke-linejoin", "round") +
               attribute("stroke-linecap", pen.round() ? "round" : "butt");
      if (pen.gap > 0) bytes += attribute("stroke-dasharray", number(pen.dash) + ' ' + number(pen.gap));
    }
    bytes += "/>\n";
  }

  void symbols(std::span<const Symbol> symbols, const Type& type) override {
    // Digits are about 0.71 high in the usual fonts, and not every viewer can centre text by itself.
    for (const auto& [centre, character] : symbols)
      text({centre.x, centre.y + 0.355 * type.size}, std::string(1, character), type);
  }

  void text(Point at, const std::string& utf8, const Type& type) override {
    if (utf8.empty()) return;
    const double size = type.room > 0 ? std::min(type.size, type.room / estimated_width(utf8)) : type.size;
    bytes += "<text" + attribute("x", at.x) + attribute("y", at.y) + attribute("font-size", size);
    if (type.bold) bytes += attribute("font-weight", "bold");
    if (type.align != Type::Align::centre)
      bytes += attribute("text-anchor", type.align == Type::Align::left ? "start" : "end");
    if (type.tone != 0) bytes += attribute("fill", colour(type.tone));
    bytes += '>' + escaped(utf8) + "</text>\n";
  }

  double width(const std::string& utf8, bool /*bold*/) override { return estimated_width(utf8); }

 private:
  std::string extent() const { return attribute("width", page_.x) + attribute("height", page_.y); }

  void list_pages(std::size_t pages) {
    bytes += "<sodipodi:namedview" +
             attribute("xmlns:sodipodi", "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd") +
             attribute("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape") + ">\n";
    for (std::size_t page = 0; page < pages; ++page) {
      bytes +=
          "<inkscape:page x=\"0\"" + attribute("y", page_.y * static_cast<double>(page)) + extent() + "/>\n";
    }
    bytes += "</sodipodi:namedview>\n";
  }

  const std::string title_;
  const std::string font_;
  Point page_{};
  std::size_t begun_ = 0;
};

}  // namespace

std::string decimal(double value, int places) {
  long long scale = 1;
  for (int place = 0; place < places; ++place) scale *= 10;
  const long long units = std::llround(std::abs(value) * static_cast<double>(scale));
  std::string fraction = std::to_string(scale + units % scale).replace(0, 1, ".");
  fraction.erase(fraction.find_last_not_of("0.") + 1);
  return (value < 0 && units != 0 ? "-" : "") + std::to_string(units / scale) + fraction;
}

std::string path_data(const Shape& shape, int places) {
  std::string data;
  for (const Path& path : shape.paths) {
    for (const Point& point : path)
      data += (&point == path.data() ? 'M' : 'L') + decimal(point.x, places) + ' ' + decimal(point.y, places);
    if (shape.closed) data += 'Z';
  }
  return data;
}

std::unique_ptr<Canvas> svg_canvas(std::string title, std::string font) {
  return std::make_unique<Svg>(std::move(title), std::move(font));
}

}  // namespace pencilmark::drawing
