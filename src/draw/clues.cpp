// Clues that stand in one place: outside the grid, on a corner or a side of a cell, or inside it.

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

constexpr double kOutsideSize = 0.42;
constexpr Pen kSignPen{0.035};
constexpr Pen kSignEdgePen{kFinePen.width, 7.0 / 15};
constexpr Pen kChevronPen{0.045};

/// The places that one clue fills, in half cells.
class Places {
 public:
  bool is_free(Point at) const { return !taken_.contains(key(at)); }
  bool take(Point at) { return taken_.insert(key(at)).second; }

 private:
  static std::pair<long, long> key(Point at) { return {std::lround(2 * at.x), std::lround(2 * at.y)}; }
  std::set<std::pair<long, long>> taken_;
};

/// For a number below 40.
std::string roman(int number) {
  const int units = number % 10;
  const std::string rest = units == 9   ? "IX"
                           : units == 4 ? "IV"
                                        : std::string(units / 5, 'V') + std::string(units % 5, 'I');
  return std::string(number / 10, 'X') + rest;
}

/// `scale` is 1 on the grid, and more in a sample.
void add_dot(Drawing& drawing, const Family& family, int size, Point at, double scale) {
  if (family.info.look == Look::numeral) {
    drawing.over.push_back(circle(at, 0.17 * scale, {}, kWhite));
    drawing.labels.push_back({.at = at, .text = roman(family.value), .size = 0.32 * scale});
    return;
  }
  const bool black = family.info.look == Look::black_dot;
  const bool usual = family.info.usual_value != nullptr && family.value == family.info.usual_value(size);
  const double radius = usual ? 0.11 : family.value < 10 ? 0.17 : 0.21;
  drawing.over.push_back(circle(at, radius * scale, kFinePen, black ? 0 : kWhite));
  if (usual) return;
  drawing.labels.push_back(
      {.at = at, .text = std::to_string(family.value), .size = 0.23 * scale, .tone = black ? kWhite : 0});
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
    each({Look::corner_digits}, &BorderDrawer::corner_digits);
    each({Look::white_dot, Look::black_dot, Look::numeral}, &BorderDrawer::dot);
    each({Look::chevron}, &BorderDrawer::sign);
    each({Look::points_out, Look::points_in}, &BorderDrawer::extreme);
    // The clues that cannot move to the other end of their line come first.
    for (const bool reversible : {false, true}) {
      for (Family* family : sketch_.families_with({Look::outside_clue})) {
        if (family->info.is_reversible == reversible) each(*family, &BorderDrawer::beside_line);
      }
    }
    each({Look::diagonal_clue}, &BorderDrawer::beside_diagonal);
  }

 private:
  /// False if it cannot draw the rule.
  using Draw = bool (BorderDrawer::*)(Family& family, const Rule& rule);

  void each(Family& family, Draw one) {
    sketch_.draw_each(family, [&](const Rule& rule) { return (this->*one)(family, rule); });
  }
  void each(std::initializer_list<Look> looks, Draw one) {
    for (Family* family : sketch_.families_with(looks)) each(*family, one);
  }

  bool corner_digits(Family& family, const Rule& rule) {
    const Point first = sketch_.centre(std::ranges::min(rule.cells)), at = first + Point{0.5, 0.5};
    Cells block;
    for (const Point step : {Point{0, 0}, {1, 0}, {0, 1}, {1, 1}})
      block.push_back(sketch_.cell_at(first + step));
    if (!std::ranges::is_permutation(rule.cells, block)) return false;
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
    // An open sign that points down would be taken for the numeral V.
    const bool solid = sketch_.has(Look::numeral);
    const auto chevron = [&](const Path& arms, Pen pen) {
      return Shape{{arms}, pen, solid ? std::optional(0.0) : std::nullopt, solid};
    };
    const Path arms = arrowhead(*at + 0.09 * along, along, 0.18);
    drawing_.over.push_back({{arms}, {0.1, kWhite}, kWhite, solid});
    drawing_.over.push_back(chevron(arms, kChevronPen));
    family.sample.over = {chevron(arrowhead(kSampleCentre + Point{0.2, 0}, {1, 0}, 0.4), {0.1})};
    return true;
  }

  bool dot(Family& family, const Rule& rule) {
    const std::optional<Point> at = take_place(rule);
    if (!at) return false;
    add_dot(drawing_, family, sketch_.size, *at, 1);
    if (family.sample.empty()) add_dot(family.sample, family, sketch_.size, kSampleCentre, 2.4);
    return true;
  }

  /// Its arrowheads are inside the cell, and point to the smaller digit.
  bool extreme(Family& family, const Rule& rule) {
    const bool outwards = family.info.look == Look::points_out;
    Shape heads{{}, kSignPen};
    for (const int rival : sketch_.rivals(rule)) {
      const std::optional<Point> at = place_between(rule.cells[0], rival);
      if (!at) return false;
      const Point out = sketch_.centre(rival) - sketch_.centre(rule.cells[0]);
      heads.paths.push_back(outwards ? arrowhead(*at - 0.06 * out, out, 0.11)
                                     : arrowhead(*at - 0.18 * out, -1 * out, 0.11));
    }
    if (!heads.paths.empty()) drawing_.over.push_back(std::move(heads));
    const double out = outwards ? 1 : -1, tip = 0.45 + 0.15 * out;
    family.sample.over = {{{arrowhead(kSampleCentre + Point{tip, 0}, {out, 0}, 0.3),
                            arrowhead(kSampleCentre - Point{tip, 0}, {-out, 0}, 0.3)},
                           kSignPen}};
    return true;
  }

  /// Takes a place beside the grid, and makes room for it.
  bool take_outside(Point at) {
    if (sketch_.cell_at(at) >= 0 || !outside_.take(at)) return false;
    Artwork& artwork = sketch_.artwork;
    if (std::min(at.x, at.y) < 0 || at.x > artwork.columns || at.y > artwork.rows) artwork.margin = 0.92;
    return true;
  }

  /// In a corner between overlapping grids, a number could be for a row or for a column.
  bool faces_one_cell(Point at) const {
    const std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return std::ranges::count_if(steps, [&](Point step) { return sketch_.cell_at(at + step) >= 0; }) == 1;
  }

  /// The first kind of clue in a puzzle is a bare number, the second is in a circle and the third in a
  /// square.
  static void add_number(Drawing& drawing, Point at, std::size_t frame, std::string text, double scale) {
    if (frame == 1) drawing.over.push_back(circle(at, 0.38 * scale, kFinePen));
    if (frame == 2) drawing.over.push_back(square(at, scale * Point{0.35, 0.35}, kFinePen));
    const double size = kOutsideSize * scale * std::min(1.0, 2.2 / static_cast<double>(text.size()));
    drawing.labels.push_back({.at = at, .text = std::move(text), .size = size});
  }

  bool beside_line(Family& family, const Rule& rule) {
    constexpr std::size_t kFrames = 3;
    if (frames_.size() == kFrames && !frames_.contains(rule.kind)) return false;
    const Point first = sketch_.centre(rule.cells[0]), step = sketch_.centre(rule.cells[1]) - first;
    const auto take = [&](Point place) { return faces_one_cell(place) && take_outside(place); };
    Point at = first - step;
    if (!take(at)) {
      at = sketch_.centre(rule.cells.back()) + step;
      if (!variants::info_of(rule.kind).is_reversible || !take(at)) return false;
    }
    const std::size_t frame = frames_.try_emplace(rule.kind, frames_.size()).first->second;
    add_number(drawing_, at, frame, std::to_string(rule.value), 1);
    if (family.sample.empty()) add_number(family.sample, kSampleCentre, frame, "n", frame == 0 ? 2 : 1.4);
    return true;
  }

  /// Only a whole diagonal can be pointed at, but from either end.
  bool beside_diagonal(Family& /*family*/, const Rule& rule) {
    Cells cells = rule.cells;
    std::ranges::sort(cells);
    const Point top = sketch_.centre(cells[0]), bottom = sketch_.centre(cells.back());
    for (const Point down : {Point{1, 1}, Point{-1, 1}}) {
      Cells whole;
      for (Point at = top; sketch_.cell_at(at) >= 0; at = at + down) whole.push_back(sketch_.cell_at(at));
      if (cells != whole || sketch_.cell_at(top - down) >= 0) continue;
      const bool from_top = rule.cells[0] == cells[0];
      for (const bool downwards : {from_top, !from_top}) {
        if (point_along(downwards ? top - down : bottom + down, downwards ? down : -1 * down, rule.value))
          return true;
      }
    }
    return false;
  }

  bool point_along(Point at, Point step, int sum) {
    if (!take_outside(at)) return false;
    add_number(drawing_, at - 0.06 * step, 0, std::to_string(sum), 0.9);
    const Point tip = at + 0.42 * step;
    drawing_.over.push_back(
        {{{at + 0.2 * step, tip}, arrowhead(tip, std::sqrt(0.5) * step, 0.11)}, kSignPen});
    return true;
  }

  Sketch& sketch_;
  Drawing& drawing_;
  Places middles_;
  Places seconds_;
  Places outside_;
  std::map<Kind, std::size_t> frames_;
};

