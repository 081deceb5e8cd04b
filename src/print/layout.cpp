// A page is a running head, a table of grids with a caption over each, and a page number. Page 1 is a
// right-hand page, and the wider margin is on the bound side.

#include "print/layout.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "print/characters.hpp"

namespace pencilmark::print {
namespace {

using Align = Type::Align;

struct Table {
  int columns;
  int rows;

  std::size_t size() const { return static_cast<std::size_t>(columns) * rows; }
};

struct Sheet {
  Point size;
  double inner_margin;
  double outer_margin;
  /// Above the running head and below the page number.
  double end_margin;
  double title_size;
  Table answers;
};

/// By Paper.
constexpr std::array<Sheet, 3> kSheets = {{{{595.276, 841.89}, 68, 45, 45, 15, {3, 4}},
                                           {{612, 792}, 72, 48, 42, 15, {3, 4}},
                                           {{432, 648}, 54, 36, 36, 12, {2, 3}}}};

constexpr double kSoftGrey = 0.35;
/// The height of Helvetica's digits and capitals, for a size of 1.
constexpr double kDigitHeight = 0.70;

const Sheet& sheet_of(Paper paper) { return kSheets[static_cast<std::size_t>(paper)]; }
Table puzzle_table(const Book& book) {
  return book.per_page <= 2 ? Table{1, book.per_page} : Table{2, book.per_page / 2};
}
std::size_t pages_for(std::size_t grids, Table table) { return (grids + table.size() - 1) / table.size(); }

/// A grid with its caption.
struct Figure {
  std::string name;
  std::string_view label;
  const Puzzle* givens;
  /// Null for a puzzle.
  const Puzzle* answer;
};

void draw_rules(Canvas& canvas, Point corner, double side) {
  const Pen light{std::clamp(side / 500, 0.35, 0.75), kSoftGrey};
  const Pen heavy{std::clamp(side / 130, 1.1, 2.8), 0};
  // Heavy lines go last, so that no grey crosses them.
  for (const bool box : {false, true}) {
    for (int i = 0; i <= 9; ++i) {
      if ((i % 3 == 0) != box) continue;
      const double offset = side * i / 9;
      canvas.line({corner.x + offset, corner.y}, {corner.x + offset, corner.y + side}, box ? heavy : light);
      canvas.line({corner.x, corner.y + offset}, {corner.x + side, corner.y + offset}, box ? heavy : light);
    }
  }
}

void draw_figure(Canvas& canvas, const Figure& figure, Point corner, double side, double caption) {
  const double baseline = corner.y - 0.6 * caption;
  canvas.text({corner.x, baseline}, figure.name, {caption, true, Align::left});
  canvas.text({corner.x + side, baseline}, figure.label,
              {0.9 * caption, false, Align::right, kSoftGrey, 0.45 * side});
  draw_rules(canvas, corner, side);
  const double step = side / 9;
  const double size = 0.62 * step;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const Cell given = (*figure.givens)[9 * row + column];
      const Cell shown = figure.answer != nullptr ? (*figure.answer)[9 * row + column] : given;
      if (shown.blank()) continue;
      const Point at{corner.x + (column + 0.5) * step,
                     corner.y + (row + 0.5) * step + size * kDigitHeight / 2};
      const bool entered = given.blank();
      canvas.text(at, std::to_string(shown.digit()),
                  {size, figure.answer != nullptr && !entered, Align::centre, entered ? kSoftGrey : 0});
    }
  }
}

class Compositor {
 public:
  Compositor(const Book& book, Canvas& canvas)
      : book_(book), canvas_(canvas), sheet_(sheet_of(book.paper)), bound_(page_count(book) > 1) {}

  void section(std::string_view heading, std::span<const Figure> figures, Table table) {
    for (std::size_t first = 0; first < figures.size(); first += table.size()) {
      ++page_;
      canvas_.begin_page();
      furniture(heading);
      body(figures.subspan(first, std::min(table.size(), figures.size() - first)), table);
      canvas_.end_page();
    }
  }

