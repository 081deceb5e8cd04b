#include "logic/clues/combinations.hpp"
#include "logic/clues/sum.hpp"

namespace pencilmark::logic {
namespace {

constexpr std::size_t kMostCombinationsListed = 8;
constexpr std::size_t kMostFillingsListed = 6;

class SumTeller {
 public:
  SumTeller(const Clue& clue, const Equation& equation, const Telling& telling)
      : clue_(clue),
        equation_(equation),
        telling_(telling),
        say_(telling.say),
        sum_(clue, equation, telling.marks) {}

  std::string tell() {
    if (sum_.too_long || sum_.count == 0) return "";
    std::string rest = what_is_left();
    if (sum_.count == 1) return rest;
    if (sum_.is_cage()) return rest + combinations();
    if (sum_.count > 2 || !few_fillings()) {
      if (OpenSum bounded = sum_; bounded.narrow_groups(telling_.depth, 0) && explains(bounded.marks))
        return rest + bounds(bounded);
    }
    return rest + (few_fillings() ? fillings() : others(say_.grid.all_digits()));
  }

 private:
  Mask lost(int open) const { return telling_.lost[sum_.indexes[open]]; }

  bool explains(const std::array<Mask, Clue::kMostCells>& left) const {
    for (int i = 0; i < sum_.count; ++i) {
      if ((lost(i) & left[i]) != 0) return false;
    }
    return true;
  }

  std::string names(Mask open) const {
    std::vector<std::string> items;
    for (const int member : Bits(open)) items.push_back(say_.cell(clue_.cell(sum_.indexes[member])));
    return words::list(items);
  }
  Mask all() const { return ~Mask{0} >> (32 - sum_.count); }

  std::string what_is_left() const {
    if (sum_.count == std::ssize(clue_.cells)) return "";
    const auto plain = [](const Equation::Term& term) { return term.factor == 1; };
    if (std::ranges::all_of(equation_.terms, plain)) {
      return " The digits known so far make " + std::to_string(equation_.total - sum_.left) +
             (sum_.count == 1 && single(telling_.marks[sum_.indexes[0]] & ~lost(0))
                  ? "."
                  : ", which leaves " + std::to_string(sum_.left) + " for " + names(all()) + ".");
    }
    std::vector<std::string> known;
    for (std::size_t i = 0; i < clue_.cells.size(); ++i) {
      if (single(telling_.marks[i]))
        known.push_back(say_.cell(clue_.cell(i)) + " is " + say_.digits(telling_.marks[i]));
    }
    const bool leaves = sum_.count > 1 && sum_.is_cage();
    return " " + words::list(known) +
           (leaves ? ", which leaves " + std::to_string(sum_.sum()) + " for " + names(all()) : "") + ".";
  }

  std::string combinations() {
    const Mask needed = telling_.needed & ~sum_.known;
    const std::string sums = combinations_text(sum_.open(), sum_.sum(), needed, kMostCombinationsListed);
    const Combinations::Survey found = Combinations(sum_.open()).survey(sum_.sum(), sum_.sum(), needed);
    Mask gone = 0;
    for (int i = 0; i < sum_.count; ++i) gone |= lost(i);
    std::string text = sums.empty() ? "" : " That can only be " + sums + ".";
    if ((gone & found.any) != 0) return text + others(found.any);
    return sums.empty() && gone != 0
               ? " No combination that the cells can hold has " + say_.digits(gone, "or") + "."
               : text;
  }

  /// What the cells on which the losers depend have, or lack, of the digits that are `in_play`.
  std::string others(Mask in_play) const {
    constexpr int kMostShown = 4;
    Mask losers = 0;
    for (int i = 0; i < sum_.count; ++i) losers |= (lost(i) & in_play) != 0 ? bit(i) : 0;
    if (losers == 0) return "";
    if (sum_.count > kMostShown) return " The candidates of the other cells must be able to make the rest.";
    std::vector<std::string> states;
    for (int i = 0; i < sum_.count; ++i) {
      const Mask missed = sum_.count == 2 && sum_.is_cage()
                              ? variants::complements(lost(1 - i) & in_play, sum_.sum())
                              : in_play;
      if (losers != bit(i) && (missed & ~sum_.marks[i]) != 0)
        states.push_back(telling_.state(clue_.cell(sum_.indexes[i]), sum_.marks[i], missed));
    }
    return states.empty() ? "" : " " + words::clauses(states) + ".";
  }

