// Lines that compare their digits.

#include <cstdlib>

#include "rules/board.hpp"
#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

/// Calls `visit` with each run of digits that the cells can hold between them.
template <typename Visit>
void for_each_run(std::span<const Mask> marks, int size, Visit visit) {
  const int length = static_cast<int>(marks.size());
  Mask all = 0;
  for (const Mask mask : marks) all |= mask;
  for (int low = 1; low + length - 1 <= size; ++low) {
    const Mask run = from_to(low, low + length - 1);
    if ((run & ~all) == 0 && std::ranges::all_of(marks, [&](Mask mask) { return (mask & run) != 0; }))
      visit(run);
  }
}

bool narrow_renban(const Rule& /*rule*/, int size, std::span<Mask> marks, Depth depth) {
  Mask once = 0, twice = 0, possible = 0, needed = up_to(size);
  for (const Mask mask : marks) {
    twice |= once & mask;
    once |= mask;
  }
  for_each_run(marks, size, [&](Mask run) {
    possible |= run;
    needed &= run;
  });
  for (Mask& mask : marks) {
    const Mask own = depth == Depth::exact ? mask & needed & ~twice : 0;
    mask &= own != 0 ? own & possible : possible;
  }
  return possible != 0;
}

std::string tell_renban(const Account& account) {
  std::vector<std::string> runs;
  Mask possible = 0;
  for_each_run(account.marks, account.size, [&](Mask run) {
    runs.push_back(account.digit(lowest(run)) + " to " + account.digit(highest(run)));
    possible |= run;
  });
  const bool pinned = std::ranges::any_of(account.lost, [&](Mask lost) { return (lost & possible) != 0; });
  return " Its cells can only hold " + account.list(runs, "or") +
         (pinned ? ", and a digit that it must have has only one place on it." : ".");
}

void renban_parts(Parts& parts, const Rule& rule) {
  constexpr Wording kWording = {Technique::renban, "the renban from {at}",
                                "The renban from {at} is a run of consecutive digits."};
  parts.differ(rule.cells, kWording.name);
  parts.reason({narrow_renban, tell_renban, true}, kWording);
}

class Nabner final : public Propagator {
 public:
  using Propagator::Propagator;

  bool narrow(Board& board) const override {
    if (2 * std::ssize(cells) - 1 > board.model.size) return false;
    for (const int cell : cells) {
      const Mask too_close = from_to(highest(board[cell]) - 1, lowest(board[cell]) + 1);
      for (const int other : cells) {
        if (other != cell && !board.keep(other, ~too_close)) return false;
      }
    }
    return true;
  }
};

void add_nabner(Model& model, const Rule& rule) { model.add(std::make_unique<Nabner>(rule.cells)); }

void nabner_parts(Parts& parts, const Rule& rule) {
  constexpr Wording kWording = {Technique::nabner, "the nabner from {at}",
                                "On the nabner, {a} and {b} differ by at least 2."};
  parts.differ(rule.cells, kWording.name);
  for (int gap = 1; gap < parts.size; ++gap)
    parts.relate_along(
        rule.cells, gap, [](int a, int b) { return std::abs(a - b) >= 2; }, kWording);
}

/// Calls `visit` with each two digits that the ends can hold, and the digits that they leave the inner cells.
template <typename Visit>
void for_each_ends(const Rule& rule, int size, std::span<const Mask> marks, Visit visit) {
  const bool lockout = rule.kind == Kind::lockout;
  const auto inner = marks.subspan(1, marks.size() - 2);
  for (Mask first = marks.front(); first != 0; first &= first - 1) {
    for (Mask end = marks.back(); end != 0; end &= end - 1) {
      const int low = std::min(lowest(first), lowest(end)), high = std::max(lowest(first), lowest(end));
      if (lockout && high - low < size / 2) continue;
      const Mask allowed = lockout ? ~from_to(low, high) : from_to(low + 1, high - 1);
      if (std::ranges::all_of(inner, [&](Mask mask) { return (mask & allowed) != 0; }))
        visit(lowest_bit(first), lowest_bit(end), allowed);
    }
  }
}

