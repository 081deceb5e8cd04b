// The rules in words, for each cell. No cell's words grow with the length of its rule, which may be 2,048.

#include <algorithm>

#include "draw/sketch.hpp"

namespace pencilmark::drawing {
namespace {

/// ", with r1c2, r1c3", or how many the others are.
std::string with_others(const Sketch& sketch, const Cells& cells, std::size_t index) {
  constexpr std::size_t kMostNamed = 9;
  if (cells.size() > kMostNamed) return ", with " + std::to_string(cells.size() - 1) + " other cells";
  Cells others = cells;
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
  return others.empty() ? "" : ", with " + sketch.geometry.names(others);
}

std::string place_among(std::size_t index, std::size_t count) {
  return ", cell " + std::to_string(index + 1) + " of " + std::to_string(count);
}

std::string place_on_line(const Sketch& sketch, const Cells& cells, std::size_t index, std::size_t bulb) {
  std::string text = (index < bulb ? ", bulb" : "") + place_among(index, cells.size());
  if (index > 0) text += ", after " + sketch.geometry.name(cells[index - 1]);
  if (index + 1 < cells.size()) text += ", before " + sketch.geometry.name(cells[index + 1]);
  return text;
}

/// Its name, with its number or digits. An arrow's value is the length of its bulb, and a cage's may be none.
std::string subject_of(const Sketch& sketch, const Rule& rule) {
  const KindInfo& info = variants::info_of(rule.kind);
  const bool valued = info.value.most > 0 && info.shape != variants::Shape::arrow &&
                      (rule.value != 0 || info.look != Look::cage);
  std::string text(info.name);
  if (valued) text += " of " + std::to_string(rule.value);
  append(text, " ", sketch.symbols(rule.digits, " "));
  return text;
}

/// What follows the subject at one cell of an area of the rule.
std::string place_in(const Sketch& sketch, const Rule& rule, const Cells& cells, std::size_t index) {
  const KindInfo& info = variants::info_of(rule.kind);
  const Geometry& geometry = sketch.geometry;
  const auto compared = [&](bool greater, const Cells& others) {
    return others.empty() ? "" : (greater ? ", greater than " : ", less than ") + geometry.names(others);
  };
  if (info.look == Look::chevron) return compared(index == 0, {cells[index == 0 ? 1 : 0]});
  if (info.look == Look::points_out || info.look == Look::points_in)
    return compared(info.look == Look::points_out, sketch.rivals(rule));
  if (info.look == Look::initial || info.look == Look::diagonal) return "";
  switch (info.shape) {
    case variants::Shape::arrow: return place_on_line(sketch, cells, index, rule.value);
    case variants::Shape::line:
      return info.is_set ? with_others(sketch, cells, index)
                         : place_on_line(sketch, cells, index, info.look == Look::bulb_line ? 1 : 0);
    case variants::Shape::clone:
      return " of " + geometry.name(cells[(index + cells.size() / 2) % cells.size()]);
    case variants::Shape::diagonal:
    case variants::Shape::outside:
      return place_among(index, cells.size()) + " from " + geometry.name(cells.front()) + " to " +
             geometry.name(cells.back());
    default: return with_others(sketch, cells, index);
  }
}

}  // namespace

Guide guide_to(const variants::Puzzle& puzzle, variants::Alphabet alphabet) {
  const Choices choices{.alphabet = alphabet};
  const Sketch sketch(puzzle, choices);
  Guide guide{.groups = sketch.groups()};
  guide.touches.resize(sketch.geometry.cell_count());
  for (const Rule& rule : puzzle.rules().list()) {
    const int index = sketch.index_of(rule);
    const std::string subject = subject_of(sketch, rule);
    const bool family_value = variants::info_of(rule.kind).shape == variants::Shape::line ||
                              look_of(rule) == Look::white_dot || look_of(rule) == Look::black_dot;
    // A listing leaves out the value that its family's sentence gives.
    Guide::Rule whole{family_value ? subject : std::string(to_string(rule.kind))};
    append(whole.text, ": ", listing_of(sketch, rule));
    for (const Cells& cells : sketch.areas_of(rule)) {
      for (std::size_t i = 0; i < cells.size(); ++i) {
        std::vector<Guide::Touch>& touches = guide.touches[cells[i]];
        const bool again = !touches.empty() && touches.back().rule == index;
        if (!again) whole.cells.push_back(cells[i]);
        if (!again) touches.push_back({index, ""});
        const std::string text = subject + place_in(sketch, rule, cells, i);
        if (touches.back().text != text) append(touches.back().text, "; ", text);
      }
    }
    guide.rules.push_back(std::move(whole));
  }
  return guide;
}

}  // namespace pencilmark::drawing