Shape sign_of(Look look, Point at, double scale, Pen pen, std::optional<double> fill) {
  return look == Look::circle ? circle(at, 0.33 * scale, pen, fill)
                              : square(at, scale * Point{0.31, 0.31}, pen, fill);
}

/// Up to eight digits, in the middle of a blank cell. Pencil marks show no digit that they would not.
void draw_candidates(Sketch& sketch, Family& family) {
  std::set<int> filled;
  sketch.draw_each(family, [&](const Rule& rule) {
    const int cell = rule.cells[0];
    const std::set<int> digits(rule.digits.begin(), rule.digits.end());
    if (const int given = sketch.puzzle.givens()[cell]; given != 0) return digits.contains(given);
    if (sketch.choices.marks || std::ssize(digits) == sketch.size) return true;
    if (digits.size() > 8 || !filled.insert(cell).second) return false;
    add_rows(sketch, sketch.centre(cell), std::vector(digits.begin(), digits.end()), 4, "", 0.25);
    return true;
  });
}

/// In the bottom right corner of each cell, to the left of any that is there already.
void draw_initials(Sketch& sketch, Family& family, std::map<int, std::string>& written) {
  const char letter = static_cast<char>(family.info.name[0] & ~0x20);
  sketch.draw_each(family, [&](const Rule& rule) {
    for (const int cell : rule.cells) {
      if (written[cell].ends_with(letter)) continue;
      sketch.tag(cell, {1, 1}, {letter});
      sketch.artwork.drawing.labels.back().at.x -= 0.22 * static_cast<double>(written[cell].size());
      written[cell] += letter;
    }
    return true;
  });
  family.sample.labels = {{.at = kSampleCentre, .text = {letter}, .size = 0.8}};
}

}  // namespace

