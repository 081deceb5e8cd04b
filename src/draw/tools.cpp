#include "draw/tools.hpp"

#include <algorithm>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

struct Example {
  std::vector<Square> squares;
  Point corner{1, 1};
  double side = 2;
};

Example example_of(variants::Shape shape, int size) {
  using enum variants::Shape;
  Example along{{}, {-1, shape == diagonal ? 0.0 : 0.5}};
  switch (shape) {
    case grid: return {{}, {0, 0}, 4};
    case cell: return {{{1, 1}}, {1, 1}, 1};
    case pair: return {{{1, 1}, {1, 2}}, {1.5, 1}, 1};
    case corner: return {{{1, 1}, {1, 2}, {2, 1}, {2, 2}}, {1.5, 1.5}, 1};
    case area:
    case line:
    case arrow: return {{{2, 1}, {1, 1}, {1, 2}}};
    case clone: return {{{1, 1}, {2, 2}}};
    case diagonal:
      for (int i = 1; i < size; ++i) along.squares.push_back({i, i - 1});
      break;
    case outside:
      for (int i = 0; i < size; ++i) along.squares.push_back({1, i});
      break;
  }
  return along;
}

/// In the geometry's first grid.
Rule example_on(const KindInfo& info, const Geometry& geometry) {
  const int size = geometry.size(), usual = info.usual_value != nullptr ? info.usual_value(size) : 0;
  const int any = info.shape == variants::Shape::outside ? 3 : 10;
  Rule rule{info.kind, {}, usual > 0 ? usual : std::clamp(any, info.value.least, info.value.most)};
  for (const Square at : example_of(info.shape, size).squares)
    rule.cells.push_back(geometry.cell_at(geometry.grids()[0].corner + at));
  if (info.most_digits > 0) rule.digits = {1, 2};
  return rule;
}

/// With the example alone. Nothing if the geometry does not take it.
std::optional<variants::Puzzle> example_puzzle(const KindInfo& info, const Geometry& geometry) {
  const Result<variants::Rules> rules = variants::Rules::on(geometry, {example_on(info, geometry)});
  if (!rules) return std::nullopt;
  return *variants::Puzzle::make(*rules, variants::Grid(geometry.cell_count()));
}

}  // namespace

Tool tool_for(Kind kind, const Geometry& geometry) {
  const KindInfo& info = variants::info_of(kind);
  const Geometry &small = Geometry::usual(4), &plain = Geometry::usual(geometry.size());
  const Example example = example_of(info.shape, small.size());
  Rule rule = example_on(info, geometry);
  const auto fits = [&] { return static_cast<bool>(variants::Rules::on(geometry, {rule})); };
  Tool tool{.allowed = fits(), .corner = example.corner, .side = example.side};
  const std::optional<variants::Puzzle> shown = example_puzzle(info, small),
                                        sized = example_puzzle(info, plain);
  if (shown) tool.sample = artwork_of(*shown)->drawing;
  if (const std::optional<variants::Puzzle>& told = sized ? sized : shown) {
    const Choices choices;
    const Sketch sketch(*told, choices);
    tool.sentence = sentence_of(sketch, sketch.families[0]);
  }
  if (info.shape != variants::Shape::pair || info.fault == nullptr) return tool;
  for (rule.value = info.value.least; rule.value <= info.value.most; ++rule.value) {
    if (fits()) tool.values.push_back(rule.value);
  }
  return tool;
}

}  // namespace pencilmark::drawing
