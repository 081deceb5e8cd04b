// A way to fill a clue is blocked if its digits alone, with nothing further placed, leave a cell no
// candidate, a house no place for a digit, or another clue no way. A candidate in or beside the clue is false
// if the few ways that allow it are all blocked.
#include "logic/clues/blocking.hpp"

#include "logic/clues/fillings.hpp"
#include "logic/describe.hpp"

namespace pencilmark::logic {
namespace {

/// More than this is no longer one thought. The orders of one set of digits are told as one way.
constexpr std::size_t kMostBlockers = 3, kMostWaysTold = 6, kMostWaysBlocked = 48;
constexpr int kMostOpenCells = 7;

class BlockingFinder {
 public:
  explicit BlockingFinder(const GeneralSearch& search)
      : search_(search),
        position_(search.position),
        filled_(search.position),
        clues_of_(search.position.grid().cell_count()) {
    for (const Clue* clue : search.clues) {
      for (const int cell : clue->cells) clues_of_[cell].push_back(clue);
    }
  }

  /// Returns true if told to stop.
  bool look_at(const Clue& clue) {
    ClueMarks marks(position_, clue);
    if (clue.cells.size() > Clue::kMostCells || std::ranges::count_if(marks.all(), several) > kMostOpenCells)
      return false;
    const Filler filler(clue, {&clue});
    free_.clear();
    for (DigitId digit{}; digit < clue.grid.size(); ++digit) {
      const Mask holders = holders_of(marks.all(), digit);
      WideCellSet cells;
      for (const int i : Bits(holders))
        cells |= clue.grid.peers(clue.cell(i)) | WideCellSet::of(clue.cell(i));
      std::vector<Mask> undecided;
      for (const CellId cell : cells& position_.cells_with(digit)) {
        const std::size_t own = std::ranges::find(clue.cells, cell) - clue.cells.begin();
        const Mask seen = clue.seen_from(cell) & holders;
        const bool inside = own < clue.cells.size();
        if (!inside && std::ranges::count(undecided, seen) > 0) continue;
        ClueMarks left(marks.all());
        for (const int i : Bits(seen)) left[i] &= ~bit(digit);
        if (inside) left[own] = bit(digit);
        const std::optional<Blocking> blocking = all_blocked(filler, left.all());
        if (!blocking && !inside) undecided.push_back(seen);
        if (blocking && search_.visit(move_from(*blocking, cell, digit, inside ? 0 : seen))) return true;
      }
    }
    return false;
  }

 private:
  std::optional<Blocking> all_blocked(const Filler& filler, std::span<const Mask> marks) {
    const auto fits = [&](const Filling& way) {
      return std::equal(marks.begin(), marks.end(), way.begin(), std::bit_and());
    };
    if (std::ranges::any_of(free_, fits)) return std::nullopt;
    Blocking blocking = {filler.members()[0]};
    const auto add = [&](const Filling& way) {
      const std::optional<std::size_t> blocker = block(way, blocking);
      blocker ? blocking.ways.push_back({way, *blocker}) : free_.push_back(way);
      return blocker && blocking.blockers.size() <= kMostBlockers && blocking.ways.size() <= kMostWaysBlocked;
    };
    if (!filler.all_of(marks, add) || blocking.ways.empty()) return std::nullopt;
    if (blocking.ways.size() > kMostWaysTold) merge_orders(blocking);
    return blocking.ways.size() <= kMostWaysTold ? std::optional(std::move(blocking)) : std::nullopt;
  }

  /// The index of what blocks the way, which is added to the blockers unless one of them does.
  std::optional<std::size_t> block(const Filling& way, Blocking& blocking) {
    filled_ = position_;
    for (std::size_t i = 0; i < blocking.clue->cells.size(); ++i) {
      const int candidate = General::candidate_at(blocking.clue->cell(i), lowest_digit(way[i]));
      if (several(position_.digits(blocking.clue->cell(i)))) filled_.place(candidate);
    }
    for (std::size_t known = 0; known < blocking.blockers.size(); ++known) {
      if (blocks(blocking.blockers[known])) return known;
    }
    const std::optional<Blocker> found = filled_.gap() ? Blocker{.gap = *filled_.gap()} : blocking_clue();
    if (!found) return std::nullopt;
    blocking.blockers.push_back(*found);
    return blocking.blockers.size() - 1;
  }

  bool blocks(const Blocker& blocker) const {
    if (blocker.clue != nullptr) {
      ClueMarks marks(filled_, *blocker.clue);
      return std::ranges::count(marks.all(), 0) == 0 && !blocker.clue->narrow(marks.all(), Depth::exact, 0);
    }
    const auto [cell, house, digit] = blocker.gap;
    if (cell != kNoCell) return filled_.marks(cell) == 0;
    return std::ranges::none_of(filled_.grid().members(house), [&, own = bit(digit)](int member) {
      return (filled_.marks(static_cast<CellId>(member)) & own) != 0;
    });
  }

  /// Each clue is asked once, at the first of its cells that has changed.
  std::optional<Blocker> blocking_clue() const {
    const auto has_changed = [&](int cell) {
      return filled_.marks(static_cast<CellId>(cell)) != position_.marks(static_cast<CellId>(cell));
    };
    for (const CellId cell : position_.blanks()) {
      if (!has_changed(cell)) continue;
      for (const Clue* clue : clues_of_[cell]) {
        if (*std::ranges::find_if(clue->cells, has_changed) == cell && blocks({clue})) return Blocker{clue};
      }
    }
    return std::nullopt;
  }

