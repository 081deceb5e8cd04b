// Clues that stand in one place: outside the grid, on a corner or a side of a cell, or inside it.

#include <algorithm>
#include <cmath>

#include "print/sketch.hpp"

namespace pencilmark::print {
namespace {

constexpr double kOutsideSize = 0.42;
constexpr Pen kSignPen{0.035};

/// The places that one clue fills, in half cells.
class Places {
 public:
  bool is_free(Point at) const { return !taken_.contains(key(at)); }
  bool take(Point at) { return taken_.insert(key(at)).second; }

 private:
  static std::pair<long, long> key(Point at) { return {std::lround(2 * at.x), std::lround(2 * at.y)}; }
  std::set<std::pair<long, long>> taken_;
};

/// Draws each rule that `draw` can, and lists the others.
void draw_each(Family& family, const auto& draw) {
  for (const Rule* rule : family.rules) {
    if (draw(*rule)) {
      family.drawn = true;
    } else {
      family.listed.push_back(rule);
    }
  }
}

/// `scale` is 1 on the grid, and more in a sample.
void add_dot(Drawing& drawing, const Family& family, Point at, double scale) {
  if (family.kind == Kind::xv) {
    drawing.over.push_back(circle(at, 0.17 * scale, {}, kWhite));
    drawing.labels.push_back({.at = at, .text = family.value == 10 ? "X" : "V", .size = 0.32 * scale});
    return;
  }
  const bool black = family.kind == Kind::ratio;
  const bool usual = family.value == (black ? 2 : 1);
  const double radius = usual ? 0.11 : family.value < 10 ? 0.17 : 0.21;
  drawing.over.push_back(circle(at, radius * scale, kFinePen, black ? 0 : kWhite));
  if (usual) return;
  drawing.labels.push_back(
      {.at = at, .text = std::to_string(family.value), .size = 0.23 * scale, .grey = black ? kWhite : 0});
}

/// Digits in one row, or in two if they are more than `most`.
void add_rows(Sketch& sketch, Point at, std::span<const int> digits, std::size_t most, std::string_view gap,
              double size) {
  std::vector<Label>& labels = sketch.artwork.drawing.labels;
  const std::size_t upper = digits.size() > most ? (digits.size() + 1) / 2 : digits.size();
  const Point half{0, upper < digits.size() ? 0.52 * size : 0};
  labels.push_back({.at = at - half, .text = sketch.symbols(digits.first(upper), gap), .size = size});
  if (upper < digits.size())
    labels.push_back({.at = at + half, .text = sketch.symbols(digits.subspan(upper), gap), .size = size});
}

class BorderDrawer {
 public:
  explicit BorderDrawer(Sketch& sketch) : sketch_(sketch), drawing_(sketch.artwork.drawing) {}

  void draw() {
    each({Kind::quadruple}, [&](Family& family, const Rule& rule) { return quadruple(family, rule); });
    each({Kind::difference, Kind::ratio, Kind::xv},
         [&](Family& family, const Rule& rule) { return dot(family, rule); });
    each({Kind::greater}, [&](Family& family, const Rule& rule) { return sign(family, rule); });
    each({Kind::maximum, Kind::minimum},
         [&](Family& family, const Rule& rule) { return extreme(family, rule); });
    // The clues that cannot move to the other end of their line come first.
    each({Kind::x_sum, Kind::skyscraper, Kind::sandwich},
         [&](Family& family, const Rule& rule) { return beside_line(family, rule); });
    each({Kind::little_killer}, [&](Family& /*family*/, const Rule& rule) { return little_killer(rule); });
  }

 private:
  void each(std::initializer_list<Kind> kinds, const auto& draw) {
    for (const Kind kind : kinds) {
      for (Family& family : sketch_.families) {
        if (family.kind == kind) draw_each(family, [&](const Rule& rule) { return draw(family, rule); });
      }
    }
  }

  bool quadruple(Family& family, const Rule& rule) {
    const int size = sketch_.size, first = std::ranges::min(rule.cells);
    const Point at = sketch_.centre(first) + Point{0.5, 0.5};
    const Cells block{first, first + 1, first + size, first + size + 1};
    if (at.x == size || !std::ranges::is_permutation(rule.cells, block)) return false;
    if (!sketch_.circled.emplace(static_cast<int>(at.x), static_cast<int>(at.y)).second) return false;
    drawing_.over.push_back(circle(at, 0.29, kFinePen, kWhite));
    add_rows(sketch_, at, rule.digits, 2, " ", 0.21);
    family.sample.over = {circle(kSampleCentre, 0.5, kFinePen)};
    family.sample.labels = {{.at = kSampleCentre, .text = "n", .size = 0.7}};
    return true;
  }