bool narrow_ends(const Rule& rule, int size, std::span<Mask> marks, Depth /*depth*/) {
  Mask firsts = 0, lasts = 0, inners = 0;
  for_each_ends(rule, size, marks, [&](Mask first, Mask last, Mask allowed) {
    firsts |= first;
    lasts |= last;
    inners |= allowed;
  });
  for (Mask& mask : marks) mask &= &mask == &marks.front() ? firsts : &mask == &marks.back() ? lasts : inners;
  return firsts != 0;
}

std::string tell_ends(const Account& account) {
  constexpr std::size_t kMostListed = 6;
  const std::size_t last = account.marks.size() - 1;
  std::vector<std::string> pairs;
  Mask inners = 0;
  for_each_ends(account.rule, account.size, account.marks, [&](Mask first, Mask end, Mask allowed) {
    pairs.push_back(account.digits(first, "") + '-' + account.digits(end, ""));
    inners |= allowed;
  });
  if (pairs.size() <= kMostListed)
    return " To leave every cell on it a digit, those ends can only be " + account.list(pairs, "or") + ".";
  std::string text;
  for (const std::size_t end : {std::size_t{0}, last}) {
    if (account.lost[end] == 0) continue;
    text += " With " + account.digits(account.lost[end], "or") + " in " + account.cell(end) +
            ", no candidate of " + account.cell(last - end) + " would suit the whole line.";
  }
  Mask lost = 0;
  for (std::size_t i = 1; i < last; ++i) lost |= account.lost[i] & ~inners;
  return lost == 0
             ? text
             : text + " No two digits that the ends can have allow " + account.digits(lost, "or") + " on it.";
}

void ends_parts(Parts& parts, const Rule& rule) {
  constexpr Reasoning kReasoning = {narrow_ends, tell_ends};
  if (rule.kind == Kind::between) {
    return parts.reason(kReasoning,
                        {Technique::between_line, "the between line from {at}",
                         "The digits on the line from {at} to {end} lie between those of its ends."});
  }
  parts.reason(kReasoning,
               {Technique::lockout_line, "the lockout line from {at}",
                "The ends {at} and {end} of the lockout line differ by at least {x}, and no digit on "
                "it is in their range.",
                parts.size / 2});
}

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

void whispers_parts(Parts& parts, const Rule& rule) {
  constexpr std::string_view kName = "the whispers line from {at}";
  const Mask middle = from_to(parts.size - rule.value + 1, rule.value);
  if (parts.implied && middle != 0 && rule.cells.size() > 1) {
    parts.only(rule.cells, ~middle,
               {Technique::whispers, kName,
                "Each digit on the whispers line from {at} needs a neighbour that differs from it by at "
                "least {v}."});
  }
  parts.relate_along(
      rule.cells, 1, [&](int a, int b) { return std::abs(a - b) >= rule.value; },
      {Technique::whispers, kName, "On the whispers line, {a} and {b} differ by at least {v}."});
}

void palindrome_parts(Parts& parts, const Rule& rule) {
  const Cells& cells = rule.cells;
  for (std::size_t i = 0; i < cells.size() / 2; ++i) {
    parts.relate(
        cells[i], cells[cells.size() - 1 - i], [](int a, int b) { return a == b; },
        {Technique::equal_cells, "the palindrome from {at}", "On the palindrome, {a} and {b} are equal."});
  }
}

