// The ladder of every puzzle that is not classic: the player's patterns, with the steps about clues among
// them.
#pragma once

#include "logic/clues/rulebook.hpp"

namespace pencilmark::logic {

/// What a finder is told of the clues.
enum class Linking : std::uint8_t {
  none,
  stated,  ///< the weak links of those that the rules state
  all,     ///< also those of short innies, outies and leftovers, and of two clues in turn
  clues,   ///< the same clues themselves
};

struct GeneralRung {
  /// None of its steps rates lower.
  Tenths rating;
  /// A pattern's finder, and the range of the techniques that it finds.
  FinderOn<General> finder = nullptr;
  Technique technique = Technique::last_cell;
  Technique last = technique;
  Linking linking = Linking::none;
  /// Or else a look at each clue of a family that has up to so many blanks.
  Family family = Family::stated;
  Look look = Look::plain;
  int most_open = 0;
};

/// In order of rating. Trials follow them all.
std::span<const GeneralRung> general_rungs();

}  // namespace pencilmark::logic
