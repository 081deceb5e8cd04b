#include "logic/clues/clue.hpp"

#include "logic/clues/combinations.hpp"

namespace pencilmark::logic {
namespace {

/// A line may pass a cell twice.
std::vector<int> once_each(const variants::Cells& cells) {
  std::vector<int> kept;
  WideCellSet seen;
  for (const int cell : cells) {
    if (!seen.contains(static_cast<CellId>(cell))) kept.push_back(cell);
    seen.add(static_cast<CellId>(cell));
  }
  return kept;
}

class LimitClue final : public RuleClue {
 public:
  LimitClue(const General& on, const Source& from, const variants::Cells& members, Mask digits)
      : RuleClue(on, from, once_each(members)), digits_(digits) {
    at_a_glance = true;
  }

  bool narrow(std::span<Mask> marks, Depth /*depth*/, Mask /*needed*/) const override {
    for (Mask& mask : marks) mask &= digits_;
    return std::ranges::count(marks, 0) == 0;
  }
  Mask required(std::span<const Mask> /*marks*/) const override { return 0; }
  std::string tell(const Telling& /*telling*/) const override { return ""; }

 private:
  Mask digits_;
};

class PairClue final : public RuleClue {
 public:
  PairClue(const General& on, const Source& from, int first, int second, variants::Relation holds)
      : RuleClue(on, from, {first, second}) {
    for (int a = 0; a < grid.size(); ++a) {
      for (int b = 0; b < grid.size(); ++b) partners_[a] |= holds(a + 1, b + 1) ? bit(b) : 0;
      if (!grid.peers(cell(0)).contains(cell(1))) continue;
      twins_ |= partners_[a] & bit(a);
      partners_[a] &= ~bit(a);
    }
  }

  bool narrow(std::span<Mask> marks, Depth /*depth*/, Mask /*needed*/) const override {
    Mask firsts = 0, seconds = 0;
    for (const int digit : Bits(marks[0])) {
      const Mask partners = partners_[digit] & marks[1];
      seconds |= partners;
      firsts |= partners != 0 ? bit(digit) : 0;
    }
    marks[0] = firsts;
    marks[1] = seconds;
    return firsts != 0;
  }

  std::string tell(const Telling& telling) const override {
    std::string text;
    std::array<Mask, 2> hopeless{};
    if ((((telling.lost[0] & telling.marks[1]) | (telling.lost[1] & telling.marks[0])) & twins_) != 0)
      text += " They see each other, so they differ.";
    for (const int own : {0, 1}) {
      std::array<Mask, 2> wanted = {grid.all_digits(), grid.all_digits()};
      wanted[own] = telling.lost[own];
      if (narrow(wanted, Depth::exact, 0))
        text += " " + telling.state(cell(1 - own), telling.marks[1 - own], wanted[1 - own]) + ".";
      hopeless[own] = telling.lost[own] & ~wanted[own];
    }
    if (std::ranges::any_of(telling.marks, single)) return text;
    std::vector<std::string> lonely;
    for (const int own : {0, 1}) {
      if (hopeless[own] != 0)
        lonely.push_back(telling.say.digits(hopeless[own], "or") + " in " + telling.say.cell(cell(own)));
    }
    if (hopeless[0] != 0 && hopeless[0] == hopeless[1]) lonely = {telling.say.digits(hopeless[0], "or")};
    return lonely.empty() ? text : " No digit goes with " + words::list(lonely, "or with") + "." + text;
  }

 private:
  /// For each digit of the first cell, those that the second may have.
  std::array<Mask, General::kMostDigits> partners_{};
  /// The digits that both could have, if they did not see each other.
  Mask twins_ = 0;
};

class StepAccount final : public variants::Account {
 public:
  StepAccount(const variants::Rule& source, const Telling& telling)
      : Account(source, telling.say.grid.size(), telling.depth), say_(telling.say) {}

  std::string cell(std::size_t index) const override {
    return say_.cell(static_cast<CellId>(rule.cells[index]));
  }
  std::string digits(Mask mask, std::string_view conjunction) const override {
    return say_.digits(mask, conjunction);
  }
  std::string list(const std::vector<std::string>& items, std::string_view conjunction) const override {
    return words::list(items, conjunction);
  }
  std::string ways(std::span<const Mask> cells, int total) const override {
    constexpr std::size_t kMostListed = 4;
    return cells.empty() ? "" : combinations_text(cells, total, 0, kMostListed);
  }

