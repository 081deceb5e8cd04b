// Clues outside the grid. Their cells are listed as the clue sees them.

#include "rules/board.hpp"
#include "rules/kinds.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

using LineMarks = std::array<Mask, kLargestSize>;

/// A clue that holds in one of several cases. A candidate stays if some case allows it.
class Clue : public Propagator {
 public:
  explicit Clue(const Rule& source) : Propagator(source.cells), value_(source.value) {}

  bool narrow(Board& board) const final {
    LineMarks line{}, possible{};
    const int size = board.model.size;
    for (int i = 0; i < size; ++i) line[i] = board[cells[i]];
    gather(line, size, possible);
    for (int i = 0; i < size; ++i) {
      if (!board.keep(cells[i], possible[i])) return false;
    }
    return true;
  }

 protected:
  virtual void gather(const LineMarks& line, int size, LineMarks& possible) const = 0;

  /// Adds the case that the cells from `first` up to `end` make `total`.
  static void add_case(LineMarks line, int size, int first, int end, int total, LineMarks& possible) {
    if (std::find(line.begin(), line.begin() + size, 0) != line.begin() + size) return;
    Mask needed = 0;
    if (!narrow_distinct(std::span(line).subspan(first, end - first), total, size, needed)) return;
    for (int i = 0; i < size; ++i) possible[i] |= i >= first && i < end ? line[i] : line[i] & ~needed;
  }

  const int value_;
};

class Sandwich final : public Clue {
 public:
  using Clue::Clue;

 private:
  void gather(const LineMarks& line, int size, LineMarks& possible) const override {
    LineMarks filling = line;
    for (Mask& mask : filling) mask &= from_to(2, size - 1);
    for (int low = 0; low < size; ++low) {
      if ((line[low] & 1) == 0) continue;
      for (int high = 0; high < size; ++high) {
        if (high == low || (line[high] & mask_of(size)) == 0) continue;
        LineMarks placed = filling;
        placed[low] = 1;
        placed[high] = mask_of(size);
        add_case(placed, size, std::min(low, high) + 1, std::max(low, high), value_, possible);
      }
    }
  }
};

class XSum final : public Clue {
 public:
  using Clue::Clue;

 private:
  void gather(const LineMarks& line, int size, LineMarks& possible) const override {
    for (Mask rest = line[0]; rest != 0; rest &= rest - 1) {
      LineMarks placed = line;
      for (Mask& mask : placed) mask &= ~lowest_bit(rest);
      placed[0] = lowest_bit(rest);
      add_case(placed, size, 1, lowest(rest), value_ - lowest(rest), possible);
    }
  }
};

/// Walks the line with the tallest digit so far as the state, and a bit for each count of cells seen.
class Skyscraper final : public Clue {
 public:
  using Clue::Clue;

 private:
  void gather(const LineMarks& line, int size, LineMarks& possible) const override {
    if (value_ > size) return;
    using Counts = std::array<std::uint32_t, kLargestSize + 1>;
    std::array<Counts, kLargestSize + 1> reached{};
    reached[0][0] = 1;
    for (int i = 0; i < size; ++i) {
      std::uint32_t lower = reached[i][0];
      // Digits differ, so the tallest of `i + 1` is at least that.
      for (int top = 1; top <= size; lower |= reached[i][top++]) {
        if (top <= i) continue;
        if ((line[i] & mask_of(top)) != 0) reached[i + 1][top] |= lower << 1;
        if ((line[i] & up_to(top - 1)) != 0) reached[i + 1][top] |= reached[i][top];
      }
    }
    Counts after{};
    after[size] = reached[size][size] & 1U << value_;
    for (int i = size - 1; i >= 0; --i) {
      Counts before{};
      for (int top = 0; top <= size; ++top) {
        if (const std::uint32_t hidden = reached[i][top] & after[top];
            hidden != 0 && (line[i] & up_to(top - 1)) != 0) {
          before[top] |= hidden;
          possible[i] |= up_to(top - 1);
        }
        for (Mask rest = line[i] & ~up_to(top); rest != 0; rest &= rest - 1) {
          const std::uint32_t seen = reached[i][top] & after[lowest(rest)] >> 1;
          before[top] |= seen;
          possible[i] |= seen != 0 ? lowest_bit(rest) : 0;
        }
      }
      after = before;
    }
  }
};

template <typename Concrete>
void add_clue(Model& model, const Rule& rule) {
  model.add(std::make_unique<Concrete>(rule));
}

std::string_view not_a_line(const Geometry& geometry, const Rule& rule) {
  const Cells backwards(rule.cells.rbegin(), rule.cells.rend());
  const auto is_it = [&](const House& house) {
    return house.type != House::Type::region &&
           (std::ranges::equal(house.cells, rule.cells) || std::ranges::equal(house.cells, backwards));
  };
  return std::ranges::any_of(geometry.houses(), is_it) ? "" : "must list a whole row or column in order";
}

void add_little_killer(Model& model, const Rule& rule) {
  add_equation(model, Equation{.total = rule.value}.add(rule.cells, 1));
}

}  // namespace

KindRows outside_kinds() {
  static constexpr std::array kRows{
      KindInfo{.kind = Kind::little_killer,
               .keyword = "little-killer",
               .name = "little killer",
               .link_key = "littlekillersum",
               .shape = Shape::diagonal,
               .cells = {1, kWidestLayout},
               .value = kAnySum,
               .sentence = "A number with an arrow is the sum of that diagonal, whose digits may repeat.",
               .look = Look::diagonal_clue,
               .add = add_little_killer},
      KindInfo{.kind = Kind::sandwich,
               .keyword = "sandwich",
               .name = "sandwich",
               .link_key = "sandwichsum",
               .shape = Shape::outside,
               .cells = {1, kLargestSize},
               .value = kAnySum,
               .sentence = "Sandwich: a clue is the sum of the digits between the lowest and the highest of "
                           "its row or column.",
               .look = Look::outside_clue,
               .fault = not_a_line,
               .add = add_clue<Sandwich>},
      KindInfo{
          .kind = Kind::x_sum,
          .keyword = "x-sum",
          .name = "X-sum",
          .link_key = "xsum",
          .shape = Shape::outside,
          .cells = {1, kLargestSize},
          .value = kAnySum,
          .sentence = "X-sum: a clue is the sum of the first X digits from it, where X is the first of them.",
          .look = Look::outside_clue,
          .fault = not_a_line,
          .add = add_clue<XSum>},
      KindInfo{
          .kind = Kind::skyscraper,
          .keyword = "skyscraper",
          .name = "skyscraper",
          .aliases = "skyscrapers",
          .link_key = "skyscraper",
          .shape = Shape::outside,
          .cells = {1, kLargestSize},
          .value = kAnySum,
          .sentence = "Skyscrapers: a clue counts the digits, seen from it, that exceed all before them.",
          .look = Look::outside_clue,
          .fault = not_a_line,
          .add = add_clue<Skyscraper>},
  };
  return kRows;
}

}  // namespace pencilmark::variants
