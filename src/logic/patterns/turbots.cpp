// Two strong links on one digit, with an end of each in sight of the other. Those two ends are not both true,
// so one of the far ends is. The units of the links give the pattern its name.
#include "logic/grids.hpp"
#include "logic/patterns/links.hpp"

namespace pencilmark::logic {
namespace {

bool is_line(UnitType type) { return type == UnitType::row || type == UnitType::column; }

/// For links between single cells, where `a.to` sees `b.from`.
template <typename G>
Technique name_by_shape(const G& grid, const StrongLinkOn<G>& a, const StrongLinkOn<G>& b) {
  const UnitType type = grid.type_of(a.unit);
  if (!is_line(type) || !is_line(grid.type_of(b.unit))) return Technique::turbot_fish;
  const CellSetOn<G> joint = a.to.cells | b.from.cells;
  if (type != grid.type_of(b.unit)) {
    const bool in_one_box = (joint - grid.cells_of(grid.box_around(joint.first()))).empty();
    return in_one_box ? Technique::two_string_kite : Technique::turbot_fish;
  }
  return is_line(grid.type_of(grid.unit_holding(joint))) ? Technique::skyscraper : Technique::turbot_fish;
}

/// Tries the two links each way round, and offers the chains that `fits` takes.
template <typename G, typename Fits>
bool offer_joined(const SearchOn<G>& search, Technique technique, const StrongLinkOn<G>& one,
                  const StrongLinkOn<G>& other, Fits fits) {
  const G& grid = search.position.grid();
  if (one.unit == other.unit || !(one.cells() & other.cells()).empty()) return false;
  for (const StrongLinkOn<G>& a : {one, one.reversed()}) {
    const CellSetOn<G> seen = grid.common_peers(a.to.cells);
    if ((seen & other.cells()).empty()) continue;
    for (const StrongLinkOn<G>& b : {other, other.reversed()}) {
      if ((b.from.cells - seen).empty() && fits(a, b) && offer_chain(search, technique, std::array{a, b}))
        return true;
    }
  }
  return false;
}

template <typename G>
bool find_shape(const SearchOn<G>& search, Technique technique) {
  const G& grid = search.position.grid();
  const auto fits = [&](const StrongLinkOn<G>& a, const StrongLinkOn<G>& b) {
    return name_by_shape(grid, a, b) == technique;
  };
  std::vector<StrongLinkOn<G>> links;
  for (DigitId digit{}; digit < grid.size(); ++digit) {
    links.clear();
    add_conjugate_links(search.position, digit, links);
    for (std::size_t first = 0; first < links.size(); ++first) {
      for (std::size_t second = first + 1; second < links.size(); ++second) {
        if (offer_joined(search, technique, links[first], links[second], fits)) return true;
      }
    }
  }
  return false;
}

}  // namespace

template <typename G>
bool find_skyscrapers(const SearchOn<G>& search) {
  return find_shape<G>(search, Technique::skyscraper);
}
template <typename G>
bool find_kites(const SearchOn<G>& search) {
  return find_shape<G>(search, Technique::two_string_kite);
}
template <typename G>
bool find_turbot_fish(const SearchOn<G>& search) {
  return find_shape<G>(search, Technique::turbot_fish);
}

/// One link is a box whose places lie in a row and a column, and the other a line that passes the box by.
template <typename G>
bool find_empty_rectangles(const SearchOn<G>& search) {
  const G& grid = search.position.grid();
  const auto turns_corner = [&](const StrongLinkOn<G>& box, const StrongLinkOn<G>& line) {
    const UnitId entry = grid.unit_holding(box.to.cells | line.from.cells);
    if (entry == kNoUnit || !is_line(grid.type_of(entry))) return false;
    return std::ranges::any_of(grid.units_around(box.from.cells.first()), [&](UnitId exit) {
      return grid.type_of(exit) == across(grid.type_of(entry)) &&
             (box.from.cells - grid.cells_of(exit)).empty();
    });
  };
  const auto is_box = [&](UnitId unit) { return grid.type_of(unit) == UnitType::box; };
  std::vector<StrongLinkOn<G>> links;
  for (DigitId digit{}; digit < grid.size(); ++digit) {
    links.clear();
    add_conjugate_links(search.position, digit, links);
    const std::size_t conjugates = links.size();
    add_group_links(search.position, digit, links);
    for (const StrongLinkOn<G>& box : links) {
      if (!is_box(box.unit) || !is_box(grid.unit_holding(box.cells()))) continue;
      for (const StrongLinkOn<G>& line : std::span(links).first(conjugates)) {
        if (!is_line(grid.type_of(line.unit)) ||
            !(grid.cells_of(line.unit) & grid.cells_of(box.unit)).empty())
          continue;
        if (offer_joined(search, Technique::empty_rectangle, box, line, turns_corner)) return true;
      }
    }
  }
  return false;
}

PENCILMARK_FINDER(find_skyscrapers);
PENCILMARK_FINDER(find_kites);
PENCILMARK_FINDER(find_turbot_fish);
PENCILMARK_FINDER(find_empty_rectangles);

}  // namespace pencilmark::logic
