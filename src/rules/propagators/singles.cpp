// What one cell may hold, and where one digit may go.

#include "rules/board.hpp"

namespace pencilmark::variants {
namespace {

class OnlyDigits final : public Propagator {
 public:
  OnlyDigits(int cell, Mask mask) : Propagator({cell}), mask_(mask) {}
  bool narrow(Board& board) const override { return board.keep(cells[0], mask_); }

 private:
  Mask mask_;
};

/// `kCells` is the size of the grid, where that is worth knowing at compile time.
template <std::size_t kCells>
class HiddenSingles final : public Propagator {
 public:
  using Propagator::Propagator;

  bool narrow(Board& board) const override {
    Mask once = 0, twice = 0, fixed = 0;
    for (const int cell : std::span<const int, kCells>(cells)) {
      const Mask mask = board[cell];
      twice |= once & mask;
      once |= mask;
      fixed |= mask & -static_cast<Mask>(!several(mask));
    }
    if (once != board.model.all) return false;
    const Mask hidden = once & ~twice & ~fixed;
    if (hidden == 0) return true;
    for (const int cell : cells) {
      const Mask own = board[cell] & hidden;
      if (own != 0 && (several(own) || !board.keep(cell, own))) return false;
    }
    return true;
  }
};

}  // namespace

std::unique_ptr<Propagator> only_digits(int cell, Mask mask) {
  return std::make_unique<OnlyDigits>(cell, mask);
}

std::unique_ptr<Propagator> hidden_singles(const Cells& unit) {
  if (unit.size() == 9) return std::make_unique<HiddenSingles<9>>(unit);
  return std::make_unique<HiddenSingles<std::dynamic_extent>>(unit);
}

}  // namespace pencilmark::variants
