#include "logic/describe.hpp"

#include <algorithm>

#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;
using words::cells;
using words::digits;
using words::units;

std::string lock_text(const Move& move) {
  return "The " + digits(move.digits) + " of " + units(move.units) + " must be in " +
         cells(move.cells, "or") + ", so it is nowhere else in " + units(move.cover) + ".";
}

std::string hidden_subset_text(const Move& move) {
  return "The only places for " + digits(move.digits) + " in " + units(move.units) + " are " +
         cells(move.cells) + ", so those cells hold nothing else.";
}

std::string leaves_text(const Move& move, int unit) {
  return " That leaves " + cell_name(cell_of(move.placed)) + " as the only place for " +
         words::digit(digit_of(move.placed)) + " in " + units(bit(unit)) + ".";
}

std::string wing_text(const Position& position, const Move& move) {
  const int pivot = move.key_cells.first();
  std::string text = cell_name(pivot) + " is " + digits(position.digits(pivot), "or") + ".";
  for (const int pincer : move.cells - move.key_cells) {
    text += " If it is " + digits(position.digits(pincer) & ~move.key_digits) + ", " + cell_name(pincer) +
            " is " + digits(move.key_digits) + ".";
  }
  const CellSet holders = move.cells & position.cells_with(lowest(move.key_digits));
  return text + " So " + cells(holders, "or") + " is " + digits(move.key_digits) +
         ", and no cell that sees " + (holders.size() == 2 ? "both" : "all three") + " can be.";
}

/// How a loop or a grave is escaped.
std::string escape_text(const Move& move) {
  std::string escape =
      " So " + cells(move.key_cells, "or") + " must be " + digits(move.key_digits, "or") + ".";
  if (move.type == 3 && move.hidden_subset) {
    return escape + " That leaves just enough places for " + digits(move.subset_digits) + " in " +
           units(move.units) + ": one of those cells, and " + cells(move.subset_cells) + ".";
  }
  if (move.type == 3) {
    return escape + " With " + cells(move.subset_cells) + ", that uses up " + digits(move.subset_digits) +
           " in " + units(move.units) + ".";
  }
  if (move.type == 4) {
    return escape + " The other must be " + digits(move.subset_digits) + ", which fits nowhere else in " +
           units(move.units) + ".";
  }
  return escape;
}

std::string grave_text(const Position& position, const Move& move) {
  std::vector<std::string> extras;
  for (const int cell : move.key_cells) {
    Mask own = 0;
    for (const int digit : Bits(position.digits(cell) & move.key_digits)) {
      const auto crowded = [&](int unit) { return size_of(position.places(unit, digit)) != 2; };
      if (std::all_of(kUnitsAround[cell].begin(), kUnitsAround[cell].end(), crowded)) own |= bit(digit);
    }
    extras.push_back(digits(own) + " in " + cell_name(cell));
  }
  return "Without " + words::list(extras) +
         ", every empty cell would have two candidates and every digit two places in each unit, and such a "
         "grid never has just one solution." +
         escape_text(move);
}

std::string exclusion_text(const Move& move) {
  std::vector<std::string> doomed;
  move.removed.for_each([&](int candidate) {
    doomed.push_back(words::digit(digit_of(candidate)) + " in " + cell_name(cell_of(candidate)));
  });
  return "Every way to fill " + cells(move.cells) + " that has " + words::list(doomed, "or") +
         " either repeats a digit in a unit or leaves no candidate for " + cells(move.key_cells, "or") + ".";
}

std::string reasoning(const Position& position, const Move& move) {
  switch (move.technique) {
    case T::last_cell:
      return cells(move.cells) + " is the last empty cell in " + units(move.units) + ", so it is " +
             digits(move.digits) + ".";
    case T::hidden_single:
      return "The only place for " + digits(move.digits) + " in " + units(move.units) + " is " +
             cells(move.cells) + ".";
    case T::naked_single:
      return cells(move.cells) + " can only be " + digits(move.digits) +
             ": every other digit is ruled out there.";
    case T::direct_pointing:
    case T::direct_claiming:
      return lock_text(move) +
             leaves_text(move, core::units_of(cell_of(move.placed))[lowest(move.units) / 9]);
    case T::direct_hidden_pair:
    case T::direct_hidden_triple: return hidden_subset_text(move) + leaves_text(move, lowest(move.units));
    case T::pointing:
    case T::claiming: return lock_text(move);
    case T::hidden_pair:
    case T::hidden_triple:
    case T::hidden_quad: return hidden_subset_text(move);
    case T::naked_pair:
    case T::naked_triple:
    case T::naked_quad:
      return cells(move.cells) + " can hold only " + digits(move.digits) +
             ", so those digits are nowhere else in " + units(move.units) + ".";
    case T::x_wing:
    case T::swordfish:
    case T::jellyfish:
      return "The " + digits(move.digits) + "s of " + units(move.units) + " can only be in " +
             units(move.cover) + ", so there are no others in those " +
             (lowest(move.cover) < core::kFirstColumn ? "rows." : "columns.");
    case T::xy_wing:
    case T::xyz_wing: return wing_text(position, move);
    case T::unique_rectangle:
    case T::unique_loop:
      return "If " + cells(move.cells) + " held only " + digits(move.digits) +
             ", those digits could be swapped for a second solution." + escape_text(move);
    case T::bivalue_universal_grave: return grave_text(position, move);
    default: return exclusion_text(move);
  }
}

void describe_pattern(const Position& position, const Move& move, const std::vector<int>& removed,
                      Step& step) {
  const bool excludes =
      move.technique == T::aligned_pair_exclusion || move.technique == T::aligned_triplet_exclusion;
  for (const int cell : move.cells | move.key_cells | move.subset_cells) step.cells.push_back(cell);
  step.digits = DigitSet::from_bits(move.digits | move.subset_digits);

  const int centre = (excludes || move.key_cells.empty() ? move.cells : move.key_cells).first();
  const Mask region = move.units != 0 ? move.units : bit(kUnitsAround[centre][0]);
  for (const int unit : Bits(region)) step.units.push_back(unit);
  step.where = move.cover != 0   ? "Look at the " + digits(move.digits) + "s in " + units(region) + "."
               : move.units != 0 ? "Look at " + units(region) + "."
                                 : "Look at the candidates in " + units(region) + ".";

  step.text = reasoning(position, move);
  if (!removed.empty()) step.text += " Therefore " + words::removals(removed) + ".";
}

}  // namespace

Step describe(const Position& position, const Move& move) {
  Step step;
  step.technique = move.technique;
  step.rating = to_number(move.rating);
  if (move.placed != kNone) step.placements.push_back(to_public(move.placed));
  std::vector<int> removed;
  move.removed.for_each([&](int candidate) { removed.push_back(candidate); });
  std::sort(removed.begin(), removed.end());
  for (const int candidate : removed) step.eliminations.push_back(to_public(candidate));
  if (move.proof) {
    describe_chain(position, *move.proof, step);
  } else {
    describe_pattern(position, move, removed, step);
  }
  return step;
}

}  // namespace pencilmark::logic
