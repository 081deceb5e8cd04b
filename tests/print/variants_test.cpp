// A variant's page is read back as a person would: from where its ink is, and from its words.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

#include "print/layout.hpp"
#include "support/catch.hpp"

using namespace pencilmark;
using print::Point;
using variants::Kind;
using variants::Rule;

namespace {

using Cells = std::vector<int>;

/// All that is drawn on a book's first page.
class Ink final : public print::Canvas {
 public:
  struct Text {
    Point at;
    std::string text;
    print::Type type;
  };

  explicit Ink(const Book& book) {
    error = print::draw_book(book, *this, [](const BookPart&) { return false; });
  }

  void begin_file(Point size, std::size_t /*pages*/) override { page = size; }
  void end_file() override {}
  void begin_page() override {}
  void end_page() override {}
  double width(const std::string& utf8, bool /*bold*/) override { return 0.55 * utf8.size(); }
  void text(Point at, const std::string& utf8, const print::Type& type) override {
    texts.push_back({at, utf8, type});
  }
  void shape(const print::Shape& shape) override { shapes.push_back(shape); }
  void symbols(std::span<const print::Symbol> some, const print::Type& /*type*/) override {
    digits.insert(digits.end(), some.begin(), some.end());
  }
  void lines(std::span<const print::Line> some, double width) override {
    if (width > 1) walls.emplace_back(some.begin(), some.end());
  }

  std::optional<Error> error;
  Point page{};
  std::vector<Text> texts;
  std::vector<print::Shape> shapes;
  std::vector<print::Symbol> digits;
  /// The heavy lines of each grid. The first is its left side.
  std::vector<std::vector<print::Line>> walls;
};

Book::Entry entry_of(const Result<variants::Rules>& rules, variants::Grid givens = {}) {
  REQUIRE((rules ? "" : rules.error().message).empty());
  givens.resize(rules->regions().size());
  return {.variant = Book::Variant{*variants::Puzzle::make(*rules, givens)}};
}

/// One puzzle on its page. Places are in cells, from the grid's corner.
class Reading {
 public:
  explicit Reading(const Book::Entry& entry, const Book::Words& words = {})
      : ink_({.entries = {entry}, .words = words}), size_(entry.variant->puzzle.rules().size()) {
    REQUIRE(!ink_.error);
    corner_ = ink_.walls.at(0).at(0).from;
    step_ = (ink_.walls[0][0].to.y - corner_.y) / size_;
  }
  explicit Reading(std::vector<Rule> list, variants::Box box = {})
      : Reading(entry_of(variants::Rules::make(box, std::move(list)))) {}

  /// The lines under the grid, joined.
  std::string words() const {
    std::string all;
    for (const Ink::Text& each : ink_.texts) {
      if (place(each.at).y > size_ && each.type.align == print::Type::Align::left)
        all += (all.empty() ? "" : " ") + each.text;
    }
    return all;
  }

  /// The clues whose middle is this near a place.
  std::string written_at(Point at, double reach = 0.15) const {
    std::string all;
    for (const Ink::Text& each : ink_.texts) {
      if (each.type.align == print::Type::Align::centre &&
          near({each.at.x, each.at.y - 0.36 * each.type.size}, at, reach))
        all += each.text;
    }
    return all;
  }

  std::string givens() const {
    std::string cells(size_ * size_, '.');
    for (const print::Symbol& digit : ink_.digits) cells.at(cell_at(digit.centre)) = digit.character;
    return cells;
  }

  /// For each cell, the first that can be reached from it without crossing a heavy line.
  Cells regions() const {
    Cells firsts(size_ * size_);
    std::iota(firsts.begin(), firsts.end(), 0);
    for (int cell = 0; cell < size_ * size_; ++cell) {
      const Point at = centre(cell);
      for (const auto& [next, edge] :
           {std::pair(cell + 1, Point{at.x + 0.5, at.y}), std::pair(cell + size_, Point{at.x, at.y + 0.5})}) {
        if (is_wall(edge)) continue;
        const int low = std::min(firsts[cell], firsts.at(next)), high = std::max(firsts[cell], firsts[next]);
        std::ranges::replace(firsts, high, low);
      }
    }
    return firsts;
  }

