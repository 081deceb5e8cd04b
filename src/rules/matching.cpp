// Regin's method. Given one filling of a unit, a cell can take another digit just if that digit's cell can in
// turn move on, and so on round to the digit that the first gave up.

#include "rules/matching.hpp"

namespace pencilmark::variants {
namespace {

class Matching {
 public:
  Matching(Board& board, const Cells& unit) : board_(board), unit_(unit) {}

  bool narrow() {
    for (const int cell : unit_) {
      Mask tried = 0;
      if (!place(cell, tried)) return false;
    }
    const int size = board_.model.size;
    std::array<Mask, kLargestSize> reach;
    for (int digit = 0; digit < size; ++digit) reach[digit] = board_[holders_[digit]];
    for (int via = 0; via < size; ++via) {
      for (int digit = 0; digit < size; ++digit) reach[digit] |= reach[via] & -(reach[digit] >> via & 1);
    }
    for (int digit = 0; digit < size; ++digit) {
      Mask returning = 0;
      for (int other = 0; other < size; ++other) returning |= (reach[other] >> digit & 1) << other;
      board_.keep(holders_[digit], returning);
    }
    return true;
  }

 private:
  /// Finds the cell a digit, moving other cells on if need be.
  bool place(int cell, Mask& tried) {
    Mask digit = lowest_bit(board_[cell] & ~taken_);
    while (digit == 0) {
      const Mask wanted = lowest_bit(board_[cell] & ~tried);
      if (wanted == 0) return false;
      tried |= wanted;
      if (place(holders_[lowest(wanted) - 1], tried)) digit = wanted;
    }
    taken_ |= digit;
    holders_[lowest(digit) - 1] = cell;
    return true;
  }

  Board& board_;
  const Cells& unit_;
  std::array<int, kLargestSize> holders_{};
  Mask taken_ = 0;
};

}  // namespace

bool match_units(Board& board) {
  for (Marks before; before != board.marks;) {
    before = board.marks;
    for (const Model::Group& group : board.model.groups) {
      if (std::ssize(group.cells) != board.model.size) continue;
      if (!Matching(board, group.cells).narrow() || !board.propagate()) return false;
    }
  }
  return true;
}

}  // namespace pencilmark::variants