 private:
  double width() const { return sheet_.size.x - sheet_.inner_margin - sheet_.outer_margin; }
  double rule() const { return sheet_.end_margin + 1.35 * sheet_.title_size; }
  bool right_hand() const { return page_ % 2 == 1; }
  double left() const {
    if (!bound_) return (sheet_.size.x - width()) / 2;
    return right_hand() ? sheet_.inner_margin : sheet_.outer_margin;
  }

  void furniture(std::string_view heading) const {
    const double size = sheet_.title_size;
    const double right = left() + width();
    const double baseline = sheet_.end_margin + 0.8 * size;
    canvas_.text({left(), baseline}, book_.title, {size, true, Align::left, 0, width() - 5 * size});
    canvas_.text({right, baseline}, heading, {size, false, Align::right, kSoftGrey});
    canvas_.line({left(), rule()}, {right, rule()}, {0.5, kSoftGrey});
    canvas_.text({right_hand() ? right : left(), sheet_.size.y - sheet_.end_margin}, std::to_string(page_),
                 {0.7 * size, false, right_hand() ? Align::right : Align::left});
  }

  void body(std::span<const Figure> figures, Table table) const {
    const double top = rule() + 0.4 * sheet_.title_size;
    const double height = sheet_.size.y - sheet_.end_margin - sheet_.title_size - top;
    const double gutter = 0.05 * width();
    const double widest = (width() - gutter * (table.columns - 1)) / table.columns;
    const double pitch = height / table.rows;
    const double caption = std::clamp(std::min(widest, pitch) / 20, 8.5, 15.0);
    const double side = std::min(widest, pitch - 2.7 * caption);
    // A table too tall to fill the width is centred, with the spare width shared out between its columns.
    const double spare = (widest - side) * table.columns / (table.columns + 1);
    for (int i = 0; i < std::ssize(figures); ++i) {
      const int column = i % table.columns;
      const int row = i / table.columns;
      const Point corner{left() + spare + column * (side + gutter + spare),
                         top + row * pitch + (pitch - side) / 2 + 0.65 * caption};
      draw_figure(canvas_, figures[i], corner, side, caption);
    }
  }

  const Book& book_;
  Canvas& canvas_;
  const Sheet& sheet_;
  const bool bound_;
  std::size_t page_ = 0;
};

std::optional<Error> check_text(const std::string& name, std::string_view text, std::size_t most) {
  const Result<std::u32string> codes = decode_line(text);
  if (!codes) return Error{name + ' ' + codes.error().message};
  if (codes->size() <= most) return std::nullopt;
  return Error{name + " has " + std::to_string(codes->size()) + " characters, and only " +
               std::to_string(most) + " fit"};
}

}  // namespace

std::optional<Error> check(const Book& book) {
  if (book.entries.empty()) return Error{"there is no puzzle to print"};
  if (book.per_page != 1 && book.per_page != 2 && book.per_page != 4 && book.per_page != 6) {
    return Error{"a page holds 1, 2, 4 or 6 puzzles"};
  }
  for (std::size_t i = 0; i < book.entries.size(); ++i) {
    if (auto error = check_text("the label of puzzle " + std::to_string(i + 1), book.entries[i].label, 16))
      return error;
  }
  return check_text("the title", book.title, 80);
}

Point page_size(Paper paper) { return sheet_of(paper).size; }

std::size_t page_count(const Book& book) {
  const auto answers =
      std::ranges::count_if(book.entries, [](const Book::Entry& entry) { return entry.answer.has_value(); });
  return pages_for(book.entries.size(), puzzle_table(book)) +
         pages_for(answers, sheet_of(book.paper).answers);
}

void draw(const Book& book, Canvas& canvas) {
  std::vector<Figure> puzzles;
  std::vector<Figure> answers;
  for (const Book::Entry& entry : book.entries) {
    const std::string name = "Puzzle " + std::to_string(puzzles.size() + 1);
    puzzles.push_back({name, entry.label, &entry.puzzle, nullptr});
    if (entry.answer) answers.push_back({name, "", &entry.puzzle, &*entry.answer});
  }
  Compositor compositor(book, canvas);
  compositor.section("", puzzles, puzzle_table(book));
  compositor.section("Answers", answers, sheet_of(book.paper).answers);
}

}  // namespace pencilmark::print
