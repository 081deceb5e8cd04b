#include <algorithm>
#include <cmath>
#include <map>

#include "draw/sketch.hpp"
#include "rules/model.hpp"

namespace pencilmark::drawing {
namespace {

/// Whether a reader would take the drawing of one kind for that of the other. Lines get patterns of their
/// own, and clues outside the grid get frames.
bool look_alike(const KindInfo& first, const KindInfo& second) {
  if (first.look != second.look || first.sentence == second.sentence) return false;
  if (first.look == Look::initial) return first.name[0] == second.name[0];
  return first.look != Look::none && first.look != Look::outside_clue && first.shape != variants::Shape::line;
}

std::vector<Family> families_of(const variants::Rules& rules) {
  std::map<std::pair<Kind, int>, std::vector<const Rule*>> sorted;
  for (const Rule& rule : rules.list()) {
    const variants::Shape shape = variants::info_of(rule.kind).shape;
    const bool by_value = shape == variants::Shape::pair || shape == variants::Shape::line;
    sorted[{rule.kind, by_value ? rule.value : 0}].push_back(&rule);
  }
  std::vector<Family> families;
  families.reserve(sorted.size());
  for (auto& [key, members] : sorted) {
    Family family{variants::info_of(key.first), key.second, std::move(members)};
    family.displaced = std::ranges::any_of(
        families, [&](const Family& other) { return look_alike(other.info, family.info); });
    if (family.displaced) family.listed = family.rules;
    families.push_back(std::move(family));
  }
  return families;
}

bool needs_walls(const variants::Rules& rules) {
  const auto about_regions = [](const Rule& rule) { return variants::info_of(rule.kind).needs_regions; };
  if (std::ranges::max(rules.regions()) < 0) return false;
  const std::optional<variants::Box> box = rules.box();
  return !box || std::min(box->rows, box->columns) > 1 || std::ranges::any_of(rules.list(), about_regions);
}

/// Those at the end that have no role yet are the new ones.
void stamp(Drawing& drawing, int rule, Look look) {
  const auto stamp_new = [&](auto& items) {
    for (auto item = items.rbegin(); item != items.rend() && item->role.empty(); ++item) {
      item->rule = rule;
      item->role = role_of(look);
    }
  };
  stamp_new(drawing.under);
  stamp_new(drawing.over);
  stamp_new(drawing.labels);
}

}  // namespace

std::string_view role_of(Look look) {
  switch (look) {
    case Look::none: break;
    case Look::diagonal: return "diagonal";
    case Look::shade: return "shade";
    case Look::cage: return "cage";
    case Look::arrow: return "arrow";
    case Look::white_dot: return "white-dot";
    case Look::black_dot: return "black-dot";
    case Look::numeral: return "numeral";
    case Look::chevron: return "chevron";
    case Look::corner_digits: return "corner-digits";
    case Look::twin_areas: return "twin-areas";
    case Look::circle: return "circle";
    case Look::square: return "square";
    case Look::small_digits: return "small-digits";
    case Look::points_out: return "points-out";
    case Look::points_in: return "points-in";
    case Look::initial: return "initial";
    case Look::diagonal_clue: return "diagonal-clue";
    case Look::outside_clue: return "outside-clue";
    case Look::line: return "line";
    case Look::bulb_line: return "bulb-line";
    case Look::ringed_line: return "ringed-line";
    case Look::diamond_line: return "diamond-line";
  }
  return "none";
}

Sketch::Sketch(const variants::Puzzle& source, const Choices& chosen)
    : puzzle(source),
      geometry(source.geometry()),
      choices(chosen),
      size(geometry.size()),
      parted(needs_walls(source.rules())),
      families(families_of(source.rules())) {
  for (const Rule& rule : source.rules().list()) {
    if (rule.cells.size() == 1) marked_.emplace(rule.kind, rule.cells[0]);
  }
}

int Sketch::cell_at(Point at) const {
  return geometry.cell_at({static_cast<int>(std::floor(at.y)), static_cast<int>(std::floor(at.x))});
}

std::vector<Family*> Sketch::families_with(std::initializer_list<Look> looks) {
  std::vector<Family*> found;
  for (const Look look : looks) {
    for (Family& family : families) {
      if (family.info.look == look && !family.displaced) found.push_back(&family);
    }
  }
  return found;
}

bool Sketch::has(Look look) const {
  return std::ranges::any_of(families, [&](const Family& family) { return family.info.look == look; });
}

void Sketch::assign(const Rule& rule) { stamp(artwork.drawing, index_of(rule), look_of(rule)); }

std::string Sketch::symbols(std::span<const int> digits, std::string_view gap) const {
  std::string text;
  for (const char& symbol : to_string(variants::Grid(digits.begin(), digits.end()), choices.alphabet))
    append(text, gap, {&symbol, 1});
  return text;
}

void Sketch::tag(int cell, Point anchor, std::string text) {
  const Point corner = centre(cell) + anchor - Point{0.5, 0.5};
  const Point inwards = Point{1, 1} - 2 * anchor;
  const Point at = corner + Point{inwards.x * (is_circled(corner) ? 0.32 : 0.1), inwards.y * 0.1};
  artwork.drawing.labels.push_back({.at = at,
                                    .text = std::move(text),
                                    .anchor = anchor,
                                    .patch = shaded.contains(cell) ? kShade : kWhite});
}

Cells Sketch::rivals(const Rule& extreme) const {
  Cells cells = geometry.adjacent(extreme.cells[0]);
  std::erase_if(cells, [&](int cell) { return marked_.contains({extreme.kind, cell}); });
  return cells;
}

const std::vector<Guide::Group>& Sketch::groups() const {
  if (!groups_.empty()) return groups_;
  const variants::Model model(puzzle.rules(), variants::Strength::plain);
  for (const variants::Model::Group& group : model.groups) {
    const std::string name = group.rule < 0 ? geometry.house_name(static_cast<int>(groups_.size()))
                                            : std::string(to_string(puzzle.rules().list()[group.rule].kind));
    groups_.push_back({group.cells, name, group.rule});
  }
  return groups_;
}

std::vector<Cells> Sketch::areas_of(const Rule& rule) const {
  if (!rule.cells.empty()) return {rule.cells};
  std::vector<Cells> areas;
  if (look_of(rule) == Look::none) return areas;
  for (const Guide::Group& group : groups()) {
    // Grids that overlap may share one.
    if (group.rule == index_of(rule) && std::ranges::count(areas, group.cells) == 0)
      areas.push_back(group.cells);
  }
  return areas;
}

Result<Artwork> artwork_of(const variants::Puzzle& puzzle, const Choices& choices) {
  if (choices.alphabet == variants::Alphabet::hexadecimal && puzzle.rules().size() > 16)
    return Error::of(Code::usage, "the alphabet has too few symbols");
  Sketch sketch(puzzle, choices);
  for (const auto draw : {draw_grid, draw_border_clues, draw_shading, draw_diagonals, draw_cell_clues,
                          draw_lines, draw_sign_edges, draw_cages})
    draw(sketch);
  for (Family& family : sketch.families) stamp(family.sample, -1, family.info.look);
  Result<std::vector<Statement>> statements = statements_of(sketch);
  if (!statements) return statements.error();
  sketch.artwork.statements = *std::move(statements);
  return std::move(sketch.artwork);
}

}  // namespace pencilmark::drawing
