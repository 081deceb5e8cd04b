// Lines that say how far apart their digits are.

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

}  // namespace

KindRows line_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::palindrome,
               .keyword = "palindrome",
               .name = "palindrome",
               .link = {"palindrome", "Grey, with no bulb"},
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
               .link = {"renban", "Purple", "Renban", "#F067F0", 0.25},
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
               .link = {"nabner", "Gold", "Nabner", "#C9C883", 0.25},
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
               .link = {"whispers", "Green", "Whispers", "#67F067", 0.1875},
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .value = {0, kLargestSize},
               .usual_value = [](int size) { return (size + 1) / 2; },
               .is_pairwise = true,
               .sentence = "Whispers: neighbours on a line differ by at least {}.",
               .look = Look::line,
               .parts = whispers_parts,
               .add = add_parts,
               .follow = follows_distances},
  };
  return kRows;
}

}  // namespace pencilmark::variants
