#include "rules/board.hpp"

namespace pencilmark::variants {

void Board::resume(const Mask* from) {
  std::copy_n(from, marks.size(), marks.begin());
  std::fill(due_.begin(), due_.end(), 0);
  waiting_ = 0;
}

bool Board::load(const Marks& from) {
  resume(from.data());
  for (int cell = 0; cell < model.cell_count; ++cell) {
    if (marks[cell] == 0) return false;
    if (!several(marks[cell])) fixed_[waiting_++] = cell;
  }
  for (std::size_t i = 0; i < model.propagators.size(); ++i) due_[i / 64] |= std::uint64_t{1} << i % 64;
  return propagate();
}

inline bool Board::clear_peers() {
  while (waiting_ > 0) {
    const int cell = fixed_[--waiting_];
    const Mask digit = marks[cell];
    // The peers that have the digit are listed first, because a branch for each is mispredicted too often.
    std::array<std::uint16_t, kMostCells> holders;
    int count = 0;
    for (const int peer : model.peers[cell]) {
      holders[count] = peer;
      count += (marks[peer] & digit) != 0;
    }
    bool emptied = false;
    for (const int holder : std::span(holders).first(count)) {
      emptied |= marks[holder] == digit;
      change(holder, marks[holder] & ~digit);
    }
    if (emptied) return false;
  }
  return true;
}

inline bool Board::run(int index) {
  constexpr std::uint32_t kRunsPerLook = 1024;
  if (++runs_ % kRunsPerLook == 0 && deadline_.passed()) late = true;
  if (late) return false;
  const Propagator& propagator = *model.propagators[index];
  const auto settle = [&] { due_[index / 64] &= ~(std::uint64_t{1} << index % 64); };
  settle();
  const bool holds = propagator.narrow(*this);
  // Running again for its own changes seldom pays. It must if it has fixed a cell, which may be its last.
  if (waiting_ == 0 && model.strength == Strength::full) settle();
  if (holds && clear_peers()) return true;
  failed = &propagator;
  return false;
}

bool Board::propagate() {
  failed = nullptr;
  if (!clear_peers()) return false;
  // Propagators take turns, so that each sees many changes at once.
  for (bool again = true; again;) {
    again = false;
    for (int word = 0; word < model.words; ++word) {
      for (std::uint64_t ahead = ~std::uint64_t{0}; (due_[word] & ahead) != 0;) {
        const int bit = std::countr_zero(due_[word] & ahead);
        ahead = ~std::uint64_t{1} << bit;
        again = true;
        if (!run(word * 64 + bit)) return false;
      }
    }
  }
  return true;
}

Grid grid_of(const Marks& marks) {
  Grid grid(marks.size());
  for (std::size_t cell = 0; cell < marks.size(); ++cell)
    grid[cell] = several(marks[cell]) ? 0 : lowest(marks[cell]);
  return grid;
}

Marks singles_of(const Grid& solution) {
  Marks marks(solution.size());
  std::ranges::transform(solution, marks.begin(), mask_of);
  return marks;
}

}  // namespace pencilmark::variants
