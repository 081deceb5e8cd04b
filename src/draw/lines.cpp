// Lines and arrows. There is no colour, so each family of lines in a puzzle gets a pattern of its
// own, and its sentence starts with a sample. Lines that meet so that a reader could take a wrong turn are
// listed as well as drawn.

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

/// The second pen, if it has a width, is drawn along the middle of the first, which is the wider.
using Pattern = std::array<Pen, 2>;

constexpr double kLight = 0.8;
constexpr double kDark = 0.4;
/// There are as many as there are kinds of line, and those that are easiest to read come first.
constexpr std::array<Pattern, 13> kPatterns{{
    {{{0.26, kLight}}},
    {{{0.22, 0.6}, {0.13, kWhite}}},
    {{{0.18, 11.0 / 15, 0.2, 0.13}}},
    {{{0.17, 10.0 / 15, 0, 0.23}}},
    {{{0.08, 0.6}}},
    {{{0.2, 11.0 / 15}, {0.1, kWhite, 0.15, 0.15}}},
    {{{0.26, kLight}, {0.04, kDark}}},
    {{{0.24, 0.6, 0.04, 0.08}}},
    {{{0.26, kLight}, {0.1, kDark, 0, 0.2}}},
    {{{0.2, 0.6, 0, 0.23}, {0.11, kWhite, 0, 0.23}}},
    {{{0.05, kDark, 0.1, 0.07}}},
    {{{0.24, 0.6, 0.05, 0.2}, {0.05, 0.6}}},
    {{{0.18, 0.6, 0, 1.0 / 3}, {0.05, 0.6}}},
}};
constexpr Pen kArrowPen{0.04, kDark};
/// The radius of a bulb, and of the circle at a line's end.
constexpr double kBulb = 0.4;

bool has_bulb(Look look) { return look == Look::bulb_line; }
bool has_ends(Look look) { return look == Look::ringed_line || look == Look::diamond_line; }
bool has_pattern(Look look) { return look == Look::line || has_bulb(look) || has_ends(look); }

Point direction(Point from, Point to) { return 1 / std::hypot(to.x - from.x, to.y - from.y) * (to - from); }

/// How far it is from a cell's centre to the edge of the ring in it.
double reach_of_ring(Look look, Point along) {
  return look == Look::diamond_line ? 0.46 / (std::abs(along.x) + std::abs(along.y)) : kBulb;
}

Shape ring(Look look, Point centre) {
  return look == Look::diamond_line ? square(centre, {0, 0.46}, kArrowPen) : circle(centre, kBulb, kArrowPen);
}

/// The bulb of an arrow, from its first cell to its last.
Shape pill(Point first, Point last) {
  constexpr int kSteps = 16;
  const Point along = direction(first, last);
  Path path;
  for (const double end : {1, -1}) {
    for (int step = 0; step <= kSteps; ++step) {
      const double angle = std::numbers::pi * step / kSteps;
      path.push_back((end > 0 ? last : first) +
                     end * kBulb * (std::sin(angle) * along - std::cos(angle) * turned(along)));
    }
  }
  return {{path}, kArrowPen, {}, true};
}

Drawing sample_of(Look look, Pattern pattern) {
  // A sample's cells are small, and its pattern must still show.
  constexpr double kBolder = 1.9;
  for (Pen& pen : pattern) pen = {kBolder * pen.width, pen.tone, kBolder * pen.dash, kBolder * pen.gap};
  Drawing sample;
  const Point bulb{0.5, 0.5};
  const Point start{has_bulb(look) ? bulb.x : has_ends(look) ? 1 : 0.25, 0.5};
  for (const Pen& pen : pattern) {
    if (pen.width > 0) sample.under.push_back({{{start, {1.8, 0.5}}}, pen});
  }
  if (has_bulb(look)) sample.under.push_back(circle(bulb, 0.5, {}, kLight));
  if (has_ends(look)) sample.under.push_back(ring(look, bulb));
  return sample;
}

