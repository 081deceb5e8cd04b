// A candidate in a clue's cell is false if the clue cannot hold with it. One outside is false if the clue
// cannot do without its digit in the cells that it sees.
#include "logic/clues/looks.hpp"

namespace pencilmark::logic {
namespace {

GeneralMove move_about(const Clue& clue, Look look) {
  const bool outward = look == Look::used_up || look == Look::required;
  GeneralMove move = move_of<General>(outward                ? Technique::required_digit
                                      : look == Look::hidden ? Technique::hidden_combination
                                                             : clue.technique);
  move.cells = clue.cell_set();
  move.grounds.clue = &clue;
  move.grounds.look = look;
  return move;
}

/// The candidates that the clue's own cells lose. Nothing if there are none, and the clue can hold.
std::optional<GeneralMove> narrowing(const GeneralPosition& position, const Clue& clue, Look look,
                                     Mask needed) {
  ClueMarks marks(position, clue);
  const bool holds = clue.narrow(marks.all(), depth_of(look), needed);
  bool loses = false;
  for (std::size_t i = 0; i < clue.cells.size(); ++i)
    loses = loses || marks[i] != position.marks(clue.cell(i));
  if (holds && !loses) return std::nullopt;
  GeneralMove move = move_about(clue, look);
  move.grounds.fails = !holds;
  for (std::size_t i = 0; holds && i < clue.cells.size(); ++i)
    move.removed.add(clue.cell(i), position.digits(clue.cell(i)) & ~marks[i]);
  return move;
}

std::optional<GeneralMove> last_blank(const GeneralPosition& position, const Clue& clue) {
  std::optional<GeneralMove> move = narrowing(position, clue, Look::last, 0);
  if (!move || move->grounds.fails) return move;
  const CellId cell = General::cell_of(*move->removed.begin());
  const Mask left = position.digits(cell) & ~move->removed.digits();
  if (!single(left)) return std::nullopt;
  move->placed = General::candidate_at(cell, lowest_digit(left));
  move->removed = {};
  return move;
}

bool does_without(const Clue& clue, std::span<const Mask> marks, DigitId digit, Mask cells) {
  ClueMarks without(marks);
  for (const int i : Bits(cells)) {
    if ((without[i] &= ~bit(digit)) == 0) return false;
  }
  return clue.narrow(without.all(), Depth::exact, 0);
}

/// A digit that the clue needs in just some of the cells that could hold it.
bool add_confined(const GeneralPosition& position, std::span<const Mask> marks, DigitId digit,
                  GeneralMove& move) {
  const Clue& clue = *move.grounds.clue;
  const Mask holders = holders_of(marks, digit);
  std::vector<Mask> tried;
  for (const CellId other : position.cells_with(digit) - move.cells) {
    const Mask seen = clue.seen_from(other) & holders;
    if (!several(seen) || std::ranges::count(tried, seen) > 0) continue;
    tried.push_back(seen);
    if (does_without(clue, marks, digit, seen)) continue;
    move.removed.add(seeing(position, clue, seen, digit) - move.cells, digit);
    return true;
  }
  return false;
}

std::optional<GeneralMove> required_digits(const GeneralPosition& position, const Clue& clue, Look look) {
  if (clue.cells.size() > Clue::kMostCells) return std::nullopt;
  ClueMarks marks(position, clue);
  const Mask required = clue.required(marks.all());
  const bool all = General::size_of(required) == std::ranges::count_if(marks.all(), several);
  if (required == 0 || (look == Look::used_up && !all && !clue.at_a_glance)) return std::nullopt;
  std::optional<GeneralMove> move = requiring(position, clue, required, look);
  if (move || look != Look::required) return move;
  move = move_about(clue, look);
  for (const DigitId digit : Digits(required)) {
    if (add_confined(position, marks.all(), digit, *move)) return move;
  }
  return std::nullopt;
}

/// A house in which only the clue's cells can hold the digit, or kNoUnit.
UnitId house_locking(const GeneralPosition& position, const Clue& clue, Mask holders, DigitId digit) {
  for (const int i : Bits(holders)) {
    for (const General::Membership in : clue.grid.houses_around(clue.cell(i))) {
      int inside = 0;
      for (const int other : Bits(holders))
        inside += static_cast<int>(clue.grid.cells_of(in.house).contains(clue.cell(other)));
      if (inside == General::size_of(position.places(in.house, digit))) return in.house;
    }
  }
  return kNoUnit;
}

std::optional<GeneralMove> hidden_combination(const GeneralPosition& position, const Clue& clue) {
  if (!clue.all_differ()) return std::nullopt;
  ClueMarks marks(position, clue);
  std::vector<std::pair<UnitId, DigitId>> locks;
  Mask needed = 0;
  for (DigitId digit{}; digit < clue.grid.size(); ++digit) {
    const UnitId house = house_locking(position, clue, holders_of(marks.all(), digit), digit);
    if (house == kNoUnit) continue;
    locks.emplace_back(house, digit);
    needed |= bit(digit);
  }
  std::optional<GeneralMove> move =
      needed != 0 ? narrowing(position, clue, Look::hidden, needed) : std::nullopt;
  if (!move) return move;
  for (const auto& lock : locks) {
    const std::optional<GeneralMove> without =
        narrowing(position, clue, Look::hidden, needed & ~bit(lock.second));
    if (without && without->removed == move->removed && several(needed)) {
      needed &= ~bit(lock.second);
    } else {
      move->grounds.locks.push_back(lock);
    }
  }
  return move;
}

GeneralMove required_again(const GeneralPosition& position, GeneralMove move, int candidate) {
  const Clue& clue = *move.grounds.clue;
  ClueMarks marks(position, clue);
  const DigitId wanted = General::digit_of(candidate);
  const Mask others = move.removed.digits() & ~bit(wanted);
  move.removed = {};
  Mask seen = clue.seen_from(General::cell_of(candidate));
  for (const int i : Bits(seen)) seen ^= (marks[i] & bit(wanted)) == 0 ? bit(i) : 0;
  move.removed.add(seeing(position, clue, seen, wanted) - move.cells, wanted);
  for (const DigitId digit : Digits(others != 0 ? others & clue.required(marks.all()) : 0))
    move.removed.add(seeing(position, clue, holders_of(marks.all(), digit), digit) - move.cells, digit);
  return move;
}

}  // namespace

std::optional<GeneralMove> requiring(const GeneralPosition& position, const Clue& clue, Mask digits,
                                     Look look) {
  ClueMarks marks(position, clue);
  const WideCellSet own = clue.cell_set();
  CandidateSetOn<General> removed;
  for (const DigitId digit : Digits(digits))
    removed.add(seeing(position, clue, holders_of(marks.all(), digit), digit) - own, digit);
  if (removed.empty()) return std::nullopt;
  GeneralMove move = move_about(clue, look);
  move.removed = std::move(removed);
  return move;
}

Mask locked_digits(const GeneralMove& move) {
  Mask needed = 0;
  for (const auto& [house, digit] : move.grounds.locks) needed |= bit(digit);
  return needed;
}

std::optional<GeneralMove> look_at(const GeneralPosition& position, const Clue& clue, Look look) {
  switch (look) {
    case Look::last: return last_blank(position, clue);
    case Look::used_up:
    case Look::required: return required_digits(position, clue, look);
    case Look::hidden: return hidden_combination(position, clue);
    default: return narrowing(position, clue, look, 0);
  }
}

bool still_follows(const GeneralMove& move, std::span<const Mask> marks, int candidate) {
  const Clue& clue = *move.grounds.clue;
  if (move.technique == Technique::required_digit)
    return !does_without(clue, marks, General::digit_of(candidate),
                         clue.seen_from(General::cell_of(candidate)));
  ClueMarks left(marks);
  if (!clue.narrow(left.all(), depth_of(move.grounds.look), locked_digits(move))) return true;
  if (move.grounds.fails) return false;
  const int subject = move.placed != kNone ? move.placed : candidate;
  const Mask kept = left[std::ranges::find(clue.cells, General::cell_of(subject)) - clue.cells.begin()];
  return move.placed != kNone ? kept == bit(General::digit_of(subject))
                              : (kept & bit(General::digit_of(subject))) == 0;
}

GeneralMove look_again(const GeneralPosition& position, const GeneralMove& move, int candidate) {
  const Clue& clue = *move.grounds.clue;
  const bool outward = move.technique == Technique::required_digit;
  std::optional<GeneralMove> again =
      narrowing(position, clue, outward ? Look::exact : move.grounds.look, locked_digits(move));
  if (again && again->grounds.fails) {
    again->grounds.locks = move.grounds.locks;
    return *std::move(again);
  }
  if (outward) return required_again(position, move, candidate);
  if (!again || move.placed != kNone) return move;
  again->rating = move.rating;
  again->grounds.locks = move.grounds.locks;
  if (move.grounds.look != Look::exact || (again->cells & position.blanks()).size() <= 2)
    return *std::move(again);
  again->removed.erase_if([&](int other) { return General::cell_of(other) != General::cell_of(candidate); });
  return *std::move(again);
}

}  // namespace pencilmark::logic
