#include "generate/collect/open_grid.hpp"

#include <utility>

#include "core/units.hpp"

namespace pencilmark::collect {
namespace {

bool is_open(unsigned digits) { return (digits & (digits - 1)) != 0; }

Candidates after_singles(const Candidates& marks) {
  std::array<DigitSet, kCellCount> sets = marks.sets();
  for (bool changed = true; std::exchange(changed, false);) {
    for (const auto& house : core::kUnits) {
      unsigned once = 0, twice = 0, placed = 0;
      for (const int cell : house) {
        const unsigned digits = sets[cell].bits();
        twice |= once & digits;
        once |= digits;
        placed |= is_open(digits) ? 0 : digits;
      }
      for (const int cell : house) {
        const unsigned digits = sets[cell].bits();
        const unsigned left = is_open(digits) ? digits & ~placed : digits;
        const unsigned hidden = left & ~twice;
        sets[cell] = DigitSet::from_bits(hidden != 0 ? hidden : left);
        changed |= sets[cell].bits() != digits;
      }
    }
  }
  return Candidates(sets);
}

}  // namespace

OpenGrid::OpenGrid(const Candidates& marks) : marks_(after_singles(marks)) {
  struct Group {
    std::array<Index, 9> members;
    std::uint16_t size = 0;
  };
  std::array<Group, kCellCount + 9 * core::kUnitCount> groups;
  candidates_.reserve(4 * kCellCount);
  for (int cell = 0; cell < kCellCount; ++cell) {
    if (!is_open(marks_[cell].bits())) continue;
    ++open_cells_;
    for (const Digit digit : marks_[cell]) {
      const auto join = [&](Group& group) { group.members[group.size++] = static_cast<Index>(size()); };
      join(groups[cell]);
      for (const int house : core::units_of(cell)) join(groups[kCellCount + 9 * house + digit - 1]);
      candidates_.push_back({cell, digit});
    }
  }
  for (const auto& [members, count] : groups)
    groups_[count].insert(groups_[count].end(), members.begin(), members.begin() + count);
}

}  // namespace pencilmark::collect
