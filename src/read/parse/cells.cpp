#include "read/parse/cells.hpp"

#include <algorithm>
#include <bit>

namespace pencilmark::read {
namespace {

using variants::Geometry;

const Geometry& samurai() {
  static const Geometry kSamurai = *Geometry::make(variants::Box(), *variants::layout_named("samurai"));
  return kSamurai;
}

std::vector<int> columns_in_row(const Geometry& layout, int row) {
  std::vector<int> columns;
  for (int column = 0; column < layout.columns(); ++column) {
    if (layout.cell_at({row, column}) >= 0) columns.push_back(column);
  }
  return columns;
}

/// A line of a layout's cells, or of all its squares, as rows. Empty if it is neither.
std::vector<RowOfCells> rows_of_layout(RowOfCells cells, const Geometry& layout) {
  const bool shows_gaps = std::ssize(cells) == layout.rows() * layout.columns();
  if (!shows_gaps && std::ssize(cells) != layout.cell_count()) return {};
  std::vector<RowOfCells> rows;
  for (int row = 0; row < layout.rows(); ++row) {
    rows.push_back(cells.first(shows_gaps ? layout.columns() : columns_in_row(layout, row).size()));
    cells = cells.subspan(rows.back().size());
  }
  return rows;
}

/// A 9x9 line that is cut short may have the length of a smaller grid, but it seldom fits that grid's rules.
bool may_be_cut_short(int side, const Content& content, Context context) {
  const int before = context.session->side;
  return side < 9 && side != 4 && side != 6 && before != 0 && before != side && !Entry{content}.sound();
}

}  // namespace

std::size_t count_cells(std::string_view text) { return std::ranges::count_if(text, std::cref(is_cell)); }

bool all_cells(std::string_view text) { return std::ranges::all_of(text, std::cref(is_cell)); }

bool has_prose(std::string_view text) {
  int run = 0;
  for (const char c : text) {
    // A character outside ASCII counts once, at its first byte.
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 && byte < 0xc0) continue;
    run = (is_letter(c) && !is_blank(c)) || byte >= 0xc0 ? run + 1 : 0;
    if (run == 3) return true;
  }
  return false;
}

int count_cell_names(std::string_view text) {
  int count = 0;
  for (std::size_t at = 0; at + 3 < text.size(); ++at) {
    if ((text[at] | 0x20) != 'r' || !is_digit(text[at + 1])) continue;
    const std::size_t next = at + (is_digit(text[at + 2]) ? 3 : 2);
    count += next + 1 < text.size() && (text[next] | 0x20) == 'c' && is_digit(text[next + 1]) ? 1 : 0;
  }
  return count;
}

void Census::take(std::span<const std::string> cells) {
  for (const std::string& word : cells) {
    const Token token = token_of(word, word == "X" ? 9 : variants::kLargestSize);
    if (token.is_open() || !token.is_cell()) continue;
    const char last = token.kind == Token::Kind::symbol ? token.value : word.back();
    ++filled;
    large += token.kind == Token::Kind::number || is_letter(last) ? 1 : 0;
    highest = std::max(highest, is_digit(last) ? last - '0' : 0);
  }
}

bool Census::allows(std::size_t side) const {
  if (side < variants::kSmallestSize || side > variants::kLargestSize) return false;
  return side <= 9 ? static_cast<std::size_t>(highest) <= side : large > 0 || filled <= side;
}

Geometry geometry_for(int side, Context context) {
  const Outline& outline = context.outline();
  const Result<Geometry> boxed =
      outline.size() == side ? Geometry::make(*outline.box) : Geometry::usual(side);
  return boxed ? *boxed : Geometry::usual(side);
}

Content content_in(std::span<const std::string> cells, const Geometry& geometry, bool are_marks) {
  Filling filling = fill(cells, geometry, are_marks);
  if (!filling.fault.empty())
    return Error{std::move(filling.fault), {{}, 1U + geometry.square_of(filling.faulty_cell).row}};
  if (geometry != Geometry::usual(9)) {
    return content_of(variants::Document{
        filling.marks.empty()
            ? *variants::Puzzle::make(*variants::Rules::on(geometry), std::move(filling.givens))
            : puzzle_with_marks(geometry, filling.marks),
        variants::Form::line, filling.alphabet});
  }
  if (filling.marks.empty()) return variants::to_classic(filling.givens);
  std::array<DigitSet, kCellCount> sets;
  std::ranges::transform(filling.marks, sets.begin(), DigitSet::from_bits);
  return Candidates(sets);
}

