// A page of grids has a running head above them and its number below, on the side away from the spine. The
// title page and the heading pages have neither.

#include "print/layout.hpp"

#include <algorithm>
#include <utility>

#include "draw/legend.hpp"
#include "print/plan.hpp"

namespace pencilmark::print {
namespace {

using Align = Type::Align;
using drawing::kThinLine;
using drawing::wrapped;

class PageDrawer {
 public:
  PageDrawer(const Book& book, const Plan& plan, Canvas& canvas, std::size_t number)
      : book_(book), plan_(plan), sheet_(plan.sheet), canvas_(canvas), number_(number) {}

  void draw() const {
    const Page& page = plan_.pages[number_ - plan_.first_page];
    switch (page.kind) {
      case Page::Kind::blank: return;
      case Page::Kind::title: return title_page();
      case Page::Kind::front: return front(plan_.front[page.shown.begin]);
      case Page::Kind::contents: return contents(page.shown);
      case Page::Kind::heading: return heading(plan_.sections[page.shown.begin]);
      case Page::Kind::puzzles: return grids(page.shown, page.table, false);
      case Page::Kind::answers: return grids(page.shown, page.table, true);
    }
  }

 private:
  bool right_hand() const { return number_ % 2 == 1; }
  double left() const { return right_hand() ? sheet_.inner_margin : sheet_.outer_margin; }
  double right() const { return left() + sheet_.width(); }
  double middle() const { return left() + sheet_.width() / 2; }
  /// The size of a section's name, from which the other large type follows.
  double display() const { return std::min(sheet_.width(), sheet_.height() / 1.3) / 10; }
  double readable(double size) const { return std::max(size, sheet_.least_size); }
  std::string number_of(std::size_t entry) const { return std::to_string(book_.first_number + entry); }

  /// "1–50", or nothing for the answers.
  std::string numbers_of(Run entries) const {
    if (entries.end == entries.begin) return {};
    return number_of(entries.begin) +
           (entries.end - entries.begin > 1 ? "–" + number_of(entries.end - 1) : "");
  }

  /// Across the middle.
  void rule(double y, double length, double width) const {
    const double half = (length - width) / 2;
    const Line line{{middle() - half, y}, {middle() + half, y}};
    canvas_.lines({&line, 1}, width);
  }

  /// Centred lines of even length, under `top`. Returns where they end.
  double paragraph(double top, const std::string& text, double size, bool bold) const {
    std::vector<std::string> lines = wrapped(canvas_, text, bold, sheet_.width() / size);
    while (lines.size() > 3) lines = wrapped(canvas_, text, bold, sheet_.width() / (size *= 0.95));
    for (double room = sheet_.width() / size; lines.size() > 1 && room > 1;) {
      std::vector<std::string> narrower = wrapped(canvas_, text, bold, room *= 0.95);
      if (narrower.size() > lines.size()) break;
      lines = std::move(narrower);
    }
    for (const std::string& line : lines) {
      canvas_.text({middle(), top + 0.95 * size}, line, {size, bold, Align::centre, sheet_.width()});
      top += 1.25 * size;
    }
    return top;
  }

  void title_page() const {
    const double size = display();
    const double end = paragraph(0.22 * sheet_.size.y, book_.title, size, true) + 0.4 * size;
    rule(end, sheet_.width() / 3, 2);
    const double lowest = paragraph(end + 0.5 * size, book_.subtitle, readable(0.48 * size), false);
    paragraph(std::max(0.72 * sheet_.size.y, lowest), book_.author, readable(0.42 * size), false);
  }

  void front(const FrontPage& lines) const {
    if (book_.sections && lines[0].type.bold) canvas_.bookmark(lines[0].text);
    for (const FrontLine& line : lines)
      canvas_.text({left() + line.at.x, sheet_.top() + line.at.y}, line.text, line.type);
    page_number();
  }

  void heading(const Section& section) const {
    canvas_.bookmark(section.name);
    const double size = display();
    const double end = paragraph(0.34 * sheet_.size.y, section.name, size, true) + 0.4 * size;
    rule(end, sheet_.width() / 3, 2);
    paragraph(end + 0.5 * size, numbers_of(section.entries), readable(0.48 * size), false);
  }

