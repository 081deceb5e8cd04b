#include "print/layout.hpp"

#ifdef PENCILMARK_HPDF

#include <algorithm>
#include <memory>

#include "core/encodings.hpp"
#include "print/characters.hpp"
#include "print/haru.hpp"

namespace pencilmark {
namespace print {
namespace {

/// The Error names the first character that PDF's standard fonts lack.
Result<std::string> to_windows_1252(std::string_view utf8) {
  std::string bytes;
  const Result<std::u32string> codes = decode_line(utf8);
  for (const char32_t code : *codes) {
    const std::size_t extra = core::kWindows1252From0x80.find(code);
    if (code > 0xff && extra == std::u32string_view::npos) {
      return Error{"the PDF fonts have only Western European characters, and '" + std::string(utf8) +
                   "' has " + code_name(code) + "; SVG takes any"};
    }
    bytes += static_cast<char>(code > 0xff ? 0x80 + extra : code);
  }
  return bytes;
}

/// After an error libharu's calls do no harm, so it is asked about errors once, at the end.
class Pdf final : public Canvas {
 public:
  Pdf(const Haru& haru, HPDF_Doc document, const Book& book)
      : haru_(haru), document_(document), size_(page_size(book.paper)) {
    // One node of the page tree cannot hold every page of a large book.
    haru_.SetPagesConfiguration(document_, 1024);
    haru_.SetCompressionMode(document_, HPDF_COMP_ALL);
    haru_.SetInfoAttr(document_, HPDF_INFO_CREATOR, "Pencilmark");
    regular_ = haru_.GetFont(document_, "Helvetica", "WinAnsiEncoding");
    bold_ = haru_.GetFont(document_, "Helvetica-Bold", "WinAnsiEncoding");
    std::string title = encoded(book.title);
    // The document's properties have an encoding of their own, which differs in this range.
    std::ranges::replace_if(
        title, [](unsigned char byte) { return byte >= 0x80 && byte <= 0xa0; }, ' ');
    haru_.SetInfoAttr(document_, HPDF_INFO_TITLE, title.c_str());
  }

  void begin_page() override {
    page_ = haru_.AddPage(document_);
    haru_.Page_SetWidth(page_, real(size_.x));
    haru_.Page_SetHeight(page_, real(size_.y));
    // The projecting square, whose name is spelt differently in libharu 2.3 and 2.4.
    haru_.Page_SetLineCap(page_, static_cast<HPDF_LineCap>(2));
  }

  void end_page() override {}

  void line(Point from, Point to, Pen pen) override {
    haru_.Page_SetLineWidth(page_, real(pen.width));
    haru_.Page_SetGrayStroke(page_, real(pen.grey));
    haru_.Page_MoveTo(page_, real(from.x), real(size_.y - from.y));
    haru_.Page_LineTo(page_, real(to.x), real(size_.y - to.y));
    haru_.Page_Stroke(page_);
  }

  void text(Point at, std::string_view utf8, const Type& type) override {
    const std::string bytes = encoded(utf8);
    if (bytes.empty()) return;
    HPDF_Font font = type.bold ? bold_ : regular_;
    const auto* data = reinterpret_cast<const HPDF_BYTE*>(bytes.data());
    const double width =
        haru_.Font_TextWidth(font, data, static_cast<HPDF_UINT>(bytes.size())).width / 1000.0;
    const double size = type.room > 0 && width * type.size > type.room ? type.room / width : type.size;
    const double x = at.x - width * size * static_cast<int>(type.align) / 2;
    haru_.Page_SetGrayFill(page_, real(type.grey));
    haru_.Page_BeginText(page_);
    haru_.Page_SetFontAndSize(page_, font, real(size));
    haru_.Page_TextOut(page_, real(x), real(size_.y - at.y), bytes.c_str());
    haru_.Page_EndText(page_);
  }

  Result<std::string> finish() {
    if (refusal_) return *refusal_;
    if (haru_.GetError(document_) == HPDF_OK) haru_.SaveToStream(document_);
    if (const HPDF_STATUS status = haru_.GetError(document_); status != HPDF_OK) {
      return Error{"libharu could not make the PDF (error " + std::to_string(status) + ')'};
    }
    HPDF_UINT32 size = haru_.GetStreamSize(document_);
    std::string bytes(size, '\0');
    haru_.ResetStream(document_);
    haru_.ReadFromStream(document_, reinterpret_cast<HPDF_BYTE*>(bytes.data()), &size);
    if (size != bytes.size()) return Error{"libharu did not hand over the whole PDF"};
    return bytes;
  }

 private:
  static HPDF_REAL real(double value) { return static_cast<HPDF_REAL>(value); }

  std::string encoded(std::string_view utf8) {
    Result<std::string> bytes = to_windows_1252(utf8);
    if (bytes) return *std::move(bytes);
    if (!refusal_) refusal_ = bytes.error();
    return {};
  }

  const Haru& haru_;
  HPDF_Doc document_;
  const Point size_;
  HPDF_Font regular_ = nullptr;
  HPDF_Font bold_ = nullptr;
  HPDF_Page page_ = nullptr;
  std::optional<Error> refusal_;
};

}  // namespace
}  // namespace print

Result<std::string> to_pdf(const Book& book) {
  if (auto error = print::check(book)) return *error;
  static const Result<print::Haru> haru = print::Haru::load();
  if (!haru) return haru.error();
  const std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(haru->Free)> document(
      haru->New(nullptr, nullptr), haru->Free);
  if (!document) return Error{"libharu could not start a PDF"};
  print::Pdf pdf(*haru, document.get(), book);
  print::draw(book, pdf);
  return pdf.finish();
}

}  // namespace pencilmark

#else

pencilmark::Result<std::string> pencilmark::to_pdf(const Book& /*book*/) {
  return Error{"this build has no PDF support, as libharu was missing; print to SVG"};
}

#endif