Content content_of(const Tokens& cells, Context context, bool are_marks) {
  const bool is_told = !context.outline().layout.empty();
  const int side = side_of(cells.size());
  if (const Result<Geometry> told = is_told ? context.outline().geometry() : Geometry(); !told)
    return told.error();
  for (const Geometry& layout :
       cells.size() > kCellCount || is_told ? layouts_to_try(context) : std::vector<Geometry>()) {
    const std::vector<RowOfCells> rows = rows_of_layout(cells, layout);
    if (auto content = rows.empty() ? std::nullopt : in_layout(rows, layout, side != 0, context, are_marks))
      return *std::move(content);
    if (is_told && side != 9)
      return Error{"expected " + std::to_string(layout.cell_count()) + " cells, found " +
                   std::to_string(cells.size())};
  }
  if (side == 0) return wrong_cell_count(cells.size(), context);
  Census census;
  if (side != 9) census.take(cells);
  // No 9x9 line is mistyped into one of these lengths.
  const bool is_plain = side == 12 || side == 16 || side == 25 || side == context.session->side ||
                        side == context.outline().size();
  if (!is_plain && !census.allows(side)) return wrong_cell_count(cells.size(), context);
  Content content = content_in(cells, geometry_for(side, context), are_marks);
  return may_be_cut_short(side, content, context) ? wrong_cell_count(cells.size(), context) : content;
}

std::vector<Geometry> layouts_to_try(Context context) {
  static const std::vector<Geometry> kNamed = [] {
    std::vector<Geometry> named;
    for (const std::string_view name : variants::layout_names())
      named.push_back(*Geometry::make(variants::Box(), *variants::layout_named(name)));
    return named;
  }();
  const Outline& outline = context.outline();
  if (outline.layout.empty()) return outline.box && outline.size() != 9 ? std::vector<Geometry>() : kNamed;
  const Result<Geometry> told = outline.geometry();
  return told ? std::vector{*told} : std::vector<Geometry>();
}

std::optional<Content> in_layout(std::span<const RowOfCells> rows, const Geometry& layout, bool fills_square,
                                 Context context, bool are_marks) {
  Tokens cells;
  std::optional<std::string> gap;
  for (int row = 0; row < layout.rows(); ++row) {
    const std::vector<int> columns = columns_in_row(layout, row);
    const RowOfCells words = rows[row];
    const bool shows_gaps = words.size() != columns.size();
    if (shows_gaps &&
        (columns.empty() || std::ssize(words) <= columns.back() || std::ssize(words) > layout.columns()))
      return std::nullopt;
    for (int at = 0; at < std::ssize(words); ++at) {
      if (!shows_gaps || layout.cell_at({row, at}) >= 0) {
        cells.push_back(words[at]);
      } else if (!token_of(gap.emplace(words[at])).is_open()) {
        return std::nullopt;
      }
    }
  }
  const Entry entry{content_in(cells, layout, are_marks)};
  // Gaps that are spelled otherwise than the blanks show the layout, however few the givens are.
  const bool may_be_square = fills_square && (!gap || std::ranges::count(cells, *gap) > 0);
  if (!context.outline().layout.empty() || (layout == samurai() && !may_be_square)) return entry.content;
  if (entry.failed() || (may_be_square && entry.given_count() <= layout.rows())) return std::nullopt;
  if (entry.sound() || layout == samurai()) return entry.content;
  const std::string name = to_string(layout.layout());
  return Error::of(Code::ambiguous, "these cells would fill a " + name + ", but its digits would repeat",
                   {{"layout", "", "says where the grids are"}});
}

Error wrong_cell_count(std::size_t found, Context context) {
  const std::size_t side = context.session->side, own = side * side;
  const auto is_near = [&](std::size_t count) { return 20 * found > 19 * count && 20 * found < 21 * count; };
  std::size_t expected =
      own != 0 && 2 * found > own && found < 2 * own && !is_near(kCellCount) ? own : kCellCount;
  for (const std::size_t count : {144, 256, 369, 625, 729})
    expected = is_near(count) && !is_near(own) ? count : expected;
  return Error{"expected " + std::to_string(expected) + (expected == 729 ? " candidates" : " cells") +
               ", found " + std::to_string(found)};
}

}  // namespace pencilmark::read