void draw_border_clues(Sketch& sketch) { BorderDrawer(sketch).draw(); }

void draw_cell_clues(Sketch& sketch) {
  for (Family* family : sketch.families_with({Look::circle, Look::square})) {
    const Look look = family->info.look;
    sketch.draw_each(*family, [&](const Rule& rule) {
      return std::ranges::all_of(rule.cells, [&](int cell) {
        if (sketch.signs.try_emplace(cell, &rule).first->second->kind != rule.kind) return false;
        sketch.artwork.drawing.under.push_back(sign_of(look, sketch.centre(cell), 1, {}, kShade));
        return true;
      });
    });
    family->sample.under = {sign_of(look, kSampleCentre, 1.2, kSignEdgePen, kShade)};
  }
  for (Family* family : sketch.families_with({Look::small_digits})) draw_candidates(sketch, *family);
  std::map<int, std::string> initials;
  for (Family* family : sketch.families_with({Look::initial})) draw_initials(sketch, *family, initials);
}

void draw_sign_edges(Sketch& sketch) {
  for (const auto& [cell, rule] : sketch.signs) {
    sketch.artwork.drawing.under.push_back(sign_of(look_of(*rule), sketch.centre(cell), 1, kSignEdgePen, {}));
    sketch.assign(*rule);
  }
}

}  // namespace pencilmark::drawing
