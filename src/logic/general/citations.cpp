#include "logic/general/citations.hpp"

#include "logic/clues/clue.hpp"
#include "logic/describe.hpp"
#include "logic/patterns/figure.hpp"

namespace pencilmark::logic {
namespace {

/// The unit by which two cells see each other, where it takes a rule; that of a rule which the step cites
/// already, if there is one. Otherwise kNoUnit.
UnitId ruled_sight(const General& grid, CellId a, CellId b, const Step& step) {
  UnitId found = kNoUnit;
  if (!grid.peers(a).contains(b)) return found;
  for (const UnitId unit : grid.units_around(a)) {
    if (!grid.cells_of(unit).contains(b)) continue;
    if (grid.rule_of(unit) == kNone) return kNoUnit;
    if (found == kNoUnit || std::ranges::count(step.rules, grid.rule_of(unit)) > 0) found = unit;
  }
  return found;
}

void cite_sight(const General& grid, const WideCellSet& some, const WideCellSet& others, Step& step) {
  for (const CellId a : some) {
    for (const CellId b : others& grid.peers(a)) {
      if (const UnitId unit = ruled_sight(grid, a, b, step); unit != kNoUnit)
        step.rules.push_back(grid.rule_of(unit));
    }
  }
}

/// Among cells that could hold the same digit.
void cite_sight_among(const GeneralPosition& position, const WideCellSet& cells, Step& step) {
  for (const DigitId digit : Digits(position.digits_in(cells)))
    cite_sight(position.grid(), cells & position.cells_with(digit), cells & position.cells_with(digit), step);
}

void cite_figure(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  const General& grid = position.grid();
  const auto& links = move.figure->links;
  const bool in_order = move.figure->form == Form::chain || move.figure->form == Form::loop;
  for (std::size_t i = 0; i < links.size(); ++i) {
    if (links[i].unit != kNoUnit) cite(grid, links[i].unit, step);
    cite_sight_among(position, links[i].set, step);
    if (in_order && (i > 0 || move.figure->form == Form::loop))
      cite_sight(grid, links[(i + links.size() - 1) % links.size()].to.cells, links[i].from.cells, step);
  }
  if (!in_order) cite_sight_among(position, move.cells, step);
}

/// A placement takes its digit from its peers without a step, so a single or a gap says where that took a
/// rule.
void cite_for_single(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  constexpr std::size_t kMostTold = 3;
  const General& grid = position.grid();
  const Words<General> say{grid};
  words::Grouping by_cause;
  const auto account_for = [&](CellId cell, DigitId digit) {
    std::pair<CellId, UnitId> cause = {kNoCell, kNoUnit};
    for (const CellId peer : grid.peers(cell) - position.blanks()) {
      if (position.entries()[peer] != digit + 1) continue;
      cause = {peer, ruled_sight(grid, cell, peer, step)};
      if (cause.second == kNoUnit) return;
    }
    if (cause.first == kNoCell) return;
    step.rules.push_back(grid.rule_of(cause.second));
    by_cause.add(
        " the " + say.digit(digit) + " in " + say.cell(cause.first) + " through " + say.unit(cause.second),
        say.cell(cell));
  };
  if (move.units.empty()) {
    for (const DigitId digit : Digits(grid.all_digits() & ~move.digits))
      account_for(move.cells.first(), digit);
  } else {
    for (const CellId cell : (grid.cells_of(*move.units.begin()) & position.blanks()) - move.cells)
      account_for(cell, lowest_digit(move.digits));
  }
  std::vector<std::string> told;
  for (const auto& [cause, cells] : by_cause.groups)
    told.push_back(words::list(cells) + (cells.size() == 1 ? " sees" : " see") + cause);
  if (!told.empty() && told.size() <= kMostTold) step.text += " Note that " + words::clauses(told) + ".";
}

void put_in_order(std::vector<int>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

void cite(const General& grid, UnitId unit, Step& step, bool cover) {
  const auto same = [&](const StepHouse& house) {
    return house.cells == grid.members(unit) && house.cover == cover;
  };
  if (std::ranges::any_of(step.houses, same)) return;
  step.houses.push_back({grid.unit_name(unit), grid.members(unit), cover});
  if (grid.rule_of(unit) != kNone) return step.rules.push_back(grid.rule_of(unit));
  (cover ? step.cover : step.units).push_back(unit);
}

void complete_citations(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  const General& grid = position.grid();
  const bool has_groups = std::ssize(grid.units_in_order()) > std::ssize(grid.geometry().houses());
  std::vector<const Clue*> clues;
  for (const RuleLink& link : move.grounds.links) {
    if (std::ranges::count(clues, link.clue) == 0) clues.emplace_back(link.clue)->cite_in(step);
    step.cells.insert(step.cells.end(), link.clue->cells.begin(), link.clue->cells.end());
    WideCellSet linked = link.clue->cell_set();
    linked.add(General::cell_of(link.from));
    linked.add(General::cell_of(link.to));
    cite_sight_among(position, linked, step);
  }
  if (move.figure) cite_figure(position, move, step);
  if (has_groups && !move.grounds.trial) {
    if (!move.figure && (move.units.empty() || move.technique == Technique::pattern_overlay))
      cite_sight_among(position, move.cells, step);
    for (const int victim : move.removed) {
      if (move.grounds.clue != nullptr && move.cells.contains(General::cell_of(victim))) continue;
      cite_sight(grid, WideCellSet::of(General::cell_of(victim)),
                 move.cells & position.cells_with(General::digit_of(victim)), step);
    }
    if (move.technique == Technique::hidden_single || move.technique == Technique::naked_single ||
        (move.grounds.fails && move.grounds.clue == nullptr))
      cite_for_single(position, move, step);
  }
  // Every step has somewhere to look.
  const auto has_place = [&](int rule) { return !grid.rules().list()[rule].cells.empty(); };
  if (step.houses.empty() && std::ranges::none_of(step.rules, has_place))
    cite(grid, grid.box_around(move.cells.first()), step);
  put_in_order(step.cells);
  put_in_order(step.rules);
}

}  // namespace pencilmark::logic
