// A few houses each need the digit. If their places that a cell does not see cannot supply them all without
// a clash, then every way to place the digit in them has one that the cell sees.
#include "logic/clues/overlay.hpp"

#include "logic/clues/clue.hpp"
#include "logic/clues/exclusions.hpp"
#include "logic/describe.hpp"

namespace pencilmark::logic {
namespace {

/// More than this is no longer one thought: the ways to place the digit in all of the houses but the last,
/// and the clashes that are not plain sight.
constexpr std::size_t kMostOverlays = 4, kMostLinkedClashes = 8;

/// The search is over the digit's places, numbered from 0, of which this many fit in a CellSet.
constexpr int kMostPlaces = 128;

class OverlayFinder {
 public:
  OverlayFinder(const GeneralSearch& search, DigitId digit) : search_(search), digit_(digit) {
    const General& grid = search.position.grid();
    const WideCellSet& holders = search.position.cells_with(digit);
    std::vector<CellId> place_of(grid.cell_count());
    const auto places_in = [&](const WideCellSet& cells) {
      CellSet places;
      for (const CellId cell : cells& holders) places.add(place_of[cell]);
      return places;
    };
    for (const CellId cell : holders) {
      place_of[cell] = static_cast<CellId>(cells_.size());
      cells_.push_back(cell);
    }
    all_ = places_in(holders);
    for (const CellId cell : holders) {
      WideCellSet clashing = grid.peers(cell);
      for (const RuleLink& link : search.exclusions->of(General::candidate_at(cell, digit))) {
        if (General::digit_of(link.to) == digit) clashing.add(General::cell_of(link.to));
      }
      clashes_.push_back(places_in(clashing));
    }
    for (const UnitId house : grid.houses_in_order()) {
      if (search.position.places(house, digit) != 0)
        open_.push_back({house, places_in(grid.cells_of(house))});
    }
  }

  /// Returns true if told to stop.
  bool run(int house_count) {
    for (const CellId place : all_) {
      victim_ = place;
      chosen_.clear();
      tried_.assign(open_.size(), 0);
      if (extend({{all_ - clashes_[place]}, 1}, house_count) && offer()) return true;
    }
    return false;
  }

 private:
  struct House {
    UnitId id;
    CellSet places;
  };
  /// For each way to place the digit in the chosen houses, the places that it leaves.
  struct Overlays {
    std::array<CellSet, kMostOverlays> left;
    std::size_t count = 0;
  };

  /// Whether up to so many more houses leave no overlay. They are then among the chosen.
  bool extend(const Overlays& overlays, int houses_left) {
    CellSet any, every = all_;
    for (const CellSet left : std::span(overlays.left).first(overlays.count)) {
      any |= left;
      every &= left;
    }
    for (const House& house : open_) {
      if (!(house.places & any).empty()) continue;
      chosen_.push_back(&house);
      return true;
    }
    if (houses_left == 1) return false;
    Overlays wider;
    for (std::size_t i = 0; i < open_.size(); ++i) {
      const House& house = open_[i];
      // A house on which nothing so far bears can wait.
      if (tried_[i] != 0 || (house.places - every).empty() || house.places.contains(victim_)) continue;
      if (!widen(overlays, house, wider)) continue;
      tried_[i] = houses_left;
      chosen_.push_back(&house);
      if (extend(wider, houses_left - 1)) return true;
      chosen_.pop_back();
    }
    std::ranges::replace(tried_, houses_left, 0);
    return false;
  }

  /// False if there are too many.
  bool widen(const Overlays& overlays, const House& house, Overlays& wider) const {
    wider.count = 0;
    for (const CellSet left : std::span(overlays.left).first(overlays.count)) {
      for (const CellId place : house.places& left) {
        if (wider.count == kMostOverlays) return false;
        wider.left[wider.count++] = left - clashes_[place];
      }
    }
    return true;
  }

  bool offer() const {
    GeneralMove move = move_of<General>(Technique::pattern_overlay);
    move.digits = bit(digit_);
    move.removed.insert(General::candidate_at(cells_[victim_], digit_));
    for (const House* house : chosen_) {
      move.units.insert(house->id);
      for (const CellId place : house->places) move.cells.add(cells_[place]);
      for (const CellId place : house->places - clashes_[victim_]) move.key_cells.add(cells_[place]);
    }
    const auto note = [&](CellId cell, const WideCellSet& others) {
      search_.exclusions->add_between({digit_, WideCellSet::of(cell)}, {digit_, others}, move.grounds.links);
    };
    note(cells_[victim_], move.cells);
    WideCellSet later = move.key_cells;
    for (const CellId cell : move.key_cells) {
      later.flip(cell);
      note(cell, later);
    }
    return move.grounds.links.size() <= kMostLinkedClashes && search_.visit(move);
  }

  const GeneralSearch& search_;
  const DigitId digit_;
  /// For each place: its cell, and the places that cannot have the digit together with it.
  std::vector<CellId> cells_;
  std::vector<CellSet> clashes_;
  CellSet all_;
  std::vector<House> open_;
  CellId victim_{};
  std::vector<const House*> chosen_;
  /// For each house that has been chosen after the present ones or some of them, how many were then left to
  /// choose. It is not chosen again in another order.
  std::vector<int> tried_;
};

/// " Through the palindrome from r1c1, r2c2 also sees r5c5 and r6c6." Many clues go unnamed.
std::string clashes_text(const Words<General>& say, std::span<const RuleLink> links) {
  constexpr std::size_t kLongestNames = 60;
  if (links.empty()) return "";
  words::Grouping by_cell, by_clue;
  for (const RuleLink& link : links) {
    by_cell.add(say.cell(General::cell_of(link.from)), say.cell(General::cell_of(link.to)));
    by_clue.add("", link.clue->name());
  }
  std::vector<std::string> clauses;
  for (const auto& [cell, others] : by_cell.groups) clauses.push_back(cell + " sees " + words::list(others));
  const std::string names = words::list(by_clue.groups[0].second);
  return " Through " + (names.size() <= kLongestNames ? names : "the clues near them") + ", " +
         words::clauses(clauses) + '.';
}

}  // namespace

bool find_overlays(const GeneralSearch& search, int house_count) {
  for (DigitId digit{}; digit < search.position.grid().size(); ++digit) {
    if (search.position.cells_with(digit).size() <= kMostPlaces &&
        OverlayFinder(search, digit).run(house_count))
      return true;
  }
  return false;
}

void describe_overlay(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  const Words<General> say{position.grid()};
  const std::string digit = say.digits(move.digits),
                    victim = say.cell(General::cell_of(*move.removed.begin()));
  std::vector<std::string> places;
  for (const UnitId house : move.units) {
    cite(say.grid, house, step);
    const WideCellSet unseen = move.key_cells & say.grid.cells_of(house);
    places.push_back(say.unit(house) + (unseen.empty() ? " has none" : " has " + say.cells(unseen)));
  }
  step.where = "Look at the " + digit + "s in " + say.units(move.units) + ".";
  step.text = "Of the places for " + digit + " that " + victim + " does not see, " + words::clauses(places) +
              ". Those cannot give each house its " + digit + " unless two see each other." +
              clashes_text(say, move.grounds.links);
}

}  // namespace pencilmark::logic
