// Sets of cells: cages have a dashed outline, and extra regions and clones are shaded. Each is drawn a little
// inside its cells, so that neighbours stay apart. One that overlaps an earlier one is listed instead.

#include <algorithm>
#include <array>
#include <cmath>

#include "print/sketch.hpp"

namespace pencilmark::print {
namespace {

constexpr double kShade = 13.0 / 15;
constexpr Pen kCagePen{.width = kFinePen.width, .dash = 0.09, .gap = 0.06};
constexpr Pen kLinkPen{0.06};

/// The closed paths around some cells, clockwise and `inset` inside them.
std::vector<Path> outline(const Sketch& sketch, const Cells& cells, double inset) {
  // A cell's sides, clockwise from the top.
  constexpr std::array<Point, 4> kOutwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const int size = sketch.size;
  std::vector<bool> member(size * size);
  for (const int cell : cells) member[cell] = true;
  const auto beside = [&](int cell, int side) {
    const Point at = sketch.centre(cell) + kOutwards[side];
    if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) > size) return -1;
    const int next = static_cast<int>(at.y) * size + static_cast<int>(at.x);
    return member[next] ? next : -1;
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
  explicit Layer(int size) : taken_(size * size) {}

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
std::vector<Cells> parts_of(Cells cells, int size) {
  std::ranges::sort(cells);
  return variants::connected_parts(cells, variants::Geometry::usual(size));
}

/// Takes an area's cells, and gives the letter that ties its parts, if it has several. Nothing if it cannot
/// be drawn.
std::optional<std::string> claim(Sketch& sketch, Layer& layer, const Cells& cells, std::size_t parts) {
  if (!layer.is_free(cells) || (parts > 1 && sketch.letters.empty())) return std::nullopt;
  layer.take(cells);
  sketch.has_parts |= parts > 1;
  return parts > 1 ? std::string{sketch.take_letter()} : "";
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

void shade(Sketch& sketch, const Cells& cells, const std::string& letter) {
  sketch.artwork.drawing.under.push_back({outline(sketch, cells, 0.07), {}, kShade, true});
  if (letter.empty()) return;
  for (const Cells& part : parts_of(cells, sketch.size)) {
    sketch.tag(part[0], {1, 0}, letter);
    sketch.artwork.drawing.labels.back().patch = false;
  }
}

std::vector<Cells> windows_of(int size) {
  const int side = variants::Box::usual(size).rows;
  std::vector<int> labels(size * size, -1);
  for (int cell = 0; cell < size * size; ++cell) {
    const int row = cell / size, column = cell % size;
    if (row % (side + 1) != 0 && column % (side + 1) != 0)
      labels[cell] = row / (side + 1) * (side - 1) + column / (side + 1);
  }
  return variants::cells_by_label(labels);
}

bool shade_region(Sketch& sketch, Layer& layer, const Cells& cells) {
  const std::optional<std::string> letter = claim(sketch, layer, cells, parts_of(cells, sketch.size).size());
  if (letter) shade(sketch, cells, *letter);
  return letter.has_value();
}

/// Whether the copy is the original moved without turning, and each is in one piece.
bool is_plain_copy(const Sketch& sketch, const Cells& original, const Cells& copy) {
  const Point move = sketch.centre(copy[0]) - sketch.centre(original[0]);
  for (std::size_t i = 0; i < copy.size(); ++i) {
    const Point moved = sketch.centre(copy[i]) - sketch.centre(original[i]);
    if (moved.x != move.x || moved.y != move.y || variants::has(original, copy[i])) return false;
  }
  return variants::connected_parts(original, variants::Geometry::usual(sketch.size)).size() == 1;
}

void shade_clones(Sketch& sketch, Layer& layer, Family& family) {
  // A shape may have several copies, and so may each of those.
  std::map<Cells, char> letters;
  for (const Rule* rule : family.rules) {
    const auto middle = rule->cells.begin() + std::ssize(rule->cells) / 2;
    Cells first(rule->cells.begin(), middle), second(middle, rule->cells.end());
    const bool plain = is_plain_copy(sketch, first, second);
    std::ranges::sort(first);
    std::ranges::sort(second);
    if (letters.contains(second)) std::swap(first, second);
    const bool known = letters.contains(first);
    if (plain && letters.contains(second) && letters[first] == letters[second]) continue;
    if (!plain || !layer.is_free(second) || (!known && (!layer.is_free(first) || sketch.letters.empty()))) {
      family.listed.push_back(rule);
      continue;
    }
    const char letter = known ? letters[first] : sketch.take_letter();
    for (const Cells& shape : {first, second}) {
      if (!letters.try_emplace(shape, letter).second) continue;
      layer.take(shape);
      shade(sketch, shape, {letter});
    }
    family.drawn = true;
  }
}

}  // namespace

void draw_shading(Sketch& sketch) {
  Layer layer(sketch.size);
  bool has_regions = false;
  for (Family& family : sketch.families) {
    if (family.kind == Kind::windoku) {
      for (const Cells& window : windows_of(sketch.size)) shade_region(sketch, layer, window);
      has_regions = family.drawn = true;
    } else if (family.kind == Kind::extra_region) {
      for (const Rule* rule : family.rules) {
        if (!shade_region(sketch, layer, rule->cells)) family.listed.push_back(rule);
      }
      has_regions = true;
      family.drawn = family.listed.size() < family.rules.size();
    } else if (family.kind == Kind::clone && has_regions) {
      // Shading means one thing in a puzzle.
      family.listed = family.rules;
    } else if (family.kind == Kind::clone) {
      shade_clones(sketch, layer, family);
    }
  }
}

void draw_cages(Sketch& sketch) {
  const auto family = std::ranges::find(sketch.families, Kind::cage, &Family::kind);
  if (family == sketch.families.end()) return;
  Layer layer(sketch.size);
  Drawing& drawing = sketch.artwork.drawing;
  for (const Rule* rule : family->rules) {
    std::vector<Cells> parts = parts_of(rule->cells, sketch.size);
    std::vector<Path> links = link_corners(sketch, parts);
    const std::optional<std::string> letter = claim(sketch, layer, rule->cells, parts.size());
    if (!letter) {
      family->listed.push_back(rule);
      continue;
    }
    family->drawn = true;
    sketch.has_links |= !links.empty();
    drawing.under.push_back({outline(sketch, rule->cells, 0.115), kCagePen, {}, true});
    if (!links.empty()) drawing.over.push_back({std::move(links), kLinkPen});
    for (const Cells& part : parts) {
      const std::string text =
          (&part == parts.data() && rule->value != 0 ? std::to_string(rule->value) : "") + *letter;
      if (!text.empty()) sketch.tag(part[0], {0, 0}, text);
    }
  }
}

}  // namespace pencilmark::print