  /// A place on the side between two cells: its middle, or if that is taken a second one towards its end.
  std::optional<Point> place_between(int first, int second) const {
    const Point from = sketch_.centre(std::min(first, second)), to = sketch_.centre(std::max(first, second));
    const Point middle = 0.5 * (from + to), along{to.y - from.y, to.x - from.x};
    if (std::abs(along.x) + std::abs(along.y) != 1) return std::nullopt;
    if (middles_.is_free(middle)) return middle;
    if (!seconds_.is_free(middle) || sketch_.is_circled(middle + 0.5 * along)) return std::nullopt;
    return middle + 0.3 * along;
  }

  std::optional<Point> take_place(const Rule& rule) {
    const std::optional<Point> at = place_between(rule.cells[0], rule.cells[1]);
    const Point middle = 0.5 * (sketch_.centre(rule.cells[0]) + sketch_.centre(rule.cells[1]));
    if (at && !middles_.take(middle)) seconds_.take(middle);
    return at;
  }

  bool sign(Family& family, const Rule& rule) {
    const std::optional<Point> at = take_place(rule);
    if (!at) return false;
    const Point along = sketch_.centre(rule.cells[1]) - sketch_.centre(rule.cells[0]);
    drawing_.over.push_back(circle(*at, 0.15, {}, kWhite));
    drawing_.over.push_back({{arrowhead(*at + 0.08 * along, along, 0.15)}, kSignPen});
    family.sample.over = {{{arrowhead(kSampleCentre + Point{0.18, 0}, {1, 0}, 0.36)}, kSignPen}};
    return true;
  }

  bool dot(Family& family, const Rule& rule) {
    const std::optional<Point> at = take_place(rule);
    if (!at) return false;
    add_dot(drawing_, family, *at, 1);
    if (family.sample.empty()) add_dot(family.sample, family, kSampleCentre, 2.4);
    return true;
  }

  /// Its arrowheads are inside the cell, and point to the smaller digit.
  bool extreme(Family& family, const Rule& rule) {
    Shape heads{{}, kSignPen};
    for (const int rival : sketch_.rivals(rule)) {
      const std::optional<Point> at = place_between(rule.cells[0], rival);
      if (!at) return false;
      const Point out = sketch_.centre(rival) - sketch_.centre(rule.cells[0]);
      heads.paths.push_back(rule.kind == Kind::maximum ? arrowhead(*at - 0.06 * out, out, 0.11)
                                                       : arrowhead(*at - 0.18 * out, -1 * out, 0.11));
    }
    if (!heads.paths.empty()) drawing_.over.push_back(std::move(heads));
    const double out = rule.kind == Kind::maximum ? 1 : -1, tip = 0.45 + 0.15 * out;
    family.sample.over = {{{arrowhead(kSampleCentre + Point{tip, 0}, {out, 0}, 0.3),
                            arrowhead(kSampleCentre - Point{tip, 0}, {-out, 0}, 0.3)},
                           kSignPen}};
    return true;
  }

  bool inside(Point at) const { return std::min(at.x, at.y) > 0 && std::max(at.x, at.y) < sketch_.size; }

  /// The first kind of clue in a puzzle is a bare number, the second is in a circle and the third in a
  /// square.
  static void add_number(Drawing& drawing, Point at, std::size_t frame, std::string text, double scale) {
    if (frame == 1) drawing.over.push_back(circle(at, 0.38 * scale, kFinePen));
    if (frame == 2) drawing.over.push_back(square(at, scale * Point{0.35, 0.35}, kFinePen));
    const double size = kOutsideSize * scale * std::min(1.0, 2.2 / static_cast<double>(text.size()));
    drawing.labels.push_back({.at = at, .text = std::move(text), .size = size});
  }

  bool beside_line(Family& family, const Rule& rule) {
    const Point first = sketch_.centre(rule.cells[0]), step = sketch_.centre(rule.cells[1]) - first;
    Point at = first - step;
    if (!outside_.is_free(at) && rule.kind == Kind::sandwich) at = sketch_.centre(rule.cells.back()) + step;
    if (!outside_.take(at)) return false;
    const std::size_t frame = frames_.try_emplace(rule.kind, frames_.size()).first->second;
    add_number(drawing_, at, frame, std::to_string(rule.value), 1);
    if (family.sample.empty()) add_number(family.sample, kSampleCentre, frame, "n", frame == 0 ? 2 : 1.4);
    sketch_.artwork.margin = 0.92;
    return true;
  }

