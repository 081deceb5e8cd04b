#include "logic/describe.hpp"

#include <algorithm>

#include "logic/eureka.hpp"
#include "logic/grids.hpp"
#include "logic/ladder.hpp"
#include "logic/words.hpp"

namespace pencilmark::logic {
namespace {

using T = Technique;

/// A chain that would take more characters than this is told tersely.
constexpr std::size_t kLongestText = 600;

template <typename G>
std::string cover_word(const Words<G>& say, const MoveOn<G>& move) {
  return std::string(say.grid.plural_of(say.grid.type_of(*G::each(move.cover).begin()))) + '.';
}

template <typename G>
std::string lock_text(const Words<G>& say, const MoveOn<G>& move) {
  return "The " + say.digits(move.digits) + " of " + say.units(move.units) + " must be in " +
         say.cells(move.cells, "or") + ", so it is nowhere else in " + say.units(move.cover) + ".";
}

template <typename G>
std::string hidden_subset_text(const Words<G>& say, const MoveOn<G>& move) {
  return "The only places for " + say.digits(move.digits) + " in " + say.units(move.units) + " are " +
         say.cells(move.cells) + ", so those cells hold nothing else.";
}

template <typename G>
std::string naked_subset_text(const Words<G>& say, const MoveOn<G>& move) {
  const CellSetOn<G> unit = say.grid.cells_of(*G::each(move.units).begin());
  bool inside = true;
  move.removed.for_each([&](int candidate) { inside = inside && unit.contains(G::cell_of(candidate)); });
  return say.cells(move.cells) + " can hold only " + say.digits(move.digits) +
         (inside ? ", so those digits are nowhere else in " + say.units(move.units) + "."
                 : ", and they differ, so no cell that sees them all has one of those digits.");
}

template <typename G>
std::string wing_text(const PositionOn<G>& position, const MoveOn<G>& move) {
  const Words<G> say{position.grid()};
  const CellId pivot = move.key_cells.first();
  std::string text = say.cell(pivot) + " is " + say.digits(position.digits(pivot), "or") + ".";
  for (const CellId pincer : move.cells - move.key_cells) {
    text += " If it is " + say.digits(position.digits(pincer) & ~move.key_digits) + ", " + say.cell(pincer) +
            " is " + say.digits(move.key_digits) + ".";
  }
  const CellSetOn<G> holders = move.cells & position.cells_with(lowest_digit(move.key_digits));
  return text + " So " + say.cells(holders, "or") + " is " + say.digits(move.key_digits) +
         ", and no cell that sees " + (holders.size() == 2 ? "both" : "all three") + " can be.";
}

template <typename G>
std::string finned_text(const Words<G>& say, const MoveOn<G>& move) {
  const bool one = move.key_cells.single();
  const std::string name = say.digits(move.digits);
  return "The " + name + "s of " + say.units(move.units) + " can only be in " + say.units(move.cover) +
         (one ? ", or in the fin " : ", or in the fins ") + say.cells(move.key_cells) +
         (one ? ". If the fin is " : ". If a fin is ") + name + ", there is no other " + name + " in " +
         say.unit(say.grid.box_around(move.key_cells.first())) + ". If not, there are no other " + name +
         "s in those " + cover_word(say, move);
}

std::string leaves_text(const Move& move, UnitId unit) {
  return " That leaves " + cell_name(cell_of(move.placed)) + " as the only place for " +
         kSay.digit(digit_of(move.placed)) + " in " + kSay.unit(unit) + ".";
}

/// How a loop or a grave is escaped.
std::string escape_text(const Move& move) {
  std::string escape =
      " So " + kSay.cells(move.key_cells, "or") + " must be " + kSay.digits(move.key_digits, "or") + ".";
  if (move.type == 3 && move.hidden_subset) {
    return escape + " That leaves just enough places for " + kSay.digits(move.subset_digits) + " in " +
           kSay.units(move.units) + ": one of those cells, and " + kSay.cells(move.subset_cells) + ".";
  }
  if (move.type == 3) {
    return escape + " With " + kSay.cells(move.subset_cells) + ", that uses up " +
           kSay.digits(move.subset_digits) + " in " + kSay.units(move.units) + ".";
  }
  if (move.type == 4) {
    return escape + " The other must be " + kSay.digits(move.subset_digits) +
           ", which fits nowhere else in " + kSay.units(move.units) + ".";
  }
  if (move.type == 6) {
    return escape + " In " + kSay.units(move.units) + ", " + kSay.digits(move.subset_digits) +
           " fits only in the rectangle, so if one of those two cells is " + kSay.digits(move.subset_digits) +
           ", both are.";
  }
  return escape;
}

std::string swap_text(const Move& move) {
  return "If " + kSay.cells(move.cells) + " held only " + kSay.digits(move.digits) +
         ", those digits could be swapped for a second solution.";
}

std::string hidden_rectangle_text(const Move& move) {
  const CellId corner = move.key_cells.first();
  const CellSet beside = move.cells & kPeerCells[corner];
  const std::string other = kSay.digits(move.digits & ~move.subset_digits);
  return swap_text(move) + " In " + kSay.units(move.units) + ", " + kSay.digits(move.subset_digits) +
         " fits only in the rectangle. So if " + cell_name(corner) + " were " + other + ", " +
         kSay.cells(beside) + " would be " + kSay.digits(move.subset_digits) + ", and " +
         kSay.cells(move.cells - beside - move.key_cells) + " would be " + other + ".";
}

std::string grave_text(const Position& position, const Move& move) {
  std::vector<std::string> extras;
  for (const CellId cell : move.key_cells) {
    Mask own = 0;
    for (const DigitId digit : Digits(position.digits(cell) & move.key_digits)) {
      const auto crowded = [&](UnitId unit) { return size_of(position.places(unit, digit)) != 2; };
      if (std::all_of(kUnitsAround[cell].begin(), kUnitsAround[cell].end(), crowded)) own |= bit(digit);
    }
    extras.push_back(kSay.digits(own) + " in " + cell_name(cell));
  }
  return "Without " + words::list(extras) +
         ", every empty cell would have two candidates and every digit two places in each unit, and such a "
         "grid never has just one solution." +
         escape_text(move);
}

std::string exclusion_text(const Move& move) {
  std::vector<std::string> doomed;
  move.removed.for_each([&](int candidate) {
    doomed.push_back(kSay.digit(digit_of(candidate)) + " in " + cell_name(cell_of(candidate)));
  });
  return "Every way to fill " + kSay.cells(move.cells) + " that has " + words::list(doomed, "or") +
         " either repeats a digit in a unit or leaves no candidate for " + kSay.cells(move.key_cells, "or") +
         ".";
}

/// Empty for a technique that every grid has.
std::string classic_reasoning(const Position& position, const Move& move) {
  switch (move.technique) {
    case T::direct_pointing:
    case T::direct_claiming:
      return lock_text(kSay, move) +
             leaves_text(move, unit_like(lowest_unit(move.units), cell_of(move.placed)));
    case T::direct_hidden_pair:
    case T::direct_hidden_triple:
      return hidden_subset_text(kSay, move) + leaves_text(move, lowest_unit(move.units));
    case T::unique_rectangle:
    case T::unique_loop: return swap_text(move) + escape_text(move);
    case T::hidden_rectangle: return hidden_rectangle_text(move);
    case T::avoidable_rectangle: return swap_text(move) + " None of them was given." + escape_text(move);
    case T::bivalue_universal_grave: return grave_text(position, move);
    case T::aligned_pair_exclusion:
    case T::aligned_triplet_exclusion: return exclusion_text(move);
    default: return "";
  }
}

template <typename G>
std::string reasoning(const PositionOn<G>& position, const MoveOn<G>& move) {
  const Words<G> say{position.grid()};
  if constexpr (!G::kHasRules) {
    if (std::string text = classic_reasoning(position, move); !text.empty()) return text;
  }
  switch (move.technique) {
    case T::last_cell:
      return say.cells(move.cells) + " is the last empty cell in " + say.units(move.units) + ", so it is " +
             say.digits(move.digits) + ".";
    case T::hidden_single:
      return "The only place for " + say.digits(move.digits) + " in " + say.units(move.units) + " is " +
             say.cells(move.cells) + ".";
    case T::naked_single:
      return say.cells(move.cells) + " can only be " + say.digits(move.digits) +
             ": every other digit is ruled out there.";
    case T::pointing:
    case T::claiming: return lock_text(say, move);
    case T::hidden_pair:
    case T::hidden_triple:
    case T::hidden_quad: return hidden_subset_text(say, move);
    case T::naked_pair:
    case T::naked_triple:
    case T::naked_quad: return naked_subset_text(say, move);
    case T::x_wing:
    case T::swordfish:
    case T::jellyfish:
      return "The " + say.digits(move.digits) + "s of " + say.units(move.units) + " can only be in " +
             say.units(move.cover) + ", so there are no others in those " + cover_word(say, move);
    case T::xy_wing:
    case T::xyz_wing: return wing_text(position, move);
    default: return finned_text(say, move);
  }
}

template <typename G>
void describe_pattern(const PositionOn<G>& position, const MoveOn<G>& move, Step& step) {
  const Words<G> say{position.grid()};
  const bool excludes =
      move.technique == T::aligned_pair_exclusion || move.technique == T::aligned_triplet_exclusion;
  for (const CellId cell : move.cells | move.key_cells | move.subset_cells) step.cells.push_back(cell);
  step.digits = WideDigitSet::from_bits(move.digits | move.subset_digits);

  const CellId centre = (excludes || move.key_cells.empty() ? move.cells : move.key_cells).first();
  const bool has_units = move.units != UnitSetOn<G>();
  const UnitSetOn<G> region = has_units ? move.units : G::only(say.grid.box_around(centre));
  for (const UnitId unit : G::each(region)) cite(say.grid, unit, step);
  step.where = move.cover != UnitSetOn<G>()
                   ? "Look at the " + say.digits(move.digits) + "s in " + say.units(region) + "."
               : has_units ? "Look at " + say.units(region) + "."
                           : "Look at the candidates in " + say.units(region) + ".";

  step.text = reasoning(position, move);
}

template <typename G>
std::vector<int> in_order(const CandidateSetOn<G>& candidates) {
  std::vector<int> list;
  candidates.for_each([&](int candidate) { list.push_back(candidate); });
  std::sort(list.begin(), list.end());
  return list;
}

/// The cover, fins and sets of a move that has no figure.
template <typename G>
void mark_parts(const G& grid, const MoveOn<G>& move, Step& step) {
  for (const UnitId unit : G::each(move.cover)) cite(grid, unit, step, true);
  if (move.cover != UnitSetOn<G>()) {
    for (const CellId cell : move.key_cells) step.fins.push_back({cell, lowest(move.digits) + 1});
  }
  if (!needs_uniqueness(move.technique)) return;
  step.sets.push_back(to_public(PatternSet::Role::pivot, move.key_cells, move.key_digits));
  if (move.type == 3)
    step.sets.push_back(to_public(PatternSet::Role::subset, move.subset_cells, move.subset_digits));
}

}  // namespace

template <typename G>
Step outcome_of(const PositionOn<G>& position, const MoveOn<G>& move) {
  Step step;
  step.technique = move.technique;
  step.rating = to_number(move.rating);
  if (move.placed != kNone) step.placements.push_back(to_public<G>(move.placed));
  for (const int candidate : in_order(move.removed)) step.eliminations.push_back(to_public<G>(candidate));
  step.notation = eureka(position, move);
  return step;
}

template <typename G>
Step describe(const PositionOn<G>& position, const MoveOn<G>& move, Ladder ladder) {
  const Words<G> say{position.grid()};
  Step step = outcome_of(position, move);
  if constexpr (!G::kHasRules) {
    if (move.proof) {
      describe_chain(position, *move.proof, ladder, step);
      return step;
    }
  }
  const std::string outcome =
      move.removed.empty() ? "" : " Therefore " + say.removals(in_order(move.removed)) + ".";
  if (move.figure) {
    describe_figure(position, move, kLongestText - std::min(kLongestText, outcome.size()), step);
  } else {
    describe_pattern(position, move, step);
    if (ladder == Ladder::player) mark_parts(position.grid(), move, step);
  }
  step.text += outcome;
  return step;
}

template Step outcome_of(const PositionOn<Classic>&, const MoveOn<Classic>&);
template Step outcome_of(const PositionOn<General>&, const MoveOn<General>&);
template Step describe(const PositionOn<Classic>&, const MoveOn<Classic>&, Ladder);
template Step describe(const PositionOn<General>&, const MoveOn<General>&, Ladder);

}  // namespace pencilmark::logic
