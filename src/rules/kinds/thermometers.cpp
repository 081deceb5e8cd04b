// Lines whose digits rise from a bulb.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

/// The least that each cell must be to follow those before it, and the most, to precede those after it.
std::vector<Bounds> thermometer_bounds(const Rule& rule, std::span<const Mask> marks) {
  const int rise = rule.kind == Kind::thermometer ? 1 : 0;
  std::vector<Bounds> bounds(marks.size());
  for (int i = 0, floor = 1; i < std::ssize(marks); floor = bounds[i++].least + rise) {
    const Mask left = marks[i] & ~up_to(floor - 1);
    bounds[i].least = left != 0 ? lowest(left) : kLargestSize + 1;
  }
  for (int i = static_cast<int>(marks.size()) - 1, roof = kLargestSize; i >= 0;
       roof = bounds[i--].most - rise) {
    const Mask left = marks[i] & up_to(roof);
    bounds[i].most = left != 0 ? highest(left) : 0;
  }
  return bounds;
}

bool narrow_thermometer(const Rule& rule, int /*size*/, std::span<Mask> marks, Depth /*depth*/) {
  const std::vector<Bounds> bounds = thermometer_bounds(rule, marks);
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] &= from_to(bounds[i].least, bounds[i].most);
  return std::ranges::count(marks, 0) == 0;
}

/// One of the two counts, from the last cell whose own candidates set its bound to the last that loses any.
std::string tell_count(const Account& account, const std::vector<Bounds>& bounds, bool up) {
  const int length = static_cast<int>(bounds.size());
  const auto at = [&](int step) { return up ? step : length - 1 - step; };
  const auto beyond = [&](int i) { return up ? up_to(bounds[i].least - 1) : ~up_to(bounds[i].most); };
  int first = length, last = -1;
  for (int step = 0; step < length; ++step) {
    if ((account.lost[at(step)] & beyond(at(step))) == 0) continue;
    first = std::min(first, step);
    last = step;
  }
  if (last < 0) return "";
  while ((account.marks[at(first)] & beyond(at(first))) != 0) --first;
  std::vector<std::string> limits;
  for (int step = first; step <= last; ++step)
    limits.push_back(account.digit(up ? bounds[at(step)].least : bounds[at(step)].most));
  return (up ? " From " + account.cell(at(first)) + " up, its cells are at least "
             : " From " + account.cell(at(first)) + " down, its cells are at most ") +
         account.list(limits, "and") + ".";
}

std::string tell_thermometer(const Account& account) {
  const std::vector<Bounds> bounds = thermometer_bounds(account.rule, account.marks);
  return tell_count(account, bounds, true) + tell_count(account, bounds, false);
}

void thermometer_parts(Parts& parts, const Rule& rule) {
  constexpr std::string_view kName = "the thermometer from {at}";
  const bool strict = rule.kind == Kind::thermometer;
  if (strict) parts.differ(rule.cells, kName);
  parts.reason({narrow_thermometer, tell_thermometer, true},
               {Technique::thermometer, kName,
                strict ? "Digits rise along the thermometer from {at}."
                       : "Digits never fall along the slow thermometer from {at}."});
  // The bounds do not know which neighbours see each other, and so must rise.
  if (!strict) {
    parts.relate_along(rule.cells, 1, [](int a, int b) { return a <= b; },
                       {Technique::thermometer, kName, "On the slow thermometer, {b} is at least {a}."});
  }
}

void add_thermometer(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1,
               [&](int a, int b) { return rule.kind == Kind::thermometer ? a < b : a <= b; });
}

}  // namespace

KindRows thermometer_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::thermometer,
               .keyword = "thermometer",
               .name = "thermometer",
               .aliases = "thermo",
               .link = {"thermometer", "Grey"},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Thermometer: digits increase from the bulb.",
               .sign = " < ",
               .look = Look::bulb_line,
               .parts = thermometer_parts,
               .add = add_thermometer,
               .follow = follows_order},
      KindInfo{.kind = Kind::slow_thermometer,
               .keyword = "slow-thermometer",
               .name = "slow thermometer",
               .aliases = "slow-thermo",
               .link = {"slowthermometer", "Blue, with a bulb", "Slow Thermometer", "#6495ED", 0.3},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Slow thermometer: digits never decrease from the bulb.",
               .sign = " ≤ ",
               .look = Look::bulb_line,
               .parts = thermometer_parts,
               .add = add_thermometer,
               .follow = follows_order},
  };
  return kRows;
}

}  // namespace pencilmark::variants
