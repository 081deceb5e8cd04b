#include "pencilmark/print.hpp"

#include <algorithm>
#include <cmath>

#include "print/layout.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

using namespace pencilmark;
using print::Point;

namespace {

/// Records what is drawn, and reads the grids back as a person would.
class Proof final : public print::Canvas {
 public:
  struct Line {
    Point from;
    Point to;
    print::Pen pen;
  };
  struct Text {
    Point at;
    std::string text;
    print::Type type;
  };
  struct Grid {
    Point corner;
    double side;
  };
  struct Page {
    std::vector<Line> lines;
    std::vector<Text> texts;

    /// Each has four heavy lines down, and the first starts at its corner.
    std::vector<Grid> grids() const {
      std::vector<Grid> found;
      int heavy = 0;
      for (const auto& [from, to, pen] : lines) {
        if (pen.width > 1 && from.x == to.x && heavy++ % 4 == 0) found.push_back({from, to.y - from.y});
      }
      return found;
    }

    std::string read(const Grid& grid) const {
      std::string cells(81, '.');
      for (const auto& [at, text, type] : texts) {
        const double column = 9 * (at.x - grid.corner.x) / grid.side - 0.5;
        const double row = 9 * (at.y - 0.35 * type.size - grid.corner.y) / grid.side - 0.5;
        if (std::min(row, column) < -0.5 || std::max(row, column) > 8.5) continue;
        REQUIRE(std::abs(column - std::round(column)) + std::abs(row - std::round(row)) < 0.01);
        cells[9 * std::lround(row) + std::lround(column)] = text.at(0);
      }
      return cells;
    }

    bool says(const std::string& text) const { return std::ranges::count(texts, text, &Text::text) > 0; }
  };

  explicit Proof(const Book& book) { print::draw(book, *this); }

  void begin_page() override { pages.emplace_back(); }
  void end_page() override {}
  void line(Point from, Point to, print::Pen pen) override { pages.back().lines.push_back({from, to, pen}); }
  void text(Point at, std::string_view utf8, const print::Type& type) override {
    pages.back().texts.push_back({at, std::string(utf8), type});
  }

  std::vector<Page> pages;
};

void check_margins(const Proof::Page& page, Point size, bool right_hand) {
  const std::vector<Proof::Grid> grids = page.grids();
  for (std::size_t i = 0; i < grids.size(); ++i) {
    const auto [corner, side] = grids[i];
    const double left = corner.x;
    const double right = size.x - corner.x - side;
    REQUIRE((right_hand ? left : right) > 53.9);
    REQUIRE(std::min({left, right, corner.y, size.y - corner.y - side}) > 35.9);
    for (std::size_t j = 0; j < i; ++j) {
      REQUIRE((corner.x > grids[j].corner.x + side + 10 || corner.y > grids[j].corner.y + side + 20));
    }
  }
}

Book titled(const std::string& title) { return {.entries = {Book::Entry{}}, .title = title}; }

}  // namespace

TEST_CASE("every layout shows each puzzle and then each answer, centred, numbered and clear of the binding") {
  samples::Maker maker(1);
  Book book;
  std::vector<std::string> expected(14);
  for (int i = 0; i < 7; ++i) {
    expected[i] = maker.with_givens(30);
    expected[7 + i] = maker.full_grid();
    book.entries.push_back(
        {samples::puzzle(expected[i]), "Level " + std::to_string(i), samples::puzzle(expected[7 + i])});
  }
  book.paper = GENERATE(Paper::a4, Paper::letter, Paper::trade);
  book.per_page = GENERATE(1, 2, 4, 6);
  const Proof proof(book);
  REQUIRE(proof.pages.size() == print::page_count(book));
  REQUIRE(std::ssize(proof.pages[0].grids()) == book.per_page);
  std::vector<std::string> shown;
  for (std::size_t number = 1; number <= proof.pages.size(); ++number) {
    const Proof::Page& page = proof.pages[number - 1];
    check_margins(page, print::page_size(book.paper), number % 2 == 1);
    CHECK(std::ranges::max(page.texts, {}, [](const Proof::Text& text) { return text.at.y; }).text ==
          std::to_string(number));
    for (const Proof::Grid& grid : page.grids()) {
      CHECK(page.says("Puzzle " + std::to_string(shown.size() % 7 + 1)));
      CHECK(page.says(shown.size() < 7 ? "Level " + std::to_string(shown.size()) : "Answers"));
      shown.push_back(page.read(grid));
    }
  }
  CHECK(shown == expected);
}

TEST_CASE("a book that cannot be laid out is refused with the reason") {
  CHECK(to_svg({}).error().message == "there is no puzzle to print");
  CHECK(to_svg({.entries = {Book::Entry{}}, .per_page = 3}).error().message ==
        "a page holds 1, 2, 4 or 6 puzzles");
  CHECK(to_svg({.entries = {{.label = "a\tb"}}}).error().message ==
        "the label of puzzle 1 must be one line of printable text, but has U+0009");
  CHECK(to_svg(titled(std::string(81, 'a'))).error().message ==
        "the title has 81 characters, and only 80 fit");
  for (const char* bad : {"\x80", "\xc3", "\xc3(", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"}) {
    CHECK(to_svg(titled(bad)).error().message == "the title is not valid UTF-8");
  }
  CHECK(to_svg(titled("é数😀")));
  CHECK(to_svg(titled("")));
}
