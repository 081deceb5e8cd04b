// The steps that only a general grid has, and the rules and houses that any step on it rests on.
#include "logic/general/describe.hpp"

#include "logic/clues/blocking.hpp"
#include "logic/clues/exclusions.hpp"
#include "logic/clues/looks.hpp"
#include "logic/clues/overlay.hpp"
#include "logic/describe.hpp"
#include "logic/general/citations.hpp"
#include "logic/general/trial.hpp"

namespace pencilmark::logic {
namespace {

Step describe_inside(const GeneralPosition& position, const GeneralMove& move);

/// The cells that lose most of their candidates are said to keep the rest.
std::string outcome_text(const GeneralPosition& position, const GeneralMove& move) {
  const Words<General> say{position.grid()};
  if (move.placed != kNone) return " So " + say.claim(move.placed, true) + ".";
  std::vector<int> gone, kept;
  for (auto first = move.removed.begin(); first != move.removed.end();) {
    const CellId cell = General::cell_of(*first);
    Mask left = position.digits(cell);
    auto end = first;
    for (; end != move.removed.end() && General::cell_of(*end) == cell; ++end)
      left ^= bit(General::digit_of(*end));
    if (left == 0 || General::size_of(left) >= end - first) {
      gone.insert(gone.end(), first, end);
    } else {
      for (const DigitId digit : Digits(left)) kept.push_back(General::candidate_at(cell, digit));
    }
    first = end;
  }
  return " Therefore " + say.removals(kept, "can only be") + (gone.empty() || kept.empty() ? "" : "; ") +
         say.removals(gone) + ".";
}

/// For each digit that cells outside the clue lose, where in the clue it is.
std::string required_text(const GeneralPosition& position, const GeneralMove& move) {
  const General& grid = position.grid();
  const Words<General> say{grid};
  std::vector<std::pair<WideCellSet, Mask>> groups;
  for (const DigitId digit : Digits(move.removed.digits())) {
    WideCellSet places = move.cells & position.cells_with(digit);
    for (const int victim : move.removed) {
      if (General::digit_of(victim) == digit) places &= grid.peers(General::cell_of(victim));
    }
    const auto same = std::ranges::find(groups, places, &std::pair<WideCellSet, Mask>::first);
    (same != groups.end() ? same->second : groups.emplace_back(places, 0).second) |= bit(digit);
  }
  std::vector<std::string> clauses;
  clauses.reserve(groups.size());
  for (const auto& [places, digits] : groups)
    clauses.push_back(say.digits(digits) +
                      (several(digits) && General::size_of(digits) < places.size() ? " among " : " in ") +
                      say.cells(places, several(digits) ? "and" : "or"));
  return " Every way to fill it has " + words::clauses(clauses) + ".";
}

std::string failure_text(const GeneralPosition& position, const Clue& clue) {
  constexpr std::size_t kMostShown = 9;
  const Words<General> say{position.grid()};
  std::string states;
  for (std::size_t i = 0; clue.cells.size() <= kMostShown && i < clue.cells.size(); ++i)
    states += (i == 0 ? ": " : "; ") + say.cell(clue.cell(i)) + " is " +
              say.digits(position.marks(clue.cell(i)), "or");
  return " But no way to fill it is left" + states + ".";
}

void describe_clue(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  const Clue& clue = *move.grounds.clue;
  Telling telling = {{position.grid()}, depth_of(move.grounds.look), locked_digits(move), {}, {}};
  Mask digits = 0;
  for (std::size_t i = 0; i < clue.cells.size(); ++i) {
    const CellId cell = clue.cell(i);
    Mask lost = 0;
    for (const DigitId digit : Digits(position.digits(cell))) {
      const int own = General::candidate_at(cell, digit);
      if (move.placed != kNone ? General::cell_of(move.placed) == cell && own != move.placed
                               : move.removed.contains(own))
        lost |= bit(digit);
    }
    telling.marks.push_back(position.marks(cell));
    telling.lost.push_back(lost);
    digits |= position.digits(cell) & ~lost;
  }
  clue.cite_in(step);
  step.where = "Look at " + clue.place() + ".";
  step.text = clue.law();
  for (const auto& [house, digit] : move.grounds.locks) {
    cite(position.grid(), house, step);
    step.text += " The " + telling.say.digit(digit) + " of " + telling.say.unit(house) +
                 " can only be in those cells.";
  }
  const bool outward = move.technique == Technique::required_digit;
  step.digits = WideDigitSet::from_bits(outward ? move.removed.digits() : digits);
  if (move.grounds.fails) {
    step.text += failure_text(position, clue);
  } else if (clue.cells.size() > 1 || step.houses.empty() || move.placed == kNone) {
    step.text +=
        clue.tell(telling) + (outward ? required_text(position, move) : "") + outcome_text(position, move);
  }
}

/// A cell's candidates or a digit's places, and what each does to the victim.
void describe_cases(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  const Words<General> say{position.grid()};
  const bool in_house = !move.units.empty();
  const std::string digits = say.digits(move.digits, "or");
  if (in_house) cite(position.grid(), *move.units.begin(), step);
  step.where = in_house ? "Look at the " + digits + "s in " + say.units(move.units) + "."
                        : "Look at " + say.cells(move.cells) + ".";
  step.text = in_house
                  ? "The " + digits + " of " + say.units(move.units) + " is in " + say.cells(move.cells, "or")
                  : say.cells(move.cells) + " is " + digits;
  if (move.grounds.links.empty()) {
    step.text += std::string(", so no cell that sees ") + (move.cells.size() == 2 ? "both" : "them all") +
                 " is " + digits + ".";
  } else {
    const int victim = *move.removed.begin();
    CandidateSetOn<General> cases;
    cases.add_present(position, move.cells, move.digits);
    for (const int one : cases) step.links.push_back({to_public<General>(one), to_public<General>(victim)});
    step.text +=
        '.' + reasons_text(say.grid, move.grounds.links, std::vector(cases.begin(), cases.end()), victim);
  }
}

void describe_gap(const General& grid, const GeneralMove& move, Step& step) {
  const Words<General> say{grid};
  step.digits = WideDigitSet::from_bits(move.digits);
  for (const UnitId house : move.units) cite(grid, house, step);
  step.where = "Look at " + (move.units.empty() ? say.cells(move.cells) : say.units(move.units)) + ".";
  step.text = move.units.empty() ? "But " + say.cells(move.cells) + " has no candidate left."
                                 : "But " + say.units(move.units) + " has no place left for " +
                                       say.digits(move.digits) + ".";
}

/// The conclusion, and under it the assumption and then each step, indented.
void describe_trial(GeneralPosition position, const Trial& trial, Step& step) {
  const Words<General> say{position.grid()};
  step.assumed = to_public<General>(trial.assumed);
  step.digits = WideDigitSet::from_bits(bit(General::digit_of(trial.assumed)));
  step.where = "Look at what follows if " + say.claim(trial.assumed, true) + ".";
  step.text = say.removals({trial.assumed}) + ", because that leads to a contradiction.\n  If " +
              say.claim(trial.assumed, true) + ":";
  position.place(trial.assumed);
  for (GeneralMove move : trial.moves) {
    // The trial may come later than it was found, when some of what its steps remove is gone.
    move.removed.erase_if([&](int candidate) { return !position.has(candidate); });
    if (is_idle(move)) continue;
    const Step& inner = step.steps.emplace_back(describe_inside(position, move));
    step.rules.insert(step.rules.end(), inner.rules.begin(), inner.rules.end());
    step.cells.insert(step.cells.end(), inner.cells.begin(), inner.cells.end());
    for (std::size_t from = 0, end = 0; end != std::string::npos; from = end + 1) {
      end = inner.text.find('\n', from);
      step.text.append("\n    ").append(inner.text, from, end - from);
    }
    play(move, position);
  }
}

Step describe_inside(const GeneralPosition& position, const GeneralMove& move) {
  const bool is_pattern = !general_only(move.technique);
  Step step = is_pattern ? describe(position, move, Ladder::player) : outcome_of(position, move);
  if (!is_pattern) {
    for (const CellId cell : move.cells) step.cells.push_back(cell);
  }
  if (move.grounds.clue != nullptr) {
    describe_clue(position, move, step);
  } else if (move.grounds.trial) {
    describe_trial(position, *move.grounds.trial, step);
  } else if (move.grounds.fails) {
    describe_gap(position.grid(), move, step);
  } else if (!is_pattern) {
    const auto tell = move.grounds.blocking                          ? describe_blocking
                      : move.technique == Technique::pattern_overlay ? describe_overlay
                                                                     : describe_cases;
    tell(position, move, step);
    step.digits = WideDigitSet::from_bits(move.digits);
    step.text += outcome_text(position, move);
  }
  complete_citations(position, move, step);
  return step;
}

}  // namespace

Step describe(const GeneralPosition& position, const GeneralMove& move) {
  Step step = describe_inside(position, move);
  step.entries = position.entries();
  step.marks = position.marks();
  return step;
}

std::vector<Step> describe(GeneralPosition position, std::span<const GeneralMove> moves) {
  std::vector<Step> steps;
  steps.reserve(moves.size());
  for (const GeneralMove& move : moves) {
    steps.push_back(describe(position, move));
    play(move, position);
  }
  return steps;
}

}  // namespace pencilmark::logic