 private:
  Words<General> say_;
};

class ReasonedClue final : public RuleClue {
 public:
  ReasonedClue(const General& on, const Source& from, const variants::Reasoning& reasoning)
      : RuleClue(on, from, once_each(on.rules().list()[from.rule].cells)), reasoning_(reasoning) {
    at_a_glance = reasoning.at_a_glance;
    for (const int member : rule().cells)
      indexes_.push_back(std::ranges::find(cells, member) - cells.begin());
  }

  bool narrow(std::span<Mask> marks, Depth depth, Mask /*needed*/) const override {
    if (indexes_.size() == marks.size()) {
      return std::ranges::count(marks, 0) == 0 && reasoning_.narrow(rule(), grid.size(), marks, depth) &&
             std::ranges::count(marks, 0) == 0;
    }
    std::vector<Mask> line = along(marks);
    if (std::ranges::count(marks, 0) > 0 || !reasoning_.narrow(rule(), grid.size(), line, depth))
      return false;
    for (std::size_t i = 0; i < line.size(); ++i) marks[indexes_[i]] &= line[i];
    return std::ranges::count(marks, 0) == 0;
  }

  std::string tell(const Telling& telling) const override {
    StepAccount account(rule(), telling);
    account.marks = along(telling.marks);
    account.lost = along(telling.lost);
    return reasoning_.tell(account);
  }

 private:
  std::vector<Mask> along(std::span<const Mask> marks) const {
    std::vector<Mask> line(indexes_.size());
    for (std::size_t i = 0; i < line.size(); ++i) line[i] = marks[indexes_[i]];
    return line;
  }

  variants::Reasoning reasoning_;
  /// For each of the rule's cells, its place among the clue's.
  std::vector<std::size_t> indexes_;
};

}  // namespace

std::string Telling::state(CellId cell, Mask has, Mask missed) const {
  missed &= say.grid.all_digits() & ~has;
  const bool by_lack = missed != 0 && several(has) && General::size_of(missed) <= General::size_of(has);
  return say.cell(cell) + (by_lack ? " has no " + say.digits(missed, "or") : " is " + say.digits(has, "or"));
}

Mask Clue::required(std::span<const Mask> marks) const {
  Mask open = 0, needed = 0;
  for (const Mask mask : marks) open |= several(mask) ? mask : 0;
  for (const int digit : Bits(open)) {
    ClueMarks without(marks);
    for (Mask& mask : without.all()) mask &= several(mask) ? ~bit(digit) : ~Mask{0};
    if (!narrow(without.all(), Depth::exact, 0)) needed |= bit(digit);
  }
  return needed;
}

WideCellSet Clue::cell_set() const {
  WideCellSet set;
  for (std::size_t i = 0; i < cells.size(); ++i) set.add(cell(i));
  return set;
}

Mask Clue::seen_from(CellId other) const {
  Mask seen = 0;
  for (int i = 0; i < std::min<int>(std::ssize(cells), kMostCells); ++i)
    seen |= grid.peers(other).contains(cell(i)) ? bit(i) : 0;
  return seen;
}

Mask holders_of(std::span<const Mask> marks, DigitId digit) {
  Mask holders = 0;
  for (int i = 0; i < std::ssize(marks); ++i)
    holders |= several(marks[i]) && (marks[i] & bit(digit)) != 0 ? bit(i) : 0;
  return holders;
}

WideCellSet seeing(const GeneralPosition& position, const Clue& clue, Mask cells, DigitId digit) {
  WideCellSet victims = position.cells_with(digit);
  for (const int i : Bits(cells)) victims &= clue.grid.peers(clue.cell(i));
  return victims;
}

std::unique_ptr<Clue> limit_clue(const General& grid, const Source& source, const variants::Cells& cells,
                                 Mask digits) {
  return std::make_unique<LimitClue>(grid, source, cells, digits);
}

std::unique_ptr<Clue> pair_clue(const General& grid, const Source& source, int first, int second,
                                variants::Relation holds) {
  if (first != second) return std::make_unique<PairClue>(grid, source, first, second, holds);
  Mask digits = 0;
  for (int digit = 0; digit < grid.size(); ++digit) digits |= holds(digit + 1, digit + 1) ? bit(digit) : 0;
  return limit_clue(grid, source, {first}, digits);
}

std::unique_ptr<Clue> reasoned_clue(const General& grid, const Source& source,
                                    const variants::Reasoning& reasoning) {
  return std::make_unique<ReasonedClue>(grid, source, reasoning);
}

}  // namespace pencilmark::logic