  /// The cells inside each dashed outline, or each shaded one, and what is written in them.
  std::map<Cells, std::string> areas(bool dashed) const {
    std::map<Cells, std::string> found;
    for (const print::Shape& shape : ink_.shapes) {
      const bool shaded = shape.fill && *shape.fill < 1 && shape.radius == 0;
      if (!shape.closed || !(dashed ? shape.pen.gap > 0 : shaded)) continue;
      Cells cells;
      std::string text;
      for (int cell = 0; cell < size_ * size_; ++cell) {
        if (!encloses(shape, centre(cell))) continue;
        cells.push_back(cell);
        text += written_at(centre(cell), 0.49);
      }
      found[cells] = text;
    }
    return found;
  }

  /// The grey inside each circle about a place, or -1 for one that is not filled.
  std::vector<double> circles_at(Point at) const {
    std::vector<double> fills;
    for (const print::Shape& shape : ink_.shapes) {
      if (shape.radius > 0 && near(shape.paths[0][0], at, 0.01)) fills.push_back(shape.fill.value_or(-1));
    }
    return fills;
  }

  /// The cells at the corners of each open line on the grid.
  std::set<Cells> strokes() const {
    std::set<Cells> found;
    for (const print::Shape& shape : ink_.shapes) {
      for (const print::Path& path : shape.paths) {
        Cells cells;
        for (const Point& point : path) cells.push_back(cell_at(point));
        if (!shape.closed && place(path[0]).y < size_) found.insert(cells);
      }
    }
    return found;
  }

 private:
  Point place(Point at) const { return {(at.x - corner_.x) / step_, (at.y - corner_.y) / step_}; }
  Point centre(int cell) const { return {cell % size_ + 0.5, std::floor(1.0 * cell / size_) + 0.5}; }
  int cell_at(Point at) const {
    return static_cast<int>(std::floor(place(at).y) * size_ + std::floor(place(at).x));
  }
  bool near(Point ink, Point at, double reach) const {
    return std::abs(place(ink).x - at.x) < reach && std::abs(place(ink).y - at.y) < reach;
  }

  bool is_wall(Point at) const {
    return std::ranges::any_of(ink_.walls[0], [&](const print::Line& line) {
      const Point from = place(line.from), to = place(line.to);
      return from.x < at.x + 0.01 && at.x < to.x + 0.01 && from.y < at.y + 0.01 && at.y < to.y + 0.01;
    });
  }

  bool encloses(const print::Shape& shape, Point at) const {
    bool inside = false;
    for (const print::Path& path : shape.paths) {
      for (std::size_t i = 0; i < path.size(); ++i) {
        const Point from = place(path[i]), to = place(path[(i + 1) % path.size()]);
        inside ^= (from.y < at.y) != (to.y < at.y) && from.x > at.x;
      }
    }
    return inside;
  }

  Ink ink_;
  int size_;
  Point corner_{};
  double step_ = 0;
};

/// Labels for connected shapes of any outline, each the number of its first cell.
Cells random_shapes(std::mt19937& random, int size) {
  Cells labels(size * size);
  std::iota(labels.begin(), labels.end(), 0);
  for (int i = 0; i < size * size; ++i) {
    const int cell = static_cast<int>(random() % labels.size()), next = cell + (random() % 2 == 0 ? 1 : size);
    if (next >= size * size || (next == cell + 1 && next % size == 0)) continue;
    const int low = std::min(labels[cell], labels[next]), high = std::max(labels[cell], labels[next]);
    std::ranges::replace(labels, high, low);
  }
  return labels;
}

/// A rule of this kind for a 9x9 grid. Most are on cells that touch, and some are scattered.
Rule random_rule(std::mt19937& random, Kind kind) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  while (true) {
    Rule rule{kind, {}, below(2) == 0 ? 0 : below(11)};
    const int style = below(8), length = style == 0 ? 9 : below(6);
    for (int i = 0, cell = below(81); i < length; ++i) {
      rule.cells.push_back(cell);
      cell = style == 0 ? cell + 1 : style == 1 ? below(81) : cell + 9 * (below(3) - 1) + below(3) - 1;
    }
    if (kind == Kind::quadruple || kind == Kind::candidates) rule.digits = {1 + below(4), 5 + below(5)};
    if (variants::Rules::make({}, {rule})) return rule;
  }
}