void class_parts(Parts& parts, const Rule& rule) {
  const bool modular = rule.kind == Kind::modular;
  const int outer = (parts.size + 1) / 3;
  const auto class_of = [&](int digit) {
    return modular ? digit % 3 : (digit > outer) + (digit > parts.size - outer);
  };
  const auto differ = [&](int a, int b) { return class_of(a) != class_of(b); };
  Wording wording = {
      Technique::digit_classes, modular ? "the modular line from {at}" : "the entropic line from {at}",
      modular ? "On the modular line, {a} and {b} leave different remainders when divided by 3."
              : "On the entropic line, {a} and {b} differ in being low (to {x}), middle or high (from {y}).",
      outer, parts.size - outer + 1};
  parts.relate_along(rule.cells, 1, differ, wording);
  parts.relate_along(rule.cells, 2, differ, wording);
  wording.law =
      modular ? "{a} and {b} are three apart on the modular line, so they leave the same remainder when "
                "divided by 3."
              : "{a} and {b} are three apart on the entropic line, so they are alike in being low (to {x}), "
                "middle "
                "or high (from {y}).";
  if (parts.implied)
    parts.relate_along(
        rule.cells, 3, [&](int a, int b) { return !differ(a, b); }, wording);
}

}  // namespace

KindRows line_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::thermometer,
               .keyword = "thermometer",
               .name = "thermometer",
               .aliases = "thermo",
               .link_key = "thermometer",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Thermometer: digits increase from the bulb.",
               .look = Look::bulb_line,
               .parts = thermometer_parts,
               .add = add_thermometer,
               .follow = follows_order},
      KindInfo{.kind = Kind::slow_thermometer,
               .keyword = "slow-thermometer",
               .name = "slow thermometer",
               .aliases = "slow-thermo",
               .link_key = "slowthermometer",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Slow thermometer: digits never decrease from the bulb.",
               .look = Look::bulb_line,
               .parts = thermometer_parts,
               .add = add_thermometer,
               .follow = follows_order},
      KindInfo{.kind = Kind::palindrome,
               .keyword = "palindrome",
               .name = "palindrome",
               .link_key = "palindrome",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Palindrome: a line reads the same from either end.",
               .look = Look::line,
               .parts = palindrome_parts,
               .add = add_parts,
               .follow = follows_any_digits},
      KindInfo{.kind = Kind::renban,
               .keyword = "renban",
               .name = "renban",
               .link_key = "renban",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .is_set = true,
               .sentence = "Renban: a line holds a run of consecutive digits, once each and in any order.",
               .look = Look::line,
               .parts = renban_parts,
               .separate = separate_cells,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::nabner,
               .keyword = "nabner",
               .name = "nabner",
               .link_key = "nabner",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .is_set = true,
               .sentence = "Nabner: any two digits anywhere on a line differ by at least 2.",
               .look = Look::line,
               .parts = nabner_parts,
               .add = add_nabner,
               .follow = follows_distances},
      KindInfo{.kind = Kind::whispers,
               .keyword = "whispers",
               .name = "whispers",
               .aliases = "whisper",
               .link_key = "whispers",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .value = {0, kLargestSize},
               .usual_value = [](int size) { return (size + 1) / 2; },
               .sentence = "Whispers: neighbours on a line differ by at least {}.",
               .look = Look::line,
               .parts = whispers_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::between,
               .keyword = "between",
               .name = "between line",
               .link_key = "betweenline",
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Between: the digits on a line lie strictly between those at its ends.",
               .look = Look::ringed_line,
               .parts = ends_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::lockout,
               .keyword = "lockout",
               .name = "lockout line",
               .link_key = "lockout",
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Lockout: a line’s ends differ by at least {}, and each digit on it is below both "
                           "or above both.",
               .look = Look::diamond_line,
               .parts = ends_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::entropic,
               .keyword = "entropic",
               .name = "entropic line",
               .link_key = "entropicline",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence =
                   "Entropic: no three successive cells on a line hold two digits from one of the groups {}.",
               .look = Look::line,
               .parts = class_parts,
               .add = add_parts,
               .follow = follows_distances},
      KindInfo{.kind = Kind::modular,
               .keyword = "modular",
               .name = "modular line",
               .link_key = "modularline",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence =
                   "Modular: no three successive cells on a line hold two digits from one of the groups {}.",
               .look = Look::line,
               .parts = class_parts,
               .add = add_parts,
               .follow = follows_distances},
  };
  return kRows;
}

}  // namespace pencilmark::variants