/// The cells that one rule's line is drawn through, each next to the last.
struct Route {
  const Rule* rule;
  Family* family;
  Cells cells;
  /// A set that is no single line has a route for each of its branches.
  bool branch = false;
};

class LineDrawer {
 public:
  explicit LineDrawer(Sketch& sketch)
      : sketch_(sketch), drawing_(sketch.artwork.drawing), visits_(sketch.geometry.cell_count()) {}

  void draw() {
    const std::vector<Family*> arrows = sketch_.families_with({Look::arrow});
    for (Family* family : arrows) trace(*family);
    std::vector<Family*> styled;
    for (Family& family : sketch_.families) {
      if (!has_pattern(family.info.look)) continue;
      if (styled.size() == kPatterns.size()) {
        family.listed = family.rules;
        continue;
      }
      trace(family);
      if (family.drawn) styled.push_back(&family);
    }
    find_doubts();
    for (std::size_t i = 0; i < styled.size(); ++i) draw_family(*styled[i], kPatterns.at(i));
    for (Family* family : arrows) draw_arrows(*family);
    for (Family& family : sketch_.families) {
      for (const Rule* rule : family.rules) {
        if (doubtful_.contains(rule)) family.listed.push_back(rule);
      }
    }
  }

 private:
  struct Visit {
    std::size_t route;
    std::size_t step;
  };

  /// 1 for cells that share a side, and 2 for those that share a corner.
  double distance(int a, int b) const {
    const Point step = sketch_.centre(a) - sketch_.centre(b);
    return step.x * step.x + step.y * step.y;
  }
  bool touch(int a, int b) const { return a != b && distance(a, b) <= 2; }

  bool is_line(const Cells& cells) const {
    return cells.size() > 1 &&
           std::ranges::adjacent_find(cells, [&](int a, int b) { return !touch(a, b); }) == cells.end();
  }

  /// The nearest of `cells`, and of those the last.
  int nearest(std::span<const int> cells, int cell) const {
    return *std::min_element(cells.rbegin(), cells.rend(),
                             [&](int a, int b) { return distance(a, cell) < distance(b, cell); });
  }

  static Cells bulb_of(const Rule& arrow) { return {arrow.cells.begin(), arrow.cells.begin() + arrow.value}; }

  bool runs_by(const Cells& cells, Point step) const {
    const auto strays = [&](int a, int b) { return sketch_.centre(a) + step != sketch_.centre(b); };
    return std::ranges::adjacent_find(cells, strays) == cells.end();
  }

  /// The bulb's cell that the shaft leaves, and the shaft. Empty unless the bulb reads rightwards or
  /// downwards, and overlaps no other.
  Cells shaft_of(const Rule& arrow) {
    const Cells bulb = bulb_of(arrow);
    Cells shaft(arrow.cells.begin() + arrow.value, arrow.cells.end());
    if (std::ranges::find_first_of(shaft, bulb) != shaft.end()) return {};
    shaft.insert(shaft.begin(), nearest(bulb, shaft[0]));
    const bool straight = runs_by(bulb, {1, 0}) || runs_by(bulb, {0, 1});
    const auto overlaps = [&](const Cells& other) {
      return other != bulb && std::ranges::find_first_of(other, bulb) != other.end();
    };
    if (!is_line(shaft) || !straight || std::ranges::any_of(bulbs_, overlaps)) return {};
    bulbs_.insert(bulb);
    return shaft;
  }

  /// Joins each cell to an earlier one, and starts a branch where that is not the last.
  std::vector<Cells> branches_of(const Cells& cells) const {
    std::vector<Cells> branches{{cells[0]}};
    for (std::size_t i = 1; i < cells.size(); ++i) {
      if (!touch(cells[i - 1], cells[i])) branches.push_back({nearest(std::span(cells).first(i), cells[i])});
      branches.back().push_back(cells[i]);
    }
    return branches;
  }