bool says(const Reading& reading, const std::string& words) {
  UNSCOPED_INFO(reading.words());
  return reading.words().find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("a grid of any size shows its givens, its regions and its digits") {
  using Row = std::tuple<variants::Box, variants::Alphabet, char, std::string>;
  using enum variants::Alphabet;
  for (const auto& [box, alphabet, last, range] :
       {Row{{2, 2}, digits, '4', "1–4"}, Row{{3, 2}, digits, '6', "1–6"}, Row{{2, 5}, digits, 'A', "1–9, A"},
        Row{{4, 4}, hexadecimal, 'F', "0–9, A–F"}, Row{{5, 5}, letters, 'Y', "A–Y"}}) {
    const int size = box.rows * box.columns;
    Book::Entry entry = entry_of(variants::Rules::make(box), {0, static_cast<std::uint8_t>(size)});
    entry.variant->alphabet = alphabet;
    const Reading reading(entry);
    CHECK(reading.givens() == std::string{'.', last} + std::string(size * size - 2, '.'));
    CHECK(reading.words() == "Fill each row, column and box with " + range + '.');
    CHECK(variants::Rules::make(size, reading.regions())->regions() == variants::Rules::make(box)->regions());
  }
  const Cells jigsaw{0, 0, 0, 3, 0, 5, 3, 3, 5, 5, 10, 3, 5, 10, 10, 10};
  CHECK(Reading(entry_of(variants::Rules::make(4, jigsaw))).regions() == jigsaw);
  const Reading latin({}, {1, 5});
  CHECK(latin.regions() == Cells(25, 0));
  CHECK(latin.words() == "Fill each row and column with 1–5.");
  const Reading odd(entry_of(variants::Rules::make(4, {0, 0, 1, 1, 0, 1, 1, 0, 2, 2, -1, -1, 2, 2, -1, -1})));
  CHECK(says(odd,
             "several pieces. By row and column: r1c1 r1c2 r2c1 r2c4. Some cells are in no region. By row "
             "and column: r3c3 "
             "r3c4 r4c3 r4c4."));
}

TEST_CASE("cages of any shape read back with their sums") {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const int size = std::array{4, 6, 9}.at(round % 3);
    const Cells labels = random_shapes(random, size);
    std::map<int, Rule> cages;
    for (int cell = 0; cell < size * size; ++cell) cages[labels[cell]].cells.push_back(cell);
    std::vector<Rule> list;
    std::map<Cells, std::string> expected;
    for (auto& [first, cage] : cages) {
      cage.value = static_cast<int>(random() % 46);
      expected[cage.cells] = cage.value == 0 ? "" : std::to_string(cage.value);
      std::ranges::shuffle(cage.cells, random);
      list.push_back(cage);
    }
    CHECK(Reading(list, variants::Box::usual(size)).areas(true) == expected);
  }
  const Cells ring{0, 1, 2, 9, 11, 18, 19, 20};
  CHECK(Reading({{Kind::cage, ring, 40}}).areas(true) == std::map<Cells, std::string>{{ring, "40"}});
  const Reading scattered({{Kind::cage, {40, 10, 0, 2}, 17}});
  CHECK(scattered.areas(true) == std::map<Cells, std::string>{{{0, 2, 10, 40}, "17aa"}});
  CHECK(scattered.strokes() == std::set<Cells>{{0, 10}, {10, 2}});
  CHECK(says(scattered, "joins two parts of a cage. Parts with the same letter belong together."));
}