  /// Only a whole diagonal can be pointed at, but from either end.
  bool little_killer(const Rule& rule) {
    Cells cells = rule.cells;
    std::ranges::sort(cells);
    const Point top = sketch_.centre(cells[0]), bottom = sketch_.centre(cells.back());
    for (const int across : {1, -1}) {
      const Point down{static_cast<double>(across), 1};
      const bool whole =
          cells == variants::run_of(cells[0], sketch_.size + across, static_cast<int>(cells.size())) &&
          bottom.x - top.x == across * (bottom.y - top.y) && !inside(top - down) && !inside(bottom + down);
      if (!whole) continue;
      const bool from_top = rule.cells[0] == cells[0];
      for (const bool downwards : {from_top, !from_top}) {
        if (point_along(downwards ? top - down : bottom + down, downwards ? down : -1 * down, rule.value))
          return true;
      }
    }
    return false;
  }

  bool point_along(Point at, Point step, int sum) {
    if (!outside_.take(at)) return false;
    add_number(drawing_, at - 0.06 * step, 0, std::to_string(sum), 0.9);
    const Point tip = at + 0.42 * step;
    drawing_.over.push_back(
        {{{at + 0.2 * step, tip}, arrowhead(tip, std::sqrt(0.5) * step, 0.11)}, kSignPen});
    sketch_.artwork.margin = 0.92;
    return true;
  }

  Sketch& sketch_;
  Drawing& drawing_;
  Places middles_;
  Places seconds_;
  Places outside_;
  std::map<Kind, std::size_t> frames_;
};

/// Its edge lies over any line or bulb in the cell, and its grey under them.
void add_parity(Drawing& drawing, Kind kind, Point at, double scale) {
  const auto sign = [&](Pen pen, std::optional<double> fill) {
    return kind == Kind::odd ? circle(at, 0.33 * scale, pen, fill)
                             : square(at, scale * Point{0.31, 0.31}, pen, fill);
  };
  drawing.under.push_back(sign({}, 13.0 / 15));
  drawing.over.push_back(sign({kFinePen.width, 7.0 / 15}, {}));
}

/// Up to eight digits, in the middle of a blank cell. Pencil marks show no digit that they would not.
void draw_candidates(Sketch& sketch, Family& family, bool marks) {
  std::set<int> filled;
  draw_each(family, [&](const Rule& rule) {
    const int cell = rule.cells[0];
    const std::set<int> digits(rule.digits.begin(), rule.digits.end());
    if (const int given = sketch.variant.puzzle.givens()[cell]; given != 0) return digits.contains(given);
    if (marks || std::ssize(digits) == sketch.size) return true;
    if (digits.size() > 8 || !filled.insert(cell).second) return false;
    add_rows(sketch, sketch.centre(cell), std::vector(digits.begin(), digits.end()), 4, "", 0.25);
    return true;
  });
}

}  // namespace

void draw_border_clues(Sketch& sketch) { BorderDrawer(sketch).draw(); }

void draw_cell_clues(Sketch& sketch, bool marks) {
  std::map<int, std::string> indexers;
  std::map<int, Kind> parities;
  for (Family& family : sketch.families) {
    if (family.kind == Kind::candidates) {
      draw_candidates(sketch, family, marks);
    } else if (family.kind == Kind::odd || family.kind == Kind::even) {
      draw_each(family, [&](const Rule& rule) {
        if (parities.try_emplace(rule.cells[0], rule.kind).first->second != rule.kind) return false;
        add_parity(sketch.artwork.drawing, rule.kind, sketch.centre(rule.cells[0]), 1);
        return true;
      });
      add_parity(family.sample, family.kind, kSampleCentre, 1.2);
    } else if (family.kind >= Kind::row_indexer && family.kind <= Kind::box_indexer) {
      const char letter = family.kind == Kind::row_indexer   ? 'R'
                          : family.kind == Kind::box_indexer ? 'B'
                                                             : 'C';
      for (const Rule* rule : family.rules) {
        for (const int cell : rule->cells) {
          if (!indexers[cell].ends_with(letter)) indexers[cell] += letter;
        }
      }
      family.sample.labels = {{.at = kSampleCentre, .text = {letter}, .size = 0.8}};
      family.drawn = true;
    }
  }
  for (const auto& [cell, letters] : indexers) sketch.tag(cell, {1, 1}, letters);
}

}  // namespace pencilmark::print