  void trace(Family& family) {
    for (const Rule* rule : family.rules) trace(family, *rule);
  }

  void trace(Family& family, const Rule& rule) {
    const Look look = family.info.look;
    const std::vector<Cells> lines = family.info.is_set    ? branches_of(rule.cells)
                                     : look == Look::arrow ? std::vector<Cells>{shaft_of(rule)}
                                                           : std::vector<Cells>{rule.cells};
    // Between two rings that touch there is no room to see which line it is.
    const bool hidden = has_ends(look) && rule.cells.size() == 2;
    if (hidden || !std::ranges::all_of(lines, [&](const Cells& line) { return is_line(line); })) {
      family.listed.push_back(&rule);
      return;
    }
    family.drawn = true;
    for (const Cells& line : lines) {
      for (std::size_t step = 0; step < line.size(); ++step)
        visits_[line[step]].push_back({routes_.size(), step});
      routes_.push_back({&rule, &family, line, lines.size() > 1});
    }
  }

  bool is_last(Visit visit) const { return visit.step + 1 == routes_[visit.route].cells.size(); }
  bool is_end(Visit visit) const { return visit.step == 0 || is_last(visit); }

  /// The cells before and after it on its route.
  Cells neighbours(Visit visit) const {
    const Cells& cells = routes_[visit.route].cells;
    Cells found;
    if (visit.step > 0) found.push_back(cells[visit.step - 1]);
    if (!is_last(visit)) found.push_back(cells[visit.step + 1]);
    return found;
  }

  /// Whether a reader can tell where each of two lines goes from a cell that they share.
  bool is_clear(int cell, Visit a, Visit b) const {
    const Route &first = routes_[a.route], &second = routes_[b.route];
    const Look look = look_of(*first.rule);
    const Cells near_a = neighbours(a), near_b = neighbours(b);
    const bool overlap = std::ranges::find_first_of(near_a, near_b) != near_a.end();
    const auto in_bulb = [&](Visit visit, const Route& route) {
      const Look own = look_of(*route.rule);
      return has_ends(own) ? is_end(visit) : visit.step == 0 && (own == Look::arrow || has_bulb(own));
    };
    if (first.family != second.family) {
      const Look other = look_of(*second.rule);
      // An arrow is thin, and lies over the rest.
      if (overlap)
        return (look == Look::arrow || other == Look::arrow) && !has_ends(look) && !has_ends(other);
      const auto ringed = [](Look own) { return has_ends(own) || own == Look::arrow; };
      const bool alike = has_bulb(look) ? has_bulb(other) : ringed(look) && ringed(other);
      return !alike || in_bulb(a, first) == in_bulb(b, second);
    }
    if (variants::info_of(first.rule->kind).is_pairwise || (first.rule == second.rule && first.branch))
      return true;
    if (look == Look::arrow || has_bulb(look)) {
      const auto trunk = std::span(first.cells).first(a.step + 1);
      if (std::ranges::equal(trunk, std::span(second.cells).first(b.step + 1))) return true;
    }
    if (overlap) return false;
    if (is_end(a) && is_end(b)) return in_bulb(a, first) == in_bulb(b, second) && has_own_end(first, second);
    const auto straight = [&](const Cells& near) {
      return near.size() == 2 &&
             sketch_.centre(near[0]) + sketch_.centre(near[1]) == 2 * sketch_.centre(cell);
    };
    return straight(near_a) && straight(near_b);
  }

  /// Two lines that end in one cell show it by a ring, a head or a gap. A loop and a branch have none.
  static bool has_own_end(const Route& first, const Route& second) {
    return first.rule != second.rule && !first.branch && !second.branch;
  }