TEST_CASE("each clue stands where its rule is") {
  const Reading reading({{Kind::difference, {0, 1}, 1},
                         {Kind::ratio, {11, 2}, 3},
                         {Kind::xv, {4, 5}, 10},
                         {Kind::quadruple, {16, 7, 8, 17}, 0, {2, 5}},
                         {Kind::thermometer, {29, 28, 36}},
                         {Kind::arrow, {40, 41, 51}, 1},
                         {Kind::odd, {72}},
                         {Kind::candidates, {73}, 0, {7, 2}},
                         {Kind::rising_diagonal},
                         {Kind::x_sum, {26, 25, 24, 23, 22, 21, 20, 19, 18}, 21},
                         {Kind::sandwich, {3, 12, 21, 30, 39, 48, 57, 66, 75}, 0}});
  using Fills = std::vector<double>;
  CHECK(reading.circles_at({1, 0.5}) == Fills{1});
  CHECK(reading.circles_at({2.5, 1}) == Fills{0});
  CHECK(reading.written_at({2.5, 1}) == "3");
  CHECK(reading.written_at({5, 0.5}) == "X");
  CHECK(reading.written_at({8, 1}) == "2 5");
  CHECK(reading.circles_at({2.5, 3.5}) == Fills{0.8});
  CHECK(reading.circles_at({4.5, 4.5}) == Fills{-1});
  CHECK(reading.circles_at({0.5, 8.5}).size() == 2);
  CHECK(reading.written_at({1.5, 8.5}) == "27");
  CHECK(reading.strokes() == std::set<Cells>{{29, 28, 36}, {40, 41, 51}, {51, 51, 51}, {8, 72}});
  CHECK(reading.written_at({9.5, 2.5}) == "21");
  CHECK(reading.written_at({3.5, -0.5}) == "0");
  CHECK(reading.circles_at({3.5, -0.5}) == Fills{-1});
  CHECK(!says(reading, "By row"));

  CHECK(Reading({{Kind::little_killer, {18, 10, 2}, 12}}).written_at({-0.5, 3.5}) == "12");
  CHECK(Reading({{Kind::little_killer, {8}, 5}}).written_at({7.5, -0.5}) == "5");
  CHECK(Reading({{Kind::windoku}}, {2, 2}).areas(false) == std::map<Cells, std::string>{{{5, 6, 9, 10}, ""}});
  CHECK(Reading({{Kind::windoku}}).areas(false).contains({50, 51, 52, 59, 60, 61, 68, 69, 70}));
  CHECK(Reading({{Kind::clone, {0, 1, 20, 21}}, {Kind::clone, {40, 41, 20, 21}}}).areas(false) ==
        std::map<Cells, std::string>{{{0, 1}, "a"}, {{20, 21}, "a"}, {{40, 41}, "a"}});
}

TEST_CASE("what a drawing cannot show is stated in words") {
  using Row = std::pair<std::vector<Rule>, std::string>;
  const Cells top{0, 1, 2, 3, 4, 5, 6, 7, 8};
  for (const auto& [list, words] : {
           Row{{{Kind::anti_knight}}, "Cells a chess knight’s move apart hold different digits."},
           Row{{{Kind::nonconsecutive}}, "never hold consecutive digits."},
           Row{{{Kind::nonconsecutive}, {Kind::ratio, {0, 1}, 2}}, "digits, unless a dot is between them."},
           Row{{{Kind::cage, {0, 1}, 3}, {Kind::cage, {1, 2}, 9}}, "By row and column: r1c2 + r1c3 = 9."},
           Row{{{Kind::difference, {0, 80}, 4}},
               "differ by 4. Not all such pairs are marked. By row and column: r1c1 r9c9."},
           Row{{{Kind::thermometer, {0, 2}}}, ": r1c1 < r1c3."},
           Row{{{Kind::thermometer, {0, 1, 10}}, {Kind::thermometer, {2, 1, 11}}},
               ": r1c1 < r1c2 < r2c2; r1c3 < r1c2 < r2c3."},
           Row{{{Kind::renban, {0, 1, 2}}, {Kind::palindrome, {1, 2, 3}}},
               "either end. By row and column: r1c2 r1c3 r1c4."},
           Row{{{Kind::arrow, {1, 0, 9, 18}, 2}}, ": r1c2 r1c1 = r2c1 + r3c1."},
           Row{{{Kind::clone, {0, 1, 21, 20}}},
               "Clones hold the same digits in the same places. By row and column: r1c1 = r3c4, r1c2 = "
               "r3c3."},
           Row{{{Kind::little_killer, {0, 10}, 7}}, ": r1c1 + r2c2 = 7."},
           Row{{{Kind::x_sum, top, 8}, {Kind::skyscraper, top, 3}}, ": r1c1 → r1c9 (3)."},
           Row{{{Kind::quadruple, {8, 9, 17, 18}, 0, {1}}}, ": r1c9 r2c1 r2c9 r3c1 (1)."},
       }) {
    CHECK(says(Reading(list), words));
  }
  // Lines that fork from one bulb, or cross squarely, are clear.
  CHECK(!says(Reading({{Kind::thermometer, {0, 1, 2}}, {Kind::thermometer, {0, 1, 10}}}), "By row"));
  CHECK(!says(Reading({{Kind::renban, {9, 10, 11}}, {Kind::renban, {1, 10, 19}}}), "By row"));
  CHECK(says(Reading({{Kind::entropic, {0, 1}}}, {2, 4}), "(1 2 3) (4 5) (6 7 8)."));
  CHECK(says(Reading({{Kind::modular, {0, 1}}}, {2, 4}), "(1 4 7) (2 5 8) (3 6)."));
  CHECK(says(Reading({{Kind::cage, {0, 1}, 30}}, {4, 4}), "A = 10, B = 11, … G = 16"));
}

