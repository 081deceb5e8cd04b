// Lines that compare their digits.

#include <cstdlib>

#include "rules/board.hpp"
#include "rules/kinds.hpp"
#include "rules/propagators/pairs.hpp"

namespace pencilmark::variants {
namespace {

/// The model makes the cells differ.
class Renban final : public Propagator {
 public:
  using Propagator::Propagator;

  bool narrow(Board& board) const override {
    const int length = static_cast<int>(cells.size());
    Mask once = 0, twice = 0, possible = 0, needed = board.model.all;
    for (const int cell : cells) {
      twice |= once & board[cell];
      once |= board[cell];
    }
    for (int low = 1; low + length - 1 <= board.model.size; ++low) {
      const Mask run = from_to(low, low + length - 1);
      if ((run & ~once) != 0) continue;
      if (std::any_of(cells.begin(), cells.end(), [&](int cell) { return (board[cell] & run) == 0; }))
        continue;
      possible |= run;
      needed &= run;
    }
    return std::all_of(cells.begin(), cells.end(), [&](int cell) {
      const Mask own = board[cell] & needed & ~twice;
      return board.keep(cell, own != 0 ? own & possible : possible);
    });
  }
};

class Nabner final : public Propagator {
 public:
  using Propagator::Propagator;

  bool narrow(Board& board) const override {
    if (2 * std::ssize(cells) - 1 > board.model.size) return false;
    for (const int cell : cells) {
      const Mask too_close = from_to(highest(board[cell]) - 1, lowest(board[cell]) + 1);
      for (const int other : cells) {
        if (other != cell && !board.keep(other, ~too_close)) return false;
      }
    }
    return true;
  }
};

/// The two ends decide which digits the inner cells may have.
class Ends final : public Propagator {
 public:
  explicit Ends(const Rule& source) : Propagator(source.cells), lockout_(source.kind == Kind::lockout) {}

  bool narrow(Board& board) const override {
    const auto inner = std::span(cells).subspan(1, cells.size() - 2);
    Mask firsts = 0, lasts = 0, inners = 0;
    for (Mask first = board[cells.front()]; first != 0; first &= first - 1) {
      for (Mask end = board[cells.back()]; end != 0; end &= end - 1) {
        const int low = std::min(lowest(first), lowest(end)), high = std::max(lowest(first), lowest(end));
        if (lockout_ && high - low < board.model.size / 2) continue;
        const Mask allowed = lockout_ ? ~from_to(low, high) : from_to(low + 1, high - 1);
        if (std::any_of(inner.begin(), inner.end(), [&](int cell) { return (board[cell] & allowed) == 0; }))
          continue;
        firsts |= lowest_bit(first);
        lasts |= lowest_bit(end);
        inners |= allowed;
      }
    }
    return board.keep(cells.front(), firsts) && board.keep(cells.back(), lasts) &&
           std::all_of(inner.begin(), inner.end(), [&](int cell) { return board.keep(cell, inners); });
  }

 private:
  bool lockout_;
};

void add_renban(Model& model, const Rule& rule) { model.add(std::make_unique<Renban>(rule.cells)); }
void add_nabner(Model& model, const Rule& rule) { model.add(std::make_unique<Nabner>(rule.cells)); }
void add_ends(Model& model, const Rule& rule) { model.add(std::make_unique<Ends>(rule)); }

void add_thermometer(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1,
               [&](int a, int b) { return rule.kind == Kind::thermometer ? a < b : a <= b; });
}

void add_whispers(Model& model, const Rule& rule) {
  relate_along(model, rule.cells, 1, [&](int a, int b) { return std::abs(a - b) >= rule.value; });
}

void add_palindrome(Model& model, const Rule& rule) {
  const Cells& cells = rule.cells;
  for (std::size_t i = 0; i < cells.size() / 2; ++i)
    relate(model, cells[i], cells[cells.size() - 1 - i], [](int a, int b) { return a == b; });
}

void add_classes(Model& model, const Rule& rule) {
  const int outer = (model.size + 1) / 3;
  const auto class_of = [&](int digit) {
    return rule.kind == Kind::modular ? digit % 3 : (digit > outer) + (digit > model.size - outer);
  };
  const auto differ = [&](int a, int b) { return class_of(a) != class_of(b); };
  relate_along(model, rule.cells, 1, differ);
  relate_along(model, rule.cells, 2, differ);
  if (model.strength == Strength::full)
    relate_along(model, rule.cells, 3, [&](int a, int b) { return !differ(a, b); });
}

}  // namespace

KindRows line_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::thermometer,
               .keyword = "thermometer",
               .name = "thermometer",
               .aliases = "thermo",
               .link_key = "thermometer",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Thermometer: digits increase from the bulb.",
               .look = Look::bulb_line,
               .add = add_thermometer},
      KindInfo{.kind = Kind::slow_thermometer,
               .keyword = "slow-thermometer",
               .name = "slow thermometer",
               .aliases = "slow-thermo",
               .link_key = "slowthermometer",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Slow thermometer: digits never decrease from the bulb.",
               .look = Look::bulb_line,
               .add = add_thermometer},
      KindInfo{.kind = Kind::palindrome,
               .keyword = "palindrome",
               .name = "palindrome",
               .link_key = "palindrome",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence = "Palindrome: a line reads the same from either end.",
               .look = Look::line,
               .add = add_palindrome},
      KindInfo{.kind = Kind::renban,
               .keyword = "renban",
               .name = "renban",
               .link_key = "renban",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .is_set = true,
               .sentence = "Renban: a line holds a run of consecutive digits, once each and in any order.",
               .look = Look::line,
               .separate = separate_cells,
               .add = add_renban},
      KindInfo{.kind = Kind::nabner,
               .keyword = "nabner",
               .name = "nabner",
               .link_key = "nabner",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .is_set = true,
               .sentence = "Nabner: any two digits anywhere on a line differ by at least 2.",
               .look = Look::line,
               .add = add_nabner},
      KindInfo{.kind = Kind::whispers,
               .keyword = "whispers",
               .name = "whispers",
               .aliases = "whisper",
               .link_key = "whispers",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .value = {0, kLargestSize},
               .usual_value = [](int size) { return (size + 1) / 2; },
               .sentence = "Whispers: neighbours on a line differ by at least {}.",
               .look = Look::line,
               .add = add_whispers},
      KindInfo{.kind = Kind::between,
               .keyword = "between",
               .name = "between line",
               .link_key = "betweenline",
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Between: the digits on a line lie strictly between those at its ends.",
               .look = Look::ringed_line,
               .add = add_ends},
      KindInfo{.kind = Kind::lockout,
               .keyword = "lockout",
               .name = "lockout line",
               .link_key = "lockout",
               .shape = Shape::line,
               .cells = {2, kLongestRule},
               .sentence = "Lockout: a line’s ends differ by at least {}, and each digit on it is below both "
                           "or above both.",
               .look = Look::diamond_line,
               .add = add_ends},
      KindInfo{.kind = Kind::entropic,
               .keyword = "entropic",
               .name = "entropic line",
               .link_key = "entropicline",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence =
                   "Entropic: no three successive cells on a line hold two digits from one of the groups {}.",
               .look = Look::line,
               .add = add_classes},
      KindInfo{.kind = Kind::modular,
               .keyword = "modular",
               .name = "modular line",
               .link_key = "modularline",
               .shape = Shape::line,
               .cells = {1, kLongestRule},
               .sentence =
                   "Modular: no three successive cells on a line hold two digits from one of the groups {}.",
               .look = Look::line,
               .add = add_classes},
  };
  return kRows;
}

}  // namespace pencilmark::variants
