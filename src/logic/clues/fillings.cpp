#include "logic/clues/fillings.hpp"

namespace pencilmark::logic {

Filler::Filler(const Clue& whole, std::vector<const Clue*> members)
    : members_(std::move(members)), sees_(whole.cells.size()) {
  indexes_.reserve(2 * sees_.size());
  for (const Clue* member : members_) {
    for (const int own : member->cells)
      indexes_.push_back(std::ranges::find(whole.cells, own) - whole.cells.begin());
  }
  for (std::size_t i = 0; i < sees_.size(); ++i) sees_[i] = whole.seen_from(whole.cell(i));
}

bool Filler::all_of(std::span<const Mask> marks, Visit visit) const {
  constexpr int kMostTries = 600;
  Filling start{};
  std::ranges::copy(marks, start.begin());
  int tries = kMostTries;
  return extend(start, 0, tries, visit);
}

bool Filler::narrow(std::span<Mask> marks) const {
  Filling left{};
  std::ranges::copy(marks, left.begin());
  for (Mask cleared = 0; settle(left, cleared); std::copy_n(left.begin(), marks.size(), marks.begin())) {
    if (std::equal(marks.begin(), marks.end(), left.begin())) return true;
  }
  return false;
}

const Clue* Filler::narrow_once(Filling& marks) const {
  const Filling before = marks;
  for (std::size_t i = 0; i < sees_.size(); ++i) {
    for (const int other : Bits(single(before[i]) ? sees_[i] : 0)) marks[other] &= ~before[i];
  }
  return narrow_members(marks);
}

/// `cleared` are the cells whose digit has been taken from those that they see.
bool Filler::extend(Filling marks, Mask cleared, int& tries, Visit visit) const {
  if (--tries < 0) return false;
  if (!settle(marks, cleared)) return true;
  const auto open = std::find_if(marks.begin(), marks.begin() + std::ssize(sees_), several);
  if (open == marks.begin() + std::ssize(sees_)) return visit(marks);
  for (const int digit : Bits(*open)) {
    *open = bit(digit);
    if (!extend(marks, cleared, tries, visit)) return false;
  }
  return true;
}

/// The members have the last word, so that a filling which it accepts suits them all.
bool Filler::settle(Filling& marks, Mask& cleared) const {
  for (bool fresh = true; fresh;) {
    for (int i = 0; i < std::ssize(sees_); ++i) {
      if (!single(marks[i]) || (cleared & bit(i)) != 0) continue;
      cleared |= bit(i);
      for (const int other : Bits(sees_[i])) marks[other] &= ~marks[i];
    }
    if (std::count(marks.begin(), marks.begin() + std::ssize(sees_), 0) > 0 ||
        narrow_members(marks) != nullptr)
      return false;
    fresh = false;
    for (int i = 0; i < std::ssize(sees_); ++i)
      fresh = fresh || (single(marks[i]) && (cleared & bit(i)) == 0);
  }
  return true;
}

const Clue* Filler::narrow_members(Filling& marks) const {
  const std::size_t* indexes = indexes_.data();
  for (const Clue* member : members_) {
    Filling own;
    const std::size_t count = member->cells.size();
    for (std::size_t i = 0; i < count; ++i) own[i] = marks[indexes[i]];
    if (std::count(own.begin(), own.begin() + count, 0) > 0 ||
        !member->narrow({own.data(), count}, Depth::exact, 0))
      return member;
    for (std::size_t i = 0; i < count; ++i) marks[indexes[i]] = own[i];
    indexes += count;
  }
  return nullptr;
}

std::string way_text(const Words<General>& say, std::span<const Mask> marks, const Filling& way) {
  std::string text;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (several(marks[i])) text += (text.empty() ? "" : "-") + say.digits(way[i]);
  }
  return text;
}

}  // namespace pencilmark::logic
