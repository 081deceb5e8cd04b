#include <algorithm>
#include <map>

#include "print/sketch.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::print {
namespace {

std::vector<Family> families_of(const variants::Rules& rules) {
  std::map<std::pair<Kind, int>, std::vector<const Rule*>> sorted;
  for (const Rule& rule : rules.list()) {
    const bool by_value = rule.kind == Kind::difference || rule.kind == Kind::ratio ||
                          rule.kind == Kind::xv || rule.kind == Kind::whispers;
    sorted[{rule.kind, by_value ? rule.value : 0}].push_back(&rule);
  }
  std::vector<Family> families;
  families.reserve(sorted.size());
  for (auto& [key, members] : sorted) families.push_back({key.first, key.second, std::move(members)});
  return families;
}

bool needs_walls(const variants::Rules& rules) {
  const auto about_regions = [](const Rule& rule) { return variants::info_of(rule.kind).needs_regions; };
  if (std::ranges::all_of(rules.regions(), [](int region) { return region < 0; })) return false;
  const std::optional<variants::Box> box = rules.box();
  return !box || std::min(box->rows, box->columns) > 1 || std::ranges::any_of(rules.list(), about_regions);
}

}  // namespace

std::string Sketch::symbols(std::span<const int> digits, std::string_view gap) const {
  std::string text;
  for (const char symbol : to_string(variants::Grid(digits.begin(), digits.end()), variant.alphabet))
    text.append(text.empty() ? "" : gap).append(1, symbol);
  return text;
}

void Sketch::tag(int cell, Point anchor, std::string text) {
  const Point corner = centre(cell) + anchor - Point{0.5, 0.5};
  const Point inwards = Point{1, 1} - 2 * anchor;
  const Point at = corner + Point{inwards.x * (is_circled(corner) ? 0.32 : 0.1), inwards.y * 0.1};
  artwork.drawing.labels.push_back({.at = at, .text = std::move(text), .anchor = anchor, .patch = true});
}

Cells Sketch::rivals(const Rule& extreme) const {
  const std::vector<Rule>& list = variant.puzzle.rules().list();
  Cells cells = variants::Geometry::usual(size).adjacent(extreme.cells[0]);
  std::erase_if(cells, [&](int cell) {
    return std::ranges::find(list, Rule{extreme.kind, {cell}}) != list.end();
  });
  return cells;
}

Result<Artwork> artwork_of(const Book& book, const Book::Entry& entry) {
  Artwork artwork;
  if (entry.variant && !entry.variant->puzzle.rules().classic()) {
    const variants::Rules& rules = entry.variant->puzzle.rules();
    if (rules.geometry().overlapping())
      return Error::of(Code::unsupported, "overlapping grids cannot be printed");
    Sketch sketch{*entry.variant, rules.size(), families_of(rules), {.walls = needs_walls(rules)}};
    draw_border_clues(sketch);
    draw_shading(sketch);
    draw_cell_clues(sketch, book.marks);
    draw_lines(sketch);
    draw_cages(sketch);
    Result<std::vector<Statement>> statements = statements_of(sketch, book.words);
    if (!statements) return statements.error();
    artwork = std::move(sketch.artwork);
    artwork.statements = *std::move(statements);
  }
  if (!entry.credit.empty())
    artwork.statements.insert(artwork.statements.begin(),
                              {.text = entry.credit, .spare = true, .bold = true});
  if (!entry.note.empty()) artwork.statements.push_back({entry.note});
  return artwork;
}

}  // namespace pencilmark::print
