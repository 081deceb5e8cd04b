// Squares and layouts by name.

#include <algorithm>
#include <array>
#include <charconv>

#include "pencilmark/geometry.hpp"

namespace pencilmark::variants {
namespace {

struct NamedLayout {
  std::string_view name;
  /// In reading order.
  std::string_view corners;
};

constexpr std::array<NamedLayout, 9> kLayouts{{
    {"twodoku", "r1c1,r7c7"},
    {"butterfly", "r1c1,r1c4,r4c1,r4c4"},
    {"flower", "r1c4,r4c1,r4c4,r4c7,r7c4"},
    {"sohei", "r1c7,r7c1,r7c13,r13c7"},
    {"samurai", "r1c1,r1c13,r7c7,r13c1,r13c13"},
    {"windmill", "r1c4,r4c13,r7c7,r10c1,r13c10"},
    {"gattai-8", "r1c1,r1c13,r1c25,r7c7,r7c19,r13c1,r13c13,r13c25"},
    {"shogun", "r1c1,r1c13,r1c25,r1c37,r7c7,r7c19,r7c31,r13c1,r13c13,r13c25,r13c37"},
    {"sumo", "r1c1,r1c13,r1c25,r7c7,r7c19,r13c1,r13c13,r13c25,r19c7,r19c19,r25c1,r25c13,r25c25"},
}};

/// Moves past one of the letters and the number after it, which counts from 1.
std::optional<int> take_coordinate(std::string_view& text, std::string_view letters) {
  std::uint16_t number = 0;
  if (text.find_first_of(letters) != 0) return std::nullopt;
  const auto [end, fault] = std::from_chars(text.data() + 1, text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return fault == std::errc() ? std::optional(number - 1) : std::nullopt;
}

}  // namespace

std::string to_string(Square square) {
  return 'r' + std::to_string(square.row + 1) + 'c' + std::to_string(square.column + 1);
}

std::optional<Square> square_named(std::string_view name) {
  const std::optional<int> row = take_coordinate(name, "rR"), column = take_coordinate(name, "cC");
  return row && column && name.empty() ? std::optional(Square{*row, *column}) : std::nullopt;
}

Result<Layout> layout_named(std::string_view text) {
  const auto named = std::ranges::find(kLayouts, text, &NamedLayout::name);
  const std::string_view corners = named != kLayouts.end() ? named->corners : text;
  Layout layout;
  for (std::size_t at = 0, end = 0; at <= corners.size(); at = end + 1) {
    end = std::min(corners.find(',', at), corners.size());
    const std::optional<Square> corner = square_named(corners.substr(at, end - at));
    if (corner) {
      layout.push_back(*corner);
      continue;
    }
    std::string names;
    for (const NamedLayout& each : kLayouts) names.append(each.name).append(", ");
    return Error{"a layout is " + names + "or its grids' top left cells, such as r1c1,r7c7; not '" +
                 printable(text.substr(0, 40)) + "'"};
  }
  return layout;
}

std::string to_string(const Layout& layout) {
  Layout sorted = layout;
  std::ranges::sort(sorted);
  std::string corners;
  for (const Square corner : sorted) corners.append(corners.empty() ? "" : ",").append(to_string(corner));
  const auto named = std::ranges::find(kLayouts, corners, &NamedLayout::corners);
  return named != kLayouts.end() ? std::string(named->name) : corners;
}

std::vector<std::string_view> layout_names() {
  std::vector<std::string_view> names(kLayouts.size());
  std::ranges::transform(kLayouts, names.begin(), &NamedLayout::name);
  return names;
}

}  // namespace pencilmark::variants