  /// Ways that have the same different digits become one, if they also all have one blocker.
  void merge_orders(Blocking& blocking) const {
    const auto digits_of = [&](const Blocking::Way& way) {
      Mask digits = 0;
      for (std::size_t i = 0; i < blocking.clue->cells.size(); ++i) {
        if (!several(position_.digits(blocking.clue->cell(i)))) continue;
        if ((digits & way.digits[i]) != 0) return Mask{0};
        digits |= way.digits[i];
      }
      return digits;
    };
    std::vector<Blocking::Way>& ways = blocking.ways;
    for (auto way = ways.begin(); way != ways.end(); ++way) {
      const auto alike = [&, own = digits_of(*way)](const Blocking::Way& other) {
        return own != 0 && digits_of(other) == own;
      };
      const auto apart = [&](const Blocking::Way& other) {
        return alike(other) && other.blocker != way->blocker;
      };
      if (std::none_of(way + 1, ways.end(), alike) || std::ranges::any_of(ways, apart)) continue;
      way->any_order = true;
      ways.erase(std::remove_if(way + 1, ways.end(), alike), ways.end());
    }
  }

  /// A cell outside the clue loses the digit together with all others that see as much of the clue.
  GeneralMove move_from(const Blocking& blocking, CellId cell, DigitId digit, Mask seen) const {
    GeneralMove move = move_of<General>(Technique::blocked_combination);
    move.cells = blocking.clue->cell_set();
    move.digits = bit(digit);
    move.removed.add(
        seen == 0 ? WideCellSet::of(cell) : seeing(position_, *blocking.clue, seen, digit) - move.cells,
        digit);
    for (const auto& [clue, gap] : blocking.blockers) {
      if (clue != nullptr) {
        move.cells |= clue->cell_set();
      } else if (gap.cell != kNoCell) {
        move.cells.add(gap.cell);
      } else {
        move.cells |= position_.grid().cells_of(gap.house) & position_.cells_with(gap.digit);
        move.grounds.locks.emplace_back(gap.house, gap.digit);
      }
    }
    move.grounds.blocking = std::make_shared<Blocking>(blocking);
    return move;
  }

  const GeneralSearch& search_;
  const GeneralPosition& position_;
  /// The position with the way in hand placed.
  GeneralPosition filled_;
  std::vector<std::vector<const Clue*>> clues_of_;
  /// Ways to fill the clue in hand that nothing blocks.
  std::vector<Filling> free_;
};

/// In the clue's order.
std::string open_cells_text(const GeneralPosition& position, const Clue& clue) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < clue.cells.size(); ++i) {
    if (several(position.digits(clue.cell(i)))) names.push_back(position.grid().cell_name(clue.cell(i)));
  }
  return words::list(names);
}

std::string blocker_text(const GeneralPosition& position, const Blocker& blocker) {
  const Words<General> say{position.grid()};
  const auto& [clue, gap] = blocker;
  if (clue != nullptr) {
    const bool is_part =
        clue->cells.size() == 2 && clue->name().find(say.cell(clue->cell(1))) == std::string::npos;
    return "no way to fill " + (is_part ? say.cells(clue->cell_set()) + " of " : "") + clue->name();
  }
  return gap.cell != kNoCell ? say.cell(gap.cell) + " no candidate"
                             : say.unit(gap.house) + " no place for " + say.digit(gap.digit);
}

}  // namespace

bool find_blocked_combinations(const GeneralSearch& search) {
  if (search.clues.empty()) return false;
  BlockingFinder finder(search);
  return std::ranges::any_of(search.clues, [&](const Clue* clue) { return finder.look_at(*clue); });
}

void describe_blocking(const GeneralPosition& position, const GeneralMove& move, Step& step) {
  const Words<General> say{position.grid()};
  const auto& [clue, blockers, ways] = *move.grounds.blocking;
  ClueMarks marks(position, *clue);
  std::vector<std::string> all;
  std::vector<std::vector<std::string>> blocked(blockers.size());
  for (const Blocking::Way& way : ways) {
    Mask digits = 0;
    for (const int i : Bits(way.any_order ? ~Mask{0} >> (32 - clue->cells.size()) : 0))
      digits |= several(marks[i]) ? way.digits[i] : 0;
    std::string set;
    for (const DigitId digit : Digits(digits)) set += (set.empty() ? "{" : ",") + say.digit(digit);
    all.push_back(way.any_order ? set + '}' : way_text(say, marks.all(), way.digits));
    blocked[way.blocker].push_back(all.back());
  }
  WideCellSet victims;
  for (const int victim : move.removed) victims.add(General::cell_of(victim));
  clue->cite_in(step);
  step.where = "Look at " + clue->place() + ".";
  step.text = clue->law() + " Of the ways to fill " + open_cells_text(position, *clue) + ", only " +
              words::list(all) + (all.size() == 1 ? " allows " : " allow ") + say.digits(move.digits) +
              " in " + say.cells(victims, "or") + ".";
  for (std::size_t i = 0; i < blockers.size(); ++i) {
    if (blockers[i].clue != nullptr) blockers[i].clue->cite_in(step);
    if (blockers[i].gap.house != kNoUnit) cite(say.grid, blockers[i].gap.house, step);
    const std::string subject = blockers.size() > 1 ? words::list(blocked[i], "or")
                                : all.size() > 1    ? "each"
                                                    : "that";
    step.text += (i == 0 ? " But " : "; ") + subject + " leaves " + blocker_text(position, blockers[i]);
  }
  step.text += '.';
}

}  // namespace pencilmark::logic
