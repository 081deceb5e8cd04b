// Rules about the digits of single cells, and of a few together.

#include "rules/board.hpp"
#include "rules/kinds.hpp"
#include "rules/propagators/pairs.hpp"

namespace pencilmark::variants {
namespace {

class Quadruple final : public Propagator {
 public:
  explicit Quadruple(const Rule& source) : Propagator(source.cells), digits_(source.digits) {}

  bool narrow(Board& board) const override {
    Mask listed = 0;
    for (const int digit : digits_) {
      const Mask mask = mask_of(digit);
      listed |= mask;
      const auto places =
          std::count_if(cells.begin(), cells.end(), [&](int cell) { return (board[cell] & mask) != 0; });
      const auto needed = std::count(digits_.begin(), digits_.end(), digit);
      if (places < needed) return false;
      for (const int cell : cells) {
        if (places == needed && (board[cell] & mask) != 0) board.keep(cell, mask);
      }
    }
    const auto able =
        std::count_if(cells.begin(), cells.end(), [&](int cell) { return (board[cell] & listed) != 0; });
    if (able != std::ssize(digits_)) return able > std::ssize(digits_);
    for (const int cell : cells) {
      if ((board[cell] & listed) != 0) board.keep(cell, listed);
    }
    return true;
  }

 private:
  std::vector<int> digits_;
};

void add_quadruple(Model& model, const Rule& rule) { model.add(std::make_unique<Quadruple>(rule)); }

void add_parity(Model& model, const Rule& rule) {
  constexpr Mask kOdd = 0x55555555;
  model.restrict(rule.cells[0], rule.kind == Kind::odd ? kOdd : ~kOdd);
}

std::string_view candidates_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.digits.empty() ? "lists no digit" : "";
}

void add_candidates(Model& model, const Rule& rule) {
  Mask listed = 0;
  for (const int digit : rule.digits) listed |= mask_of(digit);
  model.restrict(rule.cells[0], listed);
}

void add_extreme(Model& model, const Rule& rule) {
  const std::vector<Rule>& list = model.rules.list();
  for (const int next : model.geometry.adjacent(rule.cells[0])) {
    if (std::find(list.begin(), list.end(), Rule{rule.kind, {next}}) != list.end()) continue;
    relate(model, rule.cells[0], next,
           [&](int a, int b) { return rule.kind == Kind::maximum ? a > b : a < b; });
  }
}

std::string_view clone_fault(const Geometry& /*geometry*/, const Rule& rule) {
  return rule.cells.size() % 2 == 0 ? "" : "has parts of different sizes";
}

void add_clone(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, rule.cells.size() / 2, [](int a, int b) { return a == b; });
}

}  // namespace

KindRows cell_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::quadruple,
               .keyword = "quadruple",
               .name = "quadruple",
               .aliases = "quad",
               .link_key = "quadruple",
               .shape = Shape::corner,
               .cells = {1, 4},
               .most_digits = 4,
               .is_set = true,
               .sentence = "The digits in a small circle all appear in the cells around it.",
               .look = Look::corner_digits,
               .add = add_quadruple},
      KindInfo{.kind = Kind::clone,
               .keyword = "clone",
               .name = "clone",
               .link_key = "clone",
               .shape = Shape::clone,
               .cells = {2, kLongestRule},
               .sentence = "Clones, which have the same letter, hold the same digits in the same places.",
               .look = Look::twin_areas,
               .fault = clone_fault,
               .add = add_clone},
      KindInfo{.kind = Kind::odd,
               .keyword = "odd",
               .name = "odd",
               .link_key = "odd",
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is odd.",
               .look = Look::circle,
               .add = add_parity},
      KindInfo{.kind = Kind::even,
               .keyword = "even",
               .name = "even",
               .link_key = "even",
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is even.",
               .look = Look::square,
               .add = add_parity},
      KindInfo{.kind = Kind::candidates,
               .keyword = "candidates",
               .name = "candidates",
               .shape = Shape::cell,
               .cells = {1, 1},
               .most_digits = kLargestSize,
               .sentence = "A cell with small digits holds one of them.",
               .look = Look::small_digits,
               .fault = candidates_fault,
               .add = add_candidates},
      KindInfo{.kind = Kind::maximum,
               .keyword = "maximum",
               .name = "maximum",
               .aliases = "max",
               .link_key = "maximum",
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is greater than its neighbours on the marked sides.",
               .look = Look::points_out,
               .add = add_extreme},
      KindInfo{.kind = Kind::minimum,
               .keyword = "minimum",
               .name = "minimum",
               .aliases = "min",
               .link_key = "minimum",
               .shape = Shape::cell,
               .cells = {1, 1},
               .sentence = "The digit is less than its neighbours on the marked sides.",
               .look = Look::points_in,
               .add = add_extreme},
  };
  return kRows;
}

}  // namespace pencilmark::variants
