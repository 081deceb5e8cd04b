// PDF and PNG, which differ only in the surface that Cairo draws on.

#include <cairo-pdf.h>
#include <sys/mman.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "print/canvases.hpp"
#include "print/fonts.hpp"

namespace pencilmark::print {
namespace {

/// When memory runs out the libraries may crash, or quietly do without a font. So each step first makes sure
/// of more than it can need.
std::optional<Error> short_of_memory() {
  constexpr std::size_t kSpare = 16 << 20;
  void* spare = ::mmap(nullptr, kSpare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (spare == MAP_FAILED) return Error::of(Code::limit, "cannot draw: out of memory");
  ::munmap(spare, kSpare);
  return std::nullopt;
}

class CairoCanvas : public Canvas {
 public:
  CairoCanvas(const Book& book, Fonts fonts) : book_(book), fonts_(std::move(fonts)) {}

  void lines(std::span<const Line> lines, double width) override {
    for (const auto& [from, to] : lines) {
      cairo_move_to(cairo(), from.x, from.y);
      cairo_line_to(cairo(), to.x, to.y);
    }
    set_grey(0);
    cairo_set_line_cap(cairo(), CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_width(cairo(), width);
    cairo_stroke(cairo());
  }

  void shape(const Shape& shape) override {
    cairo_save(cairo());
    for (const Path& path : shape.paths) {
      cairo_new_sub_path(cairo());
      if (shape.radius > 0) {
        cairo_arc(cairo(), path[0].x, path[0].y, shape.radius, 0, 2 * std::numbers::pi);
      } else {
        for (const Point& point : path) cairo_line_to(cairo(), point.x, point.y);
      }
      if (shape.closed) cairo_close_path(cairo());
    }
    if (shape.fill) {
      set_grey(*shape.fill);
      cairo_fill_preserve(cairo());
    }
    if (const Pen& pen = shape.pen; pen.width > 0) {
      const std::array dashes{pen.dash, pen.gap};
      set_grey(pen.tone);
      cairo_set_line_width(cairo(), pen.width);
      cairo_set_line_join(cairo(), CAIRO_LINE_JOIN_ROUND);
      cairo_set_line_cap(cairo(), pen.round() ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
      cairo_set_dash(cairo(), dashes.data(), pen.gap > 0 ? 2 : 0, 0);
      cairo_stroke(cairo());
    }
    cairo_new_path(cairo());
    cairo_restore(cairo());
  }

  void symbols(std::span<const Symbol> symbols, const Type& type) override {
    // All digits share the baseline that centres an 8.
    const double drop = symbols.empty() ? 0 : glyph_of('8', type.bold).middle * type.size;
    std::vector<cairo_glyph_t> placed;
    for (std::size_t i = 0; i < symbols.size(); ++i) {
      const auto& [centre, character] = symbols[i];
      const Glyph& glyph = glyph_of(character, type.bold);
      if (fault) return;
      placed.push_back({glyph.index, centre.x - glyph.width * type.size / 2, centre.y + drop});
      if (i + 1 < symbols.size() && glyph_of(symbols[i + 1].character, type.bold).font == glyph.font)
        continue;
      set_grey(type.tone);
      cairo_set_scaled_font(cairo(), glyph.font.get());
      // The font's own matrix may slant or stretch it.
      cairo_matrix_t matrix;
      cairo_get_font_matrix(cairo(), &matrix);
      cairo_matrix_scale(&matrix, type.size / Fonts::kSize, type.size / Fonts::kSize);
      cairo_set_font_matrix(cairo(), &matrix);
      cairo_show_glyphs(cairo(), placed.data(), static_cast<int>(placed.size()));
      placed.clear();
    }
  }

  void text(Point at, const std::string& utf8, const Type& type) override {
    PangoLayoutLine* line = shaped(utf8, type.bold);
    if (line == nullptr) return;
    const double natural = width_of(line);
    const double size = type.room > 0 && natural * type.size > type.room ? type.room / natural : type.size;
    set_grey(type.tone);
    cairo_save(cairo());
    cairo_translate(cairo(), at.x - natural * size * static_cast<int>(type.align) / 2, at.y);
    cairo_scale(cairo(), size / Fonts::kSize, size / Fonts::kSize);
    cairo_move_to(cairo(), 0, 0);
    pango_cairo_show_layout_line(cairo(), line);
    cairo_new_path(cairo());
    cairo_restore(cairo());
  }

  double width(const std::string& utf8, bool bold) override {
    PangoLayoutLine* line = shaped(utf8, bold);
    return line == nullptr ? 0 : width_of(line);
  }

 protected:
  virtual void set_grey(double grey) = 0;

  const Book& book() const { return book_; }
  cairo_t* cairo() const { return cairo_.get(); }
  cairo_surface_t* surface() const { return cairo_get_target(cairo()); }

  /// Takes the surface over.
  void draw_on(cairo_surface_t* surface) {
    cairo_.reset(cairo_create(surface));
    cairo_surface_destroy(surface);
    expect(cairo_status(cairo()));
  }

  /// After an error Cairo's calls do nothing, so it is enough to ask once a page.
  void expect(cairo_status_t status) {
    if (fault) return;
    fault = status == CAIRO_STATUS_SUCCESS
                ? short_of_memory()
                : Error::of(status == CAIRO_STATUS_NO_MEMORY ? Code::limit : Code::io,
                            std::string("cannot draw: ") + cairo_status_to_string(status));
  }

  /// Cairo's way to write to a std::string. No exception may pass through it.
  static cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }

 private:
  /// For a size of 1.
  struct Glyph {
    Owned<cairo_scaled_font_t, cairo_scaled_font_destroy> font;
    PangoGlyph index = 0;
    double width = 0;
    /// The middle of its ink, above the baseline.
    double middle = 0;
  };

  static constexpr double kUnits = Fonts::kSize * PANGO_SCALE;

  static double width_of(PangoLayoutLine* line) {
    PangoRectangle extent;
    pango_layout_line_get_extents(line, nullptr, &extent);
    return extent.width / kUnits;
  }

  /// Null when there is nothing to draw.
  PangoLayoutLine* shaped(const std::string& utf8, bool bold) {
    if (utf8.empty() || fault) return nullptr;
    const Result<PangoLayoutLine*> line = fonts_.shape(utf8, bold);
    if (!line) fault = line.error();
    return line ? *line : nullptr;
  }

  const Glyph& glyph_of(char character, bool bold) {
    Glyph& glyph = glyphs_.at(bold).at(character);
    PangoLayoutLine* line = glyph.font ? nullptr : shaped(std::string(1, character), bold);
    if (line == nullptr) return glyph;
    const auto& run = *static_cast<PangoLayoutRun*>(line->runs->data);
    auto* font = reinterpret_cast<PangoCairoFont*>(run.item->analysis.font);
    PangoRectangle ink;
    pango_layout_line_get_extents(line, &ink, nullptr);
    glyph.font.reset(cairo_scaled_font_reference(pango_cairo_font_get_scaled_font(font)));
    glyph.index = run.glyphs->glyphs[0].glyph;
    glyph.width = width_of(line);
    glyph.middle = -(ink.y + ink.height / 2.0) / kUnits;
    return glyph;
  }

  const Book& book_;
  Fonts fonts_;
  /// Regular, then bold, by character.
  std::array<std::array<Glyph, 128>, 2> glyphs_;
  Owned<cairo_t, cairo_destroy> cairo_;
};

class Pdf final : public CairoCanvas {
 public:
  using CairoCanvas::CairoCanvas;

  void begin_file(Point page, std::size_t /*pages*/) override {
    begun_ = 0;
    draw_on(cairo_pdf_surface_create_for_stream(append, &bytes, page.x, page.y));
    describe(CAIRO_PDF_METADATA_TITLE, book().title);
    describe(CAIRO_PDF_METADATA_SUBJECT, book().subtitle);
    describe(CAIRO_PDF_METADATA_AUTHOR, book().author);
    describe(CAIRO_PDF_METADATA_CREATOR, "Pencilmark");
    // What is no date removes the time of writing, which would change the bytes.
    cairo_pdf_surface_set_metadata(surface(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  }

  void end_file() override {
    cairo_surface_finish(surface());
    expect(cairo_surface_status(surface()));
  }

  void begin_page() override { ++begun_; }

  void end_page() override {
    cairo_show_page(cairo());
    expect(cairo_status(cairo()));
    expect(cairo_surface_status(surface()));
  }

  void bookmark(const std::string& name) override {
    const std::string link = "page=" + std::to_string(begun_) + " pos=[0 0]";
    cairo_pdf_surface_add_outline(surface(), CAIRO_PDF_OUTLINE_ROOT, name.c_str(), link.c_str(), {});
  }

 private:
  void set_grey(double grey) override { cairo_set_source_rgb(cairo(), grey, grey, grey); }

  void describe(cairo_pdf_metadata_t property, const std::string& text) {
    if (!text.empty()) cairo_pdf_surface_set_metadata(surface(), property, text.c_str());
  }

  std::size_t begun_ = 0;
};

std::string big_endian(std::uint32_t number) {
  return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
          static_cast<char>(number)};
}

/// The chunk that tells a page layout program a PNG's size on paper, which Cairo does not write.
std::string resolution_chunk(int dpi) {
  const std::string per_metre = big_endian(std::lround(dpi / 0.0254));
  const std::string body = "pHYs" + per_metre + per_metre + '\1';
  return big_endian(body.size() - 4) + body +
         big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// It draws how much ink each pixel has, in one byte, and inverts that at the end.
class Png final : public CairoCanvas {
 public:
  using CairoCanvas::CairoCanvas;

  void begin_file(Point page, std::size_t pages) override {
    constexpr std::int64_t kLongest = 32767;  // Cairo's limit
    constexpr std::int64_t kMostPixels = 300'000'000;
    const double scale = book().dpi / 72.0;
    const std::int64_t across = std::llround(page.x * scale);
    const std::int64_t each = std::llround(page.y * scale);
    const std::int64_t down = each * static_cast<std::int64_t>(pages);
    if (std::max(across, down) > kLongest || across * down > kMostPixels) {
      fault = Error::of(Code::limit, "a PNG of " + std::to_string(across) + " by " + std::to_string(down) +
                                         " pixels is too large; use a lower dpi" +
                                         (pages > 1 ? ", a PDF, or a file for each puzzle" : ""));
      return;
    }
    pitch_ = static_cast<double>(each) / scale;
    draw_on(cairo_image_surface_create(CAIRO_FORMAT_A8, static_cast<int>(across), static_cast<int>(down)));
    cairo_scale(cairo(), scale, scale);
    // Grey and white cover what is under them, rather than add ink to it.
    cairo_set_operator(cairo(), CAIRO_OPERATOR_SOURCE);
  }

  void end_file() override {
    constexpr std::size_t kAfterHeader = 33;
    cairo_surface_flush(surface());
    const auto stride = static_cast<std::size_t>(cairo_image_surface_get_stride(surface()));
    const std::size_t size = stride * cairo_image_surface_get_height(surface());
    for (unsigned char& pixel : std::span(cairo_image_surface_get_data(surface()), size)) pixel = ~pixel;
    cairo_surface_mark_dirty(surface());
    expect(cairo_surface_write_to_png_stream(surface(), append, &bytes));
    if (!fault) bytes.insert(kAfterHeader, resolution_chunk(book().dpi));
  }

  void begin_page() override {}

  void end_page() override {
    cairo_translate(cairo(), 0, pitch_);
    expect(cairo_status(cairo()));
  }

 private:
  void set_grey(double grey) override { cairo_set_source_rgba(cairo(), 0, 0, 0, 1 - grey); }

  double pitch_ = 0;
};

template <typename Format>
Opened open_canvas(const Book& book) {
  if (std::optional<Error> error = short_of_memory()) return *error;
  Result<Fonts> fonts = Fonts::open(book.font);
  if (!fonts) return fonts.error();
  return std::unique_ptr<Canvas>(std::make_unique<Format>(book, *std::move(fonts)));
}

}  // namespace

Opened pdf_canvas(const Book& book) { return open_canvas<Pdf>(book); }
Opened png_canvas(const Book& book) { return open_canvas<Png>(book); }

}  // namespace pencilmark::print