  void contents(Run shown) const {
    if (shown.begin == 0) canvas_.bookmark(book_.words.contents);
    const double size = 1.1 * sheet_.head_size;
    const double pitch = sheet_.contents_pitch();
    const double width = sheet_.width();
    double y = sheet_.top() + 1.2 * pitch;
    canvas_.text({left(), y}, book_.words.contents, {1.8 * size, true, Align::left, width});
    rule(y += 0.6 * pitch, width, 2);
    for (std::size_t i = shown.begin; i < shown.end; ++i) {
      const Section& section = plan_.sections[i];
      const double baseline = y + pitch / 2 + 0.36 * size;
      canvas_.text({left(), baseline}, section.name, {size, true, Align::left, 0.6 * width});
      canvas_.text({left() + 0.64 * width, baseline}, numbers_of(section.entries),
                   {size, false, Align::left, 0.23 * width});
      canvas_.text({right(), baseline}, std::to_string(section.page),
                   {size, true, Align::right, 0.11 * width});
      rule(y += pitch, width, kThinLine);
    }
    page_number();
  }

  void page_number() const {
    canvas_.text({right_hand() ? right() : left(), sheet_.size.y - sheet_.end_margin - 0.5},
                 std::to_string(number_),
                 {readable(0.8 * sheet_.head_size), false, right_hand() ? Align::right : Align::left});
  }

  void grids(Run shown, const Table& table, bool answers) const {
    const Book::Entry& first = book_.entries[answers ? 0 : shown.begin];
    const bool says_more = book_.sections && (first.chapter != first.label || !first.caption.empty());
    drawing::spread(canvas_, {left(), sheet_.end_margin + 0.95 * sheet_.head_size}, sheet_.width(),
                    book_.title,
                    answers     ? book_.words.answers
                    : says_more ? first.chapter
                                : "",
                    sheet_.head_size);
    rule(sheet_.rule(), sheet_.width(), kThinLine);
    for (std::size_t i = shown.begin; i < shown.end; ++i) {
      const int column = static_cast<int>(i - shown.begin) % table.columns;
      const int row = static_cast<int>(i - shown.begin) / table.columns;
      const Point corner{left() + table.first.x + column * table.pitch.x,
                         sheet_.top() + table.first.y + row * table.pitch.y};
      const std::size_t index = answers ? plan_.answered[i] : i;
      const Book::Entry& entry = book_.entries[index];
      drawing::spread(canvas_, {corner.x, corner.y - 0.5 * table.caption}, table.side,
                      caption_of(book_, index), answers || !entry.caption.empty() ? "" : entry.label,
                      table.caption);
      // The plan has made each figure once already. Keeping them all would cost memory.
      Figure figure = *figure_of(book_, index);
      figure = answers ? answer_of(entry, std::move(figure)) : with_marks(book_, index, std::move(figure));
      draw_figure(canvas_, figure, corner, table.side);
      if (!answers) words_under(figure, index, {corner.x, corner.y + figure.height(table.side)}, table);
    }
    page_number();
  }

  /// `corner` is the figure's bottom left.
  void words_under(const Figure& figure, std::size_t entry, Point corner, const Table& table) const {
    if (has_answer(book_.entries[entry])) {
      canvas_.text({corner.x + table.side, corner.y + 1.3 * table.note},
                   numbered(book_.words.answer_page, plan_.answer_pages[entry]),
                   {table.note, false, Align::right, table.side});
    }
    drawing::Legend(canvas_, figure.artwork.statements)
        .draw({corner.x - (table.legend_width - table.side) / 2, corner.y + table.below()},
              table.legend_width, table.legend);
  }

  const Book& book_;
  const Plan& plan_;
  const Sheet& sheet_;
  Canvas& canvas_;
  const std::size_t number_;
};

}  // namespace

std::optional<Error> draw_book(const Book& book, Canvas& canvas, const TakePart& take) {
  const Result<Plan> plan = plan_of(book, canvas);
  if (!plan) return plan.error();
  const std::size_t pages = plan->pages.size();
  canvas.begin_file(plan->sheet.size, pages);
  for (std::size_t number = 1; number <= pages && !canvas.fault; ++number) {
    canvas.begin_page();
    PageDrawer(book, *plan, canvas, plan->first_page + number - 1).draw();
    canvas.end_page();
    if (number == pages && !canvas.fault) canvas.end_file();
    if (canvas.fault || !take({canvas.bytes, number, pages})) break;
    canvas.bytes.clear();
  }
  return canvas.fault;
}

Result<std::string> whole_book(const Book& book, Opened (*open)(const Book& book)) {
  if (auto error = check(book)) return *error;
  const Opened canvas = open(book);
  if (!canvas) return canvas.error();
  std::string bytes;
  const auto keep = [&](const BookPart& part) { return bytes += part.bytes, true; };
  if (auto error = draw_book(book, **canvas, keep)) return *error;
  return bytes;
}

}  // namespace pencilmark::print
