// Sets of cells: cages have a dashed outline, and extra regions and clones are shaded, or clones
// outlined where there are both. Each is drawn a little
// inside its cells, so that neighbours stay apart. One that overlaps an earlier one is listed instead.
// Diagonals are shaded too where that is clear, since a line would cross their digits.

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

constexpr double kShadeInset = 0.07;
constexpr Pen kEdgePen{0.035, 7.0 / 15};
constexpr Pen kCagePen{.width = kFinePen.width, .dash = 0.09, .gap = 0.06};
constexpr Pen kLinkPen{0.06};
constexpr Pen kDiagonalPen{0.04, 11.0 / 15};

/// The closed paths around some cells, clockwise and `inset` inside them.
std::vector<Path> outline(const Sketch& sketch, const Cells& cells, double inset) {
  // A cell's sides, clockwise from the top.
  constexpr std::array<Point, 4> kOutwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  std::vector<bool> member(sketch.geometry.cell_count());
  for (const int cell : cells) member[cell] = true;
  const auto beside = [&](int cell, int side) {
    const int next = sketch.cell_at(sketch.centre(cell) + kOutwards[side]);
    return next >= 0 && member[next] ? next : -1;
  };
  std::vector<Path> paths;
  std::vector<bool> walked(4 * member.size());
  for (std::size_t start = 0; start < 4 * cells.size(); ++start) {
    int cell = cells[start / 4];
    int side = static_cast<int>(start % 4);
    if (beside(cell, side) >= 0 || walked[4 * cell + side]) continue;
    Path& path = paths.emplace_back();
    while (!walked[4 * cell + side]) {
      walked[4 * cell + side] = true;
      const int onwards = (side + 1) % 4;
      const Point on_edge = sketch.centre(cell) + (0.5 - inset) * kOutwards[side];
      if (const int next = beside(cell, onwards); next < 0) {
        path.push_back(on_edge + (0.5 - inset) * kOutwards[onwards]);
        side = onwards;
      } else if (const int around = beside(next, side); around >= 0) {
        path.push_back(on_edge + (0.5 + inset) * kOutwards[onwards]);
        cell = around;
        side = (side + 3) % 4;
      } else {
        cell = next;
      }
    }
  }
  return paths;
}

/// The cells that areas of one look have taken, since they cannot overlap.
class Layer {
 public:
  explicit Layer(const Geometry& geometry) : taken_(geometry.cell_count()) {}

  bool is_free(const Cells& cells) const {
    return std::ranges::none_of(cells, [&](int cell) { return taken_[cell]; });
  }
  void take(const Cells& cells) {
    for (const int cell : cells) taken_[cell] = true;
  }

 private:
  std::vector<bool> taken_;
};

/// Each in reading order, and in the order of their first cells.
std::vector<Cells> parts_of(Cells cells, const Geometry& geometry) {
  std::ranges::sort(cells);
  return variants::connected_parts(cells, geometry);
}

/// The letter that ties an area's parts, which is empty if it has only one. Nothing if no letter is left.
std::optional<std::string> letter_for(Sketch& sketch, std::size_t parts) {
  if (parts == 1) return "";
  if (sketch.letters.empty()) return std::nullopt;
  sketch.has_parts = true;
  return std::string{sketch.take_letter()};
}

/// Merges the parts that touch at a corner, and gives a stroke across each such corner.
std::vector<Path> link_corners(const Sketch& sketch, std::vector<Cells>& parts) {
  const auto link = [&](const Cells& first, const Cells& second) -> Path {
    for (const int from : first) {
      for (const int to : second) {
        const Point step = sketch.centre(to) - sketch.centre(from), corner = sketch.centre(from) + 0.5 * step;
        if (std::abs(step.x * step.y) == 1 && !sketch.is_circled(corner))
          return {corner - 0.19 * step, corner + 0.19 * step};
      }
    }
    return {};
  };
  std::vector<Path> links;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (std::size_t j = i + 1; j < parts.size(); ++j) {
      Path path = link(parts[i], parts[j]);
      if (path.empty()) continue;
      links.push_back(std::move(path));
      parts[i].insert(parts[i].end(), parts[j].begin(), parts[j].end());
      parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(j));
      j = i;
    }
  }
  return links;
}

void shade(Sketch& sketch, const Cells& cells) {
  sketch.artwork.drawing.under.push_back({outline(sketch, cells, kShadeInset), {}, kShade, true});
  sketch.shaded.insert(cells.begin(), cells.end());
}

void encircle(Sketch& sketch, const Cells& cells) {
  sketch.artwork.drawing.under.push_back({outline(sketch, cells, kShadeInset), kEdgePen, {}, true});
}

void letter_parts(Sketch& sketch, const Cells& cells, const std::string& letter) {
  if (letter.empty()) return;
  for (const Cells& part : parts_of(cells, sketch.geometry)) {
    sketch.tag(part[0], {1, 0}, letter);
    sketch.artwork.drawing.labels.back().patch.reset();
  }
}

/// A rule over the whole grid has several regions. Those of overlapping grids may overlap too, which outlines
/// make clear only at the grids' corners.
bool shade_regions(Sketch& sketch, Layer& layer, const Rule& rule) {
  const std::vector<Cells> regions = sketch.areas_of(rule);
  Layer own(sketch.geometry);
  bool overlap = false;
  for (const Cells& cells : regions) {
    if (!layer.is_free(cells)) return false;
    overlap |= !own.is_free(cells);
    own.take(cells);
  }
  if (overlap && !are_grids_evident(sketch.geometry)) return false;
  for (const Cells& cells : regions) {
    const std::optional<std::string> letter = letter_for(sketch, parts_of(cells, sketch.geometry).size());
    if (!letter) return false;
    layer.take(cells);
    shade(sketch, cells);
    letter_parts(sketch, cells, *letter);
  }
  for (std::size_t i = 0; overlap && i < regions.size(); ++i) encircle(sketch, regions[i]);
  return true;
}