TEST_CASE("no rule is dropped, whatever is already on the grid") {
  std::mt19937 random(2);
  const auto any_kind = [&](int from) {
    return static_cast<Kind>(from + random() % (static_cast<int>(Kind::modular) + 1 - from));
  };
  const auto page = [](const std::vector<Rule>& list) {
    return *to_svg({.entries = {entry_of(variants::Rules::make({}, list))}});
  };
  for (int number = 0; number < 8 * (static_cast<int>(Kind::modular) + 1); ++number) {
    const auto kind = static_cast<Kind>(number / 8);
    std::vector<Rule> list(2 * (number % 8));
    for (Rule& rule : list) rule = random_rule(random, any_kind(static_cast<int>(Kind::cage)));
    const std::string without = page(list);
    list.push_back(random_rule(random, kind));
    const std::string with = page(list);
    INFO(to_string(kind) << ", round " << number);
    CHECK((with != without));
    ++list.back().value;
    if (variants::Rules::make({}, list)) CHECK((page(list) != with));
  }
}

TEST_CASE("on every paper, a variant's ink keeps to the margins and clear of the next grid") {
  std::mt19937 random(3);
  int printed = 0;
  for (int round = 0; round < 100; ++round) {
    Book book{.paper = static_cast<Paper>(round % 5), .per_page = std::array{1, 2, 4, 6}.at(round % 4)};
    while (std::ssize(book.entries) < book.per_page) {
      std::vector<Rule> list(2);
      for (Rule& rule : list) rule = random_rule(random, static_cast<Kind>(random() % 42));
      book.entries.push_back(entry_of(variants::Rules::make({}, list)));
    }
    const Ink ink(book);
    if (ink.error) {
      CHECK(book.per_page > 1);
      CHECK(ink.error->message.ends_with("use larger paper or fewer to a page"));
      continue;
    }
    ++printed;
    const auto in_margins = [&](Point at) {
      return std::min({at.x, at.y, ink.page.x - at.x, ink.page.y - at.y}) >= 36;
    };
    for (const print::Shape& shape : ink.shapes) {
      REQUIRE((shape.pen.width == 0 || shape.pen.width >= 0.75));
      for (const print::Path& path : shape.paths) REQUIRE(std::ranges::all_of(path, in_margins));
    }
    for (const Ink::Text& each : ink.texts) {
      const auto covers = [&](const std::vector<print::Line>& walls) {
        const auto& [from, to] = walls[0];
        return each.at.y > from.y && each.at.y - each.type.size < to.y &&
               each.at.x + each.type.room > from.x && each.at.x < from.x + to.y - from.y;
      };
      REQUIRE((in_margins(each.at) && each.type.size >= 4.9));
      if (each.type.align == print::Type::Align::left) REQUIRE(std::ranges::none_of(ink.walls, covers));
    }
  }
  CHECK(printed > 60);
}

TEST_CASE("a book's own sentences replace the English, but cannot hide a rule") {
  const Book::Entry entry = entry_of(
      variants::Rules::make({2, 3}, {{Kind::whispers, {0, 1}, 3}, {Kind::anti_king}, {Kind::cage, {2}, 1}}));
  Book::Words words{
      .boxes = "Wpisz {}.",
      .rules = {{Kind::whispers, "Różnica ≥ {}."}, {Kind::anti_king, "Król."}, {Kind::cage, ""}}};
  CHECK(Reading(entry, words).words() == "Wpisz 1–6. Król. Różnica ≥ 3.");
  words.rules[Kind::anti_king].clear();
  CHECK(to_svg({.entries = {entry}, .words = words}).error().message ==
        "puzzle 1: its anti-king rule cannot be drawn, so the sentence for it must not be empty");
}

TEST_CASE("a variant that cannot be printed is refused with the reason") {
  Book::Entry large = entry_of(variants::Rules::make({5, 5}));
  const std::string crowded =
      to_svg({.entries = {{}, large}, .paper = Paper::a5, .per_page = 6}).error().message;
  CHECK(crowded.find("the grid of puzzle 2 would be") != std::string::npos);
  CHECK(crowded.ends_with("digits of 7 points need 71 mm; use larger paper or fewer to a page"));
  large.variant->answer.resize(81);
  CHECK(to_svg({.entries = {large}}).error().message == "the answer of puzzle 1 does not fit its grid");
}
