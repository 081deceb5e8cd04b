#include "logic/general/follower.hpp"

#include "logic/clues/exclusions.hpp"
#include "logic/clues/looks.hpp"

namespace pencilmark::logic {
namespace {

constexpr int kMostOpenInDerived = 4;
constexpr int kMostCommonPlaces = 4;
constexpr int kMemoBits = 16;

}  // namespace

Follower::Follower(const Rulebook& book)
    : stated_count_(static_cast<int>(book.shelf(Family::stated).clues.size())),
      clues_of_(book.grid().cell_count()),
      noted_places_(book.grid().house_count() * book.grid().size()) {
  for (const Family family : {Family::stated, Family::one_house, Family::several_houses, Family::leftovers}) {
    for (const auto& clue : book.shelf(family).clues) {
      for (const int cell : clue->cells) clues_of_[cell].push_back(static_cast<int>(clues_.size()));
      clues_.push_back(clue.get());
    }
  }
  if (clues_.empty()) return;
  memos_.resize(std::size_t{1} << kMemoBits);
  noted_.resize(clues_of_.size());
  listed_.resize(clues_.size());
}

bool Follower::assume(GeneralPosition& position, int candidate, std::vector<GeneralMove>* moves) {
  begin(position, moves);
  position.place(candidate);
  return follow();
}

bool Follower::deny(GeneralPosition& position, int candidate, std::vector<GeneralMove>* moves) {
  begin(position, moves);
  position.remove(candidate);
  return follow();
}

void Follower::begin(GeneralPosition& position, std::vector<GeneralMove>* moves) {
  position_ = &position;
  moves_ = moves;
  steps_ = 0;
  noted_steps_ = kNone;
  broken_ = false;
  for (CellId cell{}; cell < std::ssize(noted_); ++cell) noted_[cell] = position.marks(cell);
  std::copy_n(position.places_in(UnitId{}), noted_places_.size(), noted_places_.begin());
  for (std::vector<int>& due : due_) due.clear();
  std::ranges::fill(listed_, 0);
}

bool Follower::follow() {
  for (int before = kNone; !failed() && std::exchange(before, steps_) != steps_;) {
    take_singles();
    take_clues(kStated);
    if (steps_ == before) take_clues(kRequired);
    if (steps_ == before) take_clues(kDerived);
    if (steps_ == before) take_common_peers();
  }
  if (moves_ != nullptr && failed() && !broken_) moves_->push_back(contradiction_at(*position_->gap()));
  return !failed();
}

void Follower::take_singles() {
  GeneralPosition& position = *position_;
  singles_.clear();
  position.any_lone_cell([&](CellId cell) {
    singles_.emplace_back(General::candidate_at(cell, lowest_digit(position.digits(cell))), kNoUnit);
    return false;
  });
  position.any_lone_place([&](UnitId house, int candidate) {
    singles_.emplace_back(candidate, house);
    return false;
  });
  for (const auto& [candidate, house] : singles_) {
    if (failed() || !position.has(candidate)) continue;
    const Technique technique = house == kNoUnit ? Technique::naked_single : Technique::hidden_single;
    if (moves_ != nullptr) moves_->push_back(placing<General>(technique, candidate, house));
    position.place(candidate);
    ++steps_;
  }
}

void Follower::take_common_peers() {
  const General& grid = position_->grid();
  Mask* noted = noted_places_.data();
  for (UnitId house{}; house < grid.house_count() && !failed(); ++house, noted += grid.size()) {
    const Mask* places = position_->places_in(house);
    for (DigitId digit{}; digit < grid.size(); ++digit) {
      if (noted[digit] == places[digit]) continue;
      noted[digit] = places[digit];
      if (failed() || General::size_of(places[digit]) > kMostCommonPlaces) continue;
      if (std::optional<GeneralMove> move = common_peers_of(*position_, house, digit)) take(*std::move(move));
    }
  }
}

void Follower::take_clues(Agenda agenda) {
  note_changes();
  for (const int index : due_[agenda]) {
    if (failed()) return;
    listed_[index] ^= bit(agenda);
    take_clue(index, agenda);
  }
  due_[agenda].clear();
}

void Follower::note_changes() {
  if (std::exchange(noted_steps_, steps_) == steps_) return;
  for (CellId cell{}; cell < std::ssize(noted_); ++cell) {
    const Mask now = position_->marks(cell);
    if (std::exchange(noted_[cell], now) == now) continue;
    for (const int index : clues_of_[cell]) {
      const Mask agendas = index < stated_count_ ? bit(kStated) | bit(kRequired) : bit(kDerived);
      for (const int agenda : Bits(agendas & ~listed_[index])) due_[agenda].push_back(index);
      listed_[index] |= agendas;
    }
  }
}

/// The digits that the clue requires, or on the other agendas whether it narrows its cells. A finding only
/// says where to look, so no recorded step rests on the keys being different.
Mask Follower::finding_of(int index, Agenda agenda, std::span<const Mask> marks) {
  std::uint64_t key = std::uint64_t{kAgendaCount} * (index + 1) + agenda;
  for (const Mask mask : marks) key = (std::rotl(key, 27) ^ mask) * 0x9e3779b97f4a7c15;
  Memo& memo = memos_[key >> (64 - kMemoBits)];
  if (std::exchange(memo.key, key) == key) return memo.finding;
  if (agenda == kRequired) return memo.finding = clues_[index]->required(marks);
  ClueMarks left(marks);
  const bool holds = clues_[index]->narrow(left.all(), Depth::exact, 0);
  return memo.finding = static_cast<Mask>(!holds || !std::ranges::equal(marks, left.all()));
}

/// A step for the record is the plainest look that finds anything.
void Follower::take_clue(int index, Agenda agenda) {
  const Clue& clue = *clues_[index];
  ClueMarks marks(*position_, clue);
  const auto open = std::ranges::count_if(marks.all(), several);
  if (agenda == kDerived && open > kMostOpenInDerived) return;
  if (agenda == kRequired && (open < 2 || clue.cells.size() > Clue::kMostCells)) return;
  const Mask finding = finding_of(index, agenda, marks.all());
  if (finding == 0) return;
  std::optional<GeneralMove> move;
  if (agenda == kRequired) {
    move = requiring(*position_, clue, finding);
    if (move && moves_ != nullptr) move = look_at(*position_, clue, Look::required);
  } else if (moves_ == nullptr) {
    narrow(clue, marks.all());
  } else {
    if (open == 1) move = look_at(*position_, clue, Look::last);
    if (!move) move = look_at(*position_, clue, Look::plain);
    if (!move) move = look_at(*position_, clue, Look::exact);
  }
  if (move) take(*std::move(move));
}

void Follower::narrow(const Clue& clue, std::span<Mask> marks) {
  ++steps_;
  broken_ = !clue.narrow(marks, Depth::exact, 0);
  for (std::size_t i = 0; i < marks.size() && !broken_; ++i) {
    for (const DigitId digit : Digits(position_->digits(clue.cell(i)) & ~marks[i]))
      position_->remove(General::candidate_at(clue.cell(i), digit));
  }
}

void Follower::take(GeneralMove move) {
  ++steps_;
  broken_ = move.grounds.fails;
  play(move, *position_);
  if (moves_ != nullptr) moves_->push_back(std::move(move));
}

}  // namespace pencilmark::logic
