// Rules about the digits of single cells, and of a few together.

#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

int places_of(Mask digits, std::span<const Mask> marks) {
  return static_cast<int>(std::ranges::count_if(marks, [&](Mask mask) { return (mask & digits) != 0; }));
}

Mask listed_in(const Rule& rule) {
  Mask listed = 0;
  for (const int digit : rule.digits) listed |= mask_of(digit);
  return listed;
}

/// Each set of the listed digits needs as many cells as it has entries in the list. With just that many,
/// those cells hold nothing else. `visit` is told of such a set before they lose the rest.
template <typename Visit>
bool narrow_listed(const Rule& rule, std::span<Mask> marks, Visit visit) {
  const Mask listed = listed_in(rule);
  for (Mask some = -listed & listed; some != 0; some = (some - listed) & listed) {
    const auto needed =
        std::ranges::count_if(rule.digits, [&](int digit) { return (mask_of(digit) & some) != 0; });
    const int places = places_of(some, marks);
    if (places < needed) return false;
    if (places > needed) continue;
    visit(some);
    for (Mask& mask : marks) mask = (mask & some) != 0 ? mask & some : mask;
  }
  return true;
}

bool narrow_quadruple(const Rule& rule, int /*size*/, std::span<Mask> marks, Depth /*depth*/) {
  return narrow_listed(rule, marks, [](Mask /*some*/) {});
}

std::string tell_quadruple(const Account& account) {
  std::vector<Mask> marks = account.marks;
  std::string text;
  narrow_listed(account.rule, marks, [&](Mask some) {
    std::vector<std::string> holders;
    bool loses = false;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if ((marks[i] & some) == 0) continue;
      holders.push_back(account.cell(i));
      loses = loses || (marks[i] & ~some) != 0;
    }
    if (!loses) return;
    text += holders.size() == marks.size() ? " That fills those cells."
                                           : " Only " + account.list(holders, "and") + " can hold the " +
                                                 account.digits(some, "and") + ".";
  });
  return text;
}

void quadruple_parts(Parts& parts, const Rule& /*rule*/) {
  parts.reason({narrow_quadruple, tell_quadruple, true},
               {Technique::quadruple, "the quadruple at {at}", "The quadruple puts {digits} in {cells}."});
}

void parity_parts(Parts& parts, const Rule& rule) {
  constexpr Mask kOdd = 0x55555555;
  if (rule.kind == Kind::odd)
    return parts.only(rule.cells, kOdd, {Technique::odd_even, "the odd cell {at}", "{at} is marked as odd."});
  parts.only(rule.cells, ~kOdd, {Technique::odd_even, "the even cell {at}", "{at} is marked as even."});
}

std::string_view candidates_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.digits.empty() ? "lists no digit" : "";
}

void candidates_parts(Parts& parts, const Rule& rule) {
  parts.only(
      rule.cells, listed_in(rule),
      {Technique::given_candidates, "the small digits in {at}", "The small digits in {at} are {digits}."});
}

void extreme_parts(Parts& parts, const Rule& rule) {
  const bool above = rule.kind == Kind::maximum;
  const Wording wording = {
      Technique::inequality, above ? "the maximum at {at}" : "the minimum at {at}",
      above ? "The maximum {a} is greater than {b}." : "The minimum {a} is less than {b}."};
  const std::vector<Rule>& list = parts.rules.list();
  for (const int next : parts.geometry.adjacent(rule.cells[0])) {
    if (std::find(list.begin(), list.end(), Rule{rule.kind, {next}}) != list.end()) continue;
    parts.relate(
        rule.cells[0], next, [&](int a, int b) { return above ? a > b : a < b; }, wording);
  }
}

std::string_view clone_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.cells.size() % 2 == 0 ? "" : "has parts of different sizes";
}

void clone_parts(Parts& parts, const Rule& rule) {
  parts.relate_along(
      rule.cells, rule.cells.size() / 2, [](int a, int b) { return a == b; },
      {Technique::equal_cells, "the clones {a} and {b}", "{a} and {b} are clones, so they are equal."});
}

}  // namespace

KindRows cell_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::quadruple,
               .keyword = "quadruple",
               .name = "quadruple",
               .aliases = "quad",
               .link = {"quadruple"},
               .shape = Shape::corner,
               .cells = {1, 4},
               .most_digits = 4,
               .is_set = true,
               .sentence = "The digits in a small circle all appear in the cells around it.",
               .look = Look::corner_digits,
               .parts = quadruple_parts,
               .add = add_parts,
               .follow = follows_any_digits},
      KindInfo{.kind = Kind::clone,
               .keyword = "clone",
               .name = "clone",
               .link = {"clone", "", "Clone"},
               .shape = Shape::clone,
               .cells = {2, kLongestRule},
               .sentence = "Clones, which have the same letter, hold the same digits in the same places.",
               .look = Look::twin_areas,
               .fault = clone_fault,
               .parts = clone_parts,
               .add = add_parts,
               .follow = follows_any_digits},
      KindInfo{.kind = Kind::odd,
               .keyword = "odd",
               .name = "odd",
               .genre = "Odd-Even",
               .link = {"odd", "Grey circle"},
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is odd.",
               .look = Look::circle,
               .parts = parity_parts,
               .add = add_parts,
               .follow = follows_parity},
      KindInfo{.kind = Kind::even,
               .keyword = "even",
               .name = "even",
               .genre = "Odd-Even",
               .link = {"even", "Grey square"},
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is even.",
               .look = Look::square,
               .parts = parity_parts,
               .add = add_parts,
               .follow = follows_parity},
      KindInfo{.kind = Kind::candidates,
               .keyword = "candidates",
               .name = "candidates",
               .shape = Shape::cell,
               .cells = {1, 1},
               .most_digits = kLargestSize,
               .sentence = "A cell with small digits holds one of them.",
               .look = Look::small_digits,
               .fault = candidates_fault,
               .parts = candidates_parts,
               .add = add_parts,
               .follow = follows_any_digits},
      KindInfo{.kind = Kind::maximum,
               .keyword = "maximum",
               .name = "maximum",
               .genre = "Min-Max",
               .aliases = "max",
               .link = {"maximum", "Arrowheads that point out"},
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is greater than its neighbours on the marked sides.",
               .look = Look::points_out,
               .parts = extreme_parts,
               .add = add_parts,
               .follow = follows_extreme},
      KindInfo{.kind = Kind::minimum,
               .keyword = "minimum",
               .name = "minimum",
               .genre = "Min-Max",
               .aliases = "min",
               .link = {"minimum", "Arrowheads that point in"},
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is less than its neighbours on the marked sides.",
               .look = Look::points_in,
               .parts = extreme_parts,
               .add = add_parts,
               .follow = follows_extreme},
  };
  return kRows;
}

}  // namespace pencilmark::variants