  std::string range_of(const OpenSum::Group& group, std::string_view modal, variants::Bounds range,
                       bool least, bool most) const {
    const bool one = single(group.members);
    std::string text = names(group.members) + (modal.empty() ? one ? " is " : " make "
                                               : one         ? " must be "
                                                             : " must make ");
    if (range.least == range.most) return text + std::to_string(range.least);
    if (least && most) return text + std::to_string(range.least) + " to " + std::to_string(range.most);
    return text +
           (least ? "at least " + std::to_string(range.least) : "at most " + std::to_string(range.most));
  }

  /// One side's least bounds the other's least, and its own side's most.
  std::string bounds(const OpenSum& bounded) const {
    const std::span<const OpenSum::Group> groups(bounded.groups.data(), bounded.group_count);
    std::vector<std::string> given, drawn;
    std::vector<std::array<bool, 2>> used(groups.size());
    for (const OpenSum::Group& group : groups) {
      Mask gone = 0;
      for (const int member : Bits(group.members)) gone |= lost(member);
      if (gone == 0) continue;
      const bool raised = group.allowed.least > group.own.least,
                 lowered = group.allowed.most < group.own.most;
      drawn.push_back(range_of(group, "must", group.allowed, raised, lowered));
      for (std::size_t other = 0; other < groups.size(); ++other) {
        if (&groups[other] == &group) continue;
        const bool same_side = (groups[other].factor > 0) == (group.factor > 0);
        used[other] = {used[other][0] || (same_side ? lowered : raised),
                       used[other][1] || (same_side ? raised : lowered)};
      }
    }
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (used[i][0] || used[i][1])
        given.push_back(range_of(groups[i], "", groups[i].own, used[i][0], used[i][1]));
    }
    return drawn.empty() ? "" : " " + words::clauses(given) + ". So " + words::clauses(drawn) + ".";
  }

  bool few_fillings() const {
    std::size_t ways = 0;
    if (sum_.is_small()) sum_.for_each_filling([&](std::span<const int> /*digits*/) { ++ways; });
    return ways > 0 && ways <= kMostFillingsListed;
  }

  std::string fillings() const {
    std::vector<std::string> ways;
    sum_.for_each_filling([&](std::span<const int> digits) {
      std::string& way = ways.emplace_back();
      for (const int digit : digits)
        way += (way.empty() ? "" : "-") + say_.digit(static_cast<DigitId>(digit));
    });
    return " In that order, " + names(all()) + " can only be " + words::list(ways, "or") + ".";
  }

  const Clue& clue_;
  const Equation& equation_;
  const Telling& telling_;
  const Words<General>& say_;
  OpenSum sum_;
};

}  // namespace

std::string equation_text(const General& grid, const Equation& equation) {
  std::array<std::string, 2> sides;
  const auto add = [&](bool left, const std::string& term) {
    std::string& side = sides[left ? 0 : 1];
    side += (side.empty() ? "" : " + ") + term;
  };
  for (const auto [cell, factor] : equation.terms) {
    const std::string times = std::abs(factor) == 1 ? "" : std::to_string(std::abs(factor)) + " x ";
    add(factor > 0, times + grid.geometry().name(cell));
  }
  if (equation.total != 0) add(equation.total < 0, std::to_string(std::abs(equation.total)));
  return sides[0] + " = " + sides[1];
}

std::string RuleSum::law() const {
  Phrase own = phrase();
  own.equation = equation_text(grid, equation);
  return own.spell(source.wording.law);
}

std::string tell_sum(const Clue& clue, const Equation& equation, const Telling& telling) {
  return SumTeller(clue, equation, telling).tell();
}

}  // namespace pencilmark::logic