/// Whether the copy is the original moved without turning, and each is in one piece.
bool is_plain_copy(const Sketch& sketch, const Cells& original, const Cells& copy) {
  const Point move = sketch.centre(copy[0]) - sketch.centre(original[0]);
  for (std::size_t i = 0; i < copy.size(); ++i) {
    if (sketch.centre(original[i]) + move != sketch.centre(copy[i]) || variants::has(original, copy[i]))
      return false;
  }
  return variants::connected_parts(original, sketch.geometry).size() == 1;
}

/// A shape may have several copies, and so may each of those. `letters` has the shapes that are drawn.
bool draw_clone(Sketch& sketch, Layer& layer, std::map<Cells, char>& letters, const Rule& rule) {
  const auto middle = rule.cells.begin() + std::ssize(rule.cells) / 2;
  Cells first(rule.cells.begin(), middle), second(middle, rule.cells.end());
  if (!is_plain_copy(sketch, first, second)) return false;
  std::ranges::sort(first);
  std::ranges::sort(second);
  if (letters.contains(second)) std::swap(first, second);
  const bool known = letters.contains(first);
  if (letters.contains(second) && letters[first] == letters[second]) return true;
  if (!layer.is_free(second) || (!known && (!layer.is_free(first) || sketch.letters.empty()))) return false;
  const char letter = known ? letters[first] : sketch.take_letter();
  for (const Cells& shape : {first, second}) {
    if (!letters.try_emplace(shape, letter).second) continue;
    layer.take(shape);
    // Shading means one thing in a puzzle.
    (sketch.has(Look::shade) ? encircle : shade)(sketch, shape);
    letter_parts(sketch, shape, {letter});
  }
  return true;
}

bool can_shade_diagonals(const Sketch& sketch) {
  const auto is_grey = [](const Family& family) {
    const Look look = family.info.look;
    return look == Look::shade || look == Look::twin_areas || look == Look::circle || look == Look::square ||
           family.info.shape == variants::Shape::line;
  };
  return sketch.choices.diagonals == Diagonals::shaded && std::ranges::none_of(sketch.families, is_grey) &&
         are_grids_evident(sketch.geometry);
}

Shape shaded_diagonal(Sketch& sketch, const Cells& cells) {
  Shape shape{{}, {}, kShade, true};
  for (const int cell : cells) shape.paths.push_back(square(sketch.centre(cell), {0.5, 0.5}, {}).paths[0]);
  sketch.shaded.insert(cells.begin(), cells.end());
  return shape;
}

/// Almost from corner to corner.
Shape ruled_diagonal(const Sketch& sketch, const Cells& cells) {
  const Point first = sketch.centre(cells.front()), beyond = 0.47 * (sketch.centre(cells[1]) - first);
  return {{{first - beyond, sketch.centre(cells.back()) + beyond}}, kDiagonalPen};
}

bool draw_cage(Sketch& sketch, Layer& layer, const Rule& rule) {
  std::vector<Cells> parts = parts_of(rule.cells, sketch.geometry);
  if (!layer.is_free(rule.cells)) return false;
  std::vector<Path> links = link_corners(sketch, parts);
  const std::optional<std::string> letter = letter_for(sketch, parts.size());
  if (!letter) return false;
  layer.take(rule.cells);
  Drawing& drawing = sketch.artwork.drawing;
  sketch.has_links |= !links.empty();
  drawing.under.push_back({outline(sketch, rule.cells, 0.115), kCagePen, {}, true});
  if (!links.empty()) drawing.over.push_back({std::move(links), kLinkPen});
  for (const Cells& part : parts) {
    const std::string text =
        (&part == parts.data() && rule.value != 0 ? std::to_string(rule.value) : "") + *letter;
    if (!text.empty()) sketch.tag(part[0], {0, 0}, text);
  }
  return true;
}

}  // namespace

void draw_shading(Sketch& sketch) {
  Layer layer(sketch.geometry);
  for (Family* family : sketch.families_with({Look::shade}))
    sketch.draw_each(*family, [&](const Rule& rule) { return shade_regions(sketch, layer, rule); });
  // A clone may lie over a shaded region, unless their letters could be confused.
  if (!sketch.has_parts) layer = Layer(sketch.geometry);
  std::map<Cells, char> letters;
  for (Family* family : sketch.families_with({Look::twin_areas}))
    sketch.draw_each(*family, [&](const Rule& rule) { return draw_clone(sketch, layer, letters, rule); });
}

void draw_diagonals(Sketch& sketch) {
  for (Family* family : sketch.families_with({Look::diagonal})) {
    const bool shaded = can_shade_diagonals(sketch);
    sketch.draw_each(*family, [&](const Rule& rule) {
      for (const Cells& cells : sketch.areas_of(rule))
        sketch.artwork.drawing.under.push_back(shaded ? shaded_diagonal(sketch, cells)
                                                      : ruled_diagonal(sketch, cells));
      return true;
    });
  }
}

void draw_cages(Sketch& sketch) {
  for (Family* family : sketch.families_with({Look::cage})) {
    Layer layer(sketch.geometry);
    sketch.draw_each(*family, [&](const Rule& rule) { return draw_cage(sketch, layer, rule); });
  }
}

}  // namespace pencilmark::drawing
