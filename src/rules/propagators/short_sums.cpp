// Innies and outies of grids up to 9x9, where a hard killer spends much of its time. A cell that is
// subtracted counts as 10 less its digit, so that all are added, and tables take the place of branches.

#include <cstdlib>

#include "rules/board.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

constexpr std::size_t kLongestShortSum = 8;
constexpr Mask kTurned = 512;

constexpr Mask turned(Mask mask) { return kNineBits.reversed[mask]; }

/// Of a cell's candidates, plus kTurned if it is subtracted. The members can be added up all at once.
struct Addend {
  std::uint8_t least, most, open, digit_if_fixed;
};
constexpr auto kAddends = [] {
  std::array<std::uint32_t, 2 * kTurned> table{};
  for (Mask index = 0; index < table.size(); ++index) {
    const Mask mask = index < kTurned ? index : turned(index - kTurned);
    if (mask == 0) continue;
    const auto low = static_cast<std::uint8_t>(lowest(mask)), high = static_cast<std::uint8_t>(highest(mask));
    table[index] =
        std::bit_cast<std::uint32_t>(Addend{low, high, low != high, low == high ? low : std::uint8_t{}});
  }
  return table;
}();
constexpr auto kAsAdded = [] {
  std::array<std::uint16_t, 2 * kTurned> table{};
  for (Mask index = 0; index < table.size(); ++index)
    table[index] = index < kTurned ? index : turned(index - kTurned);
  return table;
}();

/// For each set of up to three open places, three places that include them. Fixed ones come first.
constexpr auto kThreePlaces = [] {
  std::array<std::array<std::uint8_t, 3>, 1 << kLongestShortSum> table{};
  for (Mask open = 0; open < table.size(); ++open) {
    if (count_of(open) > 3) continue;
    int next = 0;
    for (Mask rest = ~open; next < 3 - count_of(open); rest &= rest - 1)
      table[open][next++] = lowest(rest) - 1;
    for (Mask rest = open; rest != 0; rest &= rest - 1) table[open][next++] = lowest(rest) - 1;
  }
  return table;
}();

template <std::size_t kCells>
class ShortSum final : public Propagator {
 public:
  ShortSum(const Model& model, const Cells& members, const Equation& equation)
      : Propagator(members), total_(equation.total) {
    last = true;
    for (std::size_t i = 0; i < kCells; ++i) {
      members_[i] = members[i];
      turns_[i] = equation.terms[i].factor < 0 ? kTurned : 0;
      total_ += equation.terms[i].factor < 0 ? 10 : 0;
      for (std::size_t j = 0; j < kCells; ++j) {
        const bool same_sign = equation.terms[i].factor == equation.terms[j].factor;
        clashes_[i][j] = !model.sees[members[i]][members[j]] ? apart : same_sign ? if_equal : if_ten;
      }
    }
  }

  bool narrow(Board& board) const override {
    std::array<Mask, kCells> indexes;
    std::uint32_t sum = 0;
    Mask open = 0;
    for (std::size_t i = 0; i < kCells; ++i) {
      indexes[i] = board[members_[i]] + turns_[i];
      sum += kAddends[indexes[i]];
      open |= Mask{std::bit_cast<Addend>(kAddends[indexes[i]]).open} << i;
    }
    const auto all = std::bit_cast<Addend>(sum);
    const int above = total_ - all.least, below = all.most - total_;
    if ((above | below) < 0) return false;
    if (all.open <= 3)
      return narrow_last_three(board, indexes, kThreePlaces[open], total_ - all.digit_if_fixed);
    const int slack = std::min(above, below);
    Mask wide = 0;
    for (std::size_t i = 0; i < kCells; ++i) {
      const auto addend = std::bit_cast<Addend>(kAddends[indexes[i]]);
      wide |= static_cast<Mask>(addend.most - addend.least > slack) << i;
    }
    for (; wide != 0; wide &= wide - 1) {
      const int i = lowest(wide) - 1;
      const auto addend = std::bit_cast<Addend>(kAddends[indexes[i]]);
      if (!keep(board, i, from_to(addend.most - below, addend.least + above) & 511)) return false;
    }
    return true;
  }

 private:
  /// When two cells, as they are added, would hold the same digit though they see each other.
  enum Clash : std::uint8_t { apart = 0, if_equal = 1, if_ten = 2 };

  bool keep(Board& board, int i, Mask added) const {
    return board.keep(members_[i], kAsAdded[added + turns_[i]]);
  }

  /// Exactly. `total` is what the open cells must make.
  bool narrow_last_three(Board& board, const std::array<Mask, kCells>& indexes,
                         std::array<std::uint8_t, 3> places, int total) const {
    const auto [a, b, c] = places;
    for (const int i : places) total += std::bit_cast<Addend>(kAddends[indexes[i]]).digit_if_fixed;
    const auto if_so = [](Clash clash, Clash sort) { return -static_cast<Mask>(clash == sort); };
    const Mask as = kAsAdded[indexes[a]], bs = kAsAdded[indexes[b]], cs = turned(kAsAdded[indexes[c]]);
    const Clash ab = clashes_[a][b], ac = clashes_[a][c], bc = clashes_[b][c];
    Mask firsts = 0, seconds = 0, thirds = 0;
    for (Mask rest = as & up_to(total - 2); rest != 0; rest &= rest - 1) {
      // The third cell is turned, so that a shift lines it up with the second.
      const int left = total - lowest(rest);
      const Mask first = lowest_bit(rest), opposite = 512 >> lowest(rest);
      const std::uint64_t third = cs & ~(opposite & if_so(ac, if_equal)) & ~(first & if_so(ac, if_ten));
      const Mask half = (~left & 1) << (left >> 1) >> 1;
      const Mask barred = (first & if_so(ab, if_equal)) | (opposite & if_so(ab, if_ten)) |
                          (half & if_so(bc, if_equal)) | (-static_cast<Mask>(left == 10) & if_so(bc, if_ten));
      const std::uint64_t second = bs & ~barred & third << 32 >> (42 - left);
      firsts |= first & -static_cast<Mask>(second != 0);
      seconds |= second;
      thirds |= second << (42 - left) >> 32;
    }
    if (((firsts ^ as) | (seconds ^ bs) | (thirds ^ cs)) == 0) return true;
    return keep(board, a, firsts) && keep(board, b, seconds) && keep(board, c, turned(thirds));
  }

  std::array<std::uint16_t, kCells> members_;
  std::array<std::uint16_t, kCells> turns_;
  std::array<std::array<Clash, kCells>, kCells> clashes_;
  int total_;
};

}  // namespace

std::unique_ptr<Propagator> short_sum_of(const Model& model, const Equation& equation) {
  if (std::ranges::any_of(equation.terms, [](Equation::Term term) { return std::abs(term.factor) != 1; }))
    return nullptr;
  const Cells cells = equation.cells();
  if (model.size > 9 || cells.size() < 3 || cells.size() > kLongestShortSum) return nullptr;
  return with_constant<3, kLongestShortSum>(cells.size(), [&](auto count) -> std::unique_ptr<Propagator> {
    return std::make_unique<ShortSum<count>>(model, cells, equation);
  });
}

}  // namespace pencilmark::variants
