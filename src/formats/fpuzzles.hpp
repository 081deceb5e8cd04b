// What reading and writing f-puzzles' JSON share.
#pragma once

#include <functional>

#include "formats/json.hpp"
#include "rules/kinds.hpp"

namespace pencilmark::formats {

using variants::all_kinds, variants::InLink, variants::KindInfo, variants::Shape;

/// The kind that has this key in f-puzzles' JSON; null if there is none.
inline const KindInfo* kind_with_key(std::string_view key) {
  for (const Kind kind : all_kinds()) {
    const KindInfo& info = info_of(kind);
    if (!key.empty() && (info.link.key == key || info.link.own_key == key)) return &info;
  }
  return nullptr;
}

inline constexpr std::array<const char*, 5> kDrawingKeys{"line", "circle", "rectangle", "text", "cage"};

/// The rules in words, a line each. With `is_wanted`, only those of some kinds.
std::vector<std::string> sentences_of(const Rules& rules, const std::function<bool(Kind)>& is_wanted = {});

/// The kind of rule that a script made this drawing for, if the link has that rule on its cells.
std::optional<Kind> kind_drawn_by(const Json& drawing, const Json& root);
/// Whether a drawn cage only holds "name: text".
bool is_fact(const Json& cage);

/// The step along a little killer, if its cells are a whole diagonal.
std::optional<Square> direction_of(const Cells& cells, int size);
/// The cell of an arrow's bulb that is nearest to its shaft.
int shaft_start(const Rule& arrow, int size);

/// The windows of windoku, which links hold as extra regions.
inline std::vector<Rule> windows_of(int size) {
  const int side = Box::usual(size).rows;
  std::vector<Rule> windows;
  for (int top = 1; top + side < size; top += side + 1) {
    for (int left = 1; left + side < size; left += side + 1) {
      windows.push_back({Kind::extra_region});
      for (int i = 0; i < size; ++i)
        windows.back().cells.push_back((top + i / side) * size + left + i % side);
    }
  }
  return windows;
}

}  // namespace pencilmark::formats