  void find_doubts() {
    // No reader can follow more lines than this through one cell.
    constexpr std::size_t kMostVisits = 16;
    for (int cell = 0; cell < std::ssize(visits_); ++cell) {
      const std::vector<Visit>& here = visits_[cell];
      for (std::size_t i = 0; i < here.size(); ++i) {
        bool clear = here.size() <= kMostVisits;
        for (std::size_t j = 0; clear && j < here.size(); ++j)
          clear = i == j || is_clear(cell, here[i], here[j]);
        if (!clear) doubtful_.insert(routes_[here[i].route].rule);
      }
    }
  }

  /// How far short of its last cell's centre a line stops, or of its first.
  double shortfall(const Route& route, bool last, Point along, const Pen& pen) const {
    const Look look = look_of(*route.rule);
    if (look == Look::arrow) return last ? 0.12 : kBulb;
    if (has_ends(look)) return reach_of_ring(look, along) + (pen.round() ? pen.width / 2 : 0);
    if (variants::info_of(route.rule->kind).is_pairwise || route.branch || (has_bulb(look) && !last))
      return 0;
    const auto meets = [&](Visit visit) {
      const Route& other = routes_[visit.route];
      return other.rule != route.rule && (other.family == route.family || is_end(visit));
    };
    return std::ranges::any_of(visits_[last ? route.cells.back() : route.cells[0]], meets) ? 0.24 : 0;
  }

  Path path_of(const Route& route, const Pen& pen) const {
    Path path;
    for (const int cell : route.cells) path.push_back(sketch_.centre(cell));
    const Point out = direction(path[0], path[1]), back = direction(path.back(), path[path.size() - 2]);
    path[0] = path[0] + shortfall(route, false, out, pen) * out;
    path.back() = path.back() + shortfall(route, true, back, pen) * back;
    return path;
  }

  /// Calls `draw` with each route of the family, and gives its rule what is drawn.
  void each_route(const Family& family, const auto& draw) {
    for (const Route& route : routes_) {
      if (route.family != &family) continue;
      draw(route);
      sketch_.assign(*route.rule);
    }
  }

  /// One pen draws every line before the next pen does, so that lines which fork run into each other.
  void draw_family(Family& family, const Pattern& pattern) {
    const Look look = family.info.look;
    std::vector<Shape>& shapes = drawing_.under;
    for (const Pen& pen : pattern) {
      if (pen.width == 0) continue;
      each_route(family, [&](const Route& route) { shapes.push_back({{path_of(route, pattern[0])}, pen}); });
    }
    each_route(family, [&](const Route& route) {
      const Point first = sketch_.centre(route.cells[0]), last = sketch_.centre(route.cells.back());
      if (has_bulb(look)) shapes.push_back(circle(first, kBulb, {}, kLight));
      if (has_ends(look)) shapes.insert(shapes.end(), {ring(look, first), ring(look, last)});
    });
    family.sample = sample_of(look, pattern);
  }

  void draw_arrows(Family& family) {
    each_route(family, [&](const Route& route) {
      const Path path = path_of(route, kArrowPen);
      const Point along = direction(path[path.size() - 2], path.back());
      drawing_.under.push_back({{path, arrowhead(path.back(), along, 0.17)}, kArrowPen});
      const Cells bulb = bulb_of(*route.rule);
      const Point first = sketch_.centre(bulb[0]);
      drawing_.under.push_back(bulb.size() == 1 ? ring(Look::arrow, first)
                                                : pill(first, sketch_.centre(bulb.back())));
    });
    const Point tip{1.85, 0.5};
    if (family.drawn)
      family.sample.under = {ring(Look::arrow, {0.5, 0.5}),
                             {{{{0.9, 0.5}, tip}, arrowhead(tip, {1, 0}, 0.3)}, kArrowPen}};
  }

  Sketch& sketch_;
  Drawing& drawing_;
  std::vector<Route> routes_;
  /// By cell.
  std::vector<std::vector<Visit>> visits_;
  std::set<Cells> bulbs_;
  std::set<const Rule*> doubtful_;
};

}  // namespace

void draw_lines(Sketch& sketch) { LineDrawer(sketch).draw(); }

}  // namespace pencilmark::drawing
