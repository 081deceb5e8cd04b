#include "rules/propagators/pairs.hpp"

#include "rules/board.hpp"
#include "rules/parts.hpp"

namespace pencilmark::variants {
namespace {

class Pair final : public Propagator {
 public:
  Pair(const Model& model, int first, int second, Relation holds) : Propagator({first, second}) {
    for (int a = 1; a <= model.size; ++a) {
      for (int b = 1; b <= model.size; ++b) {
        const bool possible = first == second ? a == b : a != b || !model.sees[first][second];
        if (possible && holds(a, b)) partners_[a] |= mask_of(b);
      }
    }
  }

  bool narrow(Board& board) const override {
    const Mask first = board[cells[0]], second = board[cells[1]];
    if (waits_for_digit && several(first) && several(second)) return true;
    Mask firsts = 0, seconds = 0;
    for (Mask rest = first; rest != 0; rest &= rest - 1) {
      const Mask partners = partners_[lowest(rest)] & second;
      seconds |= partners;
      firsts |= partners != 0 ? lowest_bit(rest) : 0;
    }
    return board.keep(cells[0], firsts) && board.keep(cells[1], seconds);
  }

  /// Whether it says nothing until one of its cells is fixed.
  bool waits_for_digit = false;

 private:
  /// For each digit of the first cell, those that the second may have.
  std::array<Mask, kLargestSize + 1> partners_{};
};

}  // namespace

void relate(Model& model, int first, int second, Relation holds) {
  model.add(std::make_unique<Pair>(model, first, second, holds));
}

void relate_along(Model& model, const Cells& line, std::size_t gap, Relation holds) {
  for (std::size_t i = gap; i < line.size(); ++i) relate(model, line[i - gap], line[i], holds);
}

void relate_unmarked(Model& model, Kind mark, Kind other_mark, Relation holds) {
  for (const auto& [cell, next] : unmarked_neighbours(model.rules, mark, other_mark)) {
    auto pair = std::make_unique<Pair>(model, cell, next, holds);
    pair->waits_for_digit = model.strength == Strength::plain;
    model.add(std::move(pair));
  }
}

}  // namespace pencilmark::variants
