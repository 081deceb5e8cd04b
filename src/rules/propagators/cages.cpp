// Cells that all differ and have a known sum. Up to 9x9, each set of digits with that sum is tried in a lane
// of a vector. Larger grids have too many sets, and go by bounds.

#include <cstring>

#include "rules/board.hpp"
#include "rules/propagators/addends.hpp"
#include "rules/propagators/sums.hpp"

namespace pencilmark::variants {
namespace {

using Lanes [[gnu::vector_size(16)]] = std::int16_t;
constexpr int kLanes = 8, kSumOfNine = 45;

/// The sets of digits up to 9, by their size and sum. There are at most twelve.
struct Combinations {
  std::array<std::int16_t, 2 * kLanes> sets{};
  int count = 0;
};
constexpr auto kCombinations = [] {
  std::array<std::array<Combinations, kSumOfNine + 1>, 10> table{};
  for (Mask set = 0; set < 512; ++set) {
    int sum = 0;
    for (Mask rest = set; rest != 0; rest &= rest - 1) sum += lowest(rest);
    Combinations& entry = table[count_of(set)][sum];
    entry.sets[entry.count++] = static_cast<std::int16_t>(set);
  }
  return table;
}();

const Combinations& combinations(std::size_t cells, int total) {
  static constexpr Combinations kNone;
  return total < 0 || total > kSumOfNine ? kNone : kCombinations[cells][total];
}

Mask any_lane(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  std::uint64_t bits = halves[0] | halves[1];
  bits |= bits >> 32;
  return (bits | bits >> 16) & 511;
}

/// Within each set, applies naked and hidden singles once, and keeps the candidates of the sets that survive.
template <std::size_t kCells>
inline bool narrow_by_sets(Mask* masks, const Combinations& entry, Mask& needed) {
  std::array<Lanes, kCells> kept{};
  Lanes spared{};
  for (int first = 0; first < entry.count; first += kLanes) {
    Lanes sets;
    std::memcpy(&sets, &entry.sets[first], sizeof sets);
    std::array<Lanes, kCells> cells;
    for (std::size_t i = 0; i < kCells; ++i) cells[i] = sets & static_cast<std::int16_t>(masks[i]);
    Lanes dead{};
    Lanes once{}, twice{}, fixed{};
    for (const Lanes cell : cells) {
      const Lanes single = cell & ((cell & (cell - 1)) == 0);
      dead |= fixed & single;
      fixed |= single;
      twice |= once & cell;
      once |= cell;
    }
    dead |= sets ^ once;
    for (Lanes& cell : cells) {
      const Lanes own = cell & ~twice, others = fixed & ((cell & (cell - 1)) != 0);
      cell &= ~others & (own | (own == 0));
      dead |= (own & (own - 1)) | (cell == 0);
    }
    const Lanes alive = dead == 0;
    for (std::size_t i = 0; i < kCells; ++i) kept[i] |= cells[i] & alive;
    spared |= ~sets & alive;
  }
  for (std::size_t i = 0; i < kCells; ++i) masks[i] = any_lane(kept[i]);
  needed |= any_lane(spared) ^ 511;
  return masks[0] != 0;
}

bool narrow_by_bounds(std::span<Mask> masks, int total, int size) {
  Least rising, falling;
  for (const Mask mask : masks) {
    rising.add(lowest(mask));
    falling.add(size + 1 - highest(mask));
  }
  const int below = total - rising.sum,
            above = static_cast<int>(masks.size()) * (size + 1) - falling.sum - total;
  if (below < 0 || above < 0) return false;
  const Mask allowed = rising.within(below, size) & complements(falling.within(above, size), size + 1);
  return std::all_of(masks.begin(), masks.end(), [&](Mask& mask) { return (mask &= allowed) != 0; });
}

/// A digit that the cage needs is taken from each cell that sees all its places in the cage.
template <std::size_t kCells>
class SmallCage final : public Propagator {
 public:
  SmallCage(const Model& model, const Cells& members, int total)
      : Propagator(members), entry_(combinations(kCells, total)) {
    std::copy_n(members.begin(), kCells, members_.begin());
    // Each other cell that sees several members: how many it misses, which it sees, and its number. Those
    // that see the most come first.
    constexpr int kShift = 10;
    static_assert(kMostCells <= 1 << kShift);
    std::array<std::uint16_t, kMostCells> seen_by;
    std::fill_n(seen_by.begin(), model.cell_count, 0);
    std::array<std::uint32_t, kMostCells + 1> views;
    std::size_t count = 0;
    for (std::size_t i = 0; i < kCells; ++i) {
      for (const int peer : model.peers[members[i]]) {
        views[count] = peer;
        count += count_of(seen_by[peer]) == 1;
        seen_by[peer] |= 1 << i;
      }
    }
    count =
        std::remove_if(views.begin(), views.begin() + count, [&](int cell) { return has(members, cell); }) -
        views.begin();
    for (std::uint32_t& view : std::span(views).first(count))
      view |= ((kCells - count_of(seen_by[view])) << kShift | seen_by[view]) << kShift;
    std::sort(views.begin(), views.begin() + count);
    onlookers_.reserve(count);
    int lane = -1;
    for (std::size_t at = 0; at < count; ++at) {
      const std::uint32_t seen = views[at] >> kShift;
      if ((at == 0 || seen != views[at - 1] >> kShift) && ++lane == kLanes) break;
      for (std::size_t i = 0; i < kCells; ++i) sees_[i][lane] = (seen >> i & 1) != 0 ? -1 : 0;
      onlookers_.push_back(
          {static_cast<std::uint16_t>(views[at] % (1 << kShift)), static_cast<std::uint16_t>(lane)});
    }
  }

  bool narrow(Board& board) const override {
    std::array<Mask, kCells> masks;
    Mask needed = 0, fixed = 0, changed = 0;
    for (std::size_t i = 0; i < kCells; ++i) masks[i] = board[members_[i]];
    if (!narrow_by_sets<kCells>(masks.data(), entry_, needed)) return false;
    for (std::size_t i = 0; i < kCells; ++i) {
      changed |= static_cast<Mask>(masks[i] != board[members_[i]]) << i;
      fixed |= several(masks[i]) ? 0 : masks[i];
    }
    for (; changed != 0; changed &= changed - 1)
      board.keep(members_[lowest(changed) - 1], masks[lowest(changed) - 1]);
    if ((needed &= ~fixed) == 0) return true;
    Lanes claimed = Lanes{} + static_cast<std::int16_t>(needed);
    for (std::size_t i = 0; i < kCells; ++i) claimed &= sees_[i] | static_cast<std::int16_t>(~masks[i]);
    if (any_lane(claimed) == 0) return true;
    const auto digits = std::bit_cast<std::array<std::uint16_t, kLanes>>(claimed);
    return std::all_of(onlookers_.begin(), onlookers_.end(),
                       [&](Onlooker onlooker) { return board.keep(onlooker.cell, ~digits[onlooker.lane]); });
  }

 private:
  /// Cells that see the same members share a lane of `sees_`.
  struct Onlooker {
    std::uint16_t cell;
    std::uint16_t lane;
  };

  const Combinations& entry_;
  std::array<std::uint16_t, kCells> members_;
  std::array<Lanes, kCells> sees_{};
  std::vector<Onlooker> onlookers_;
};

class LargeCage final : public Propagator {
 public:
  LargeCage(const Cells& members, int total) : Propagator(members), total_(total) {}

  bool narrow(Board& board) const override {
    std::array<Mask, kLargestSize> masks;
    std::array<int, kLargestSize> open;
    std::size_t count = 0;
    int total = total_;
    for (const int cell : cells) {
      const Mask mask = masks[count] = board[cell];
      const int is_open = several(mask);
      open[count] = cell;
      count += is_open;
      total -= lowest(mask) & (is_open - 1);
    }
    Mask needed = 0;
    if (!narrow_distinct({masks.data(), count}, total, board.model.size, needed)) return false;
    for (std::size_t i = 0; i < count; ++i) board.keep(open[i], masks[i]);
    return true;
  }

 private:
  int total_;
};

/// As a beginner lists combinations: one stands while each of its digits has a cell, and each cell a digit.
class PlainCage final : public Propagator {
 public:
  PlainCage(const Cells& members, int total) : Propagator(members), total_(total) {}

  bool narrow(Board& board) const override {
    Listing listing{board, cells};
    Mask fixed = 0;
    int count = 0, total = total_;
    for (const int cell : cells) {
      const Mask mask = board[cell];
      (several(mask) ? listing.digits : fixed) |= mask;
      count += several(mask) ? 1 : 0;
      total -= several(mask) ? 0 : lowest(mask);
    }
    listing.extend(fixed, listing.digits & ~fixed, count, total);
    return std::all_of(cells.begin(), cells.end(),
                       [&](int cell) { return board.keep(cell, listing.possible); });
  }

 private:
  struct Listing {
    const Board& board;
    const Cells& cells;
    Mask digits = 0;
    Mask possible = 0;
    /// A cage with more combinations than anyone would list rules nothing out.
    int steps_left = 5000;

    /// Adds `count` digits of `rest` that make `total` to `set`.
    void extend(Mask set, Mask rest, int count, int total) {
      if (--steps_left < 0) possible = ~Mask{0};
      const auto fits = [&](int cell) { return (board[cell] & set) != 0; };
      if (count == 0 && total == 0 && std::all_of(cells.begin(), cells.end(), fits)) possible |= set;
      const int spread = count * (count - 1) / 2;
      for (; count > 0 && rest != 0 && steps_left >= 0; rest &= rest - 1) {
        if (count * lowest(rest) + spread > total || count * highest(rest) - spread < total) break;
        extend(set | lowest_bit(rest), rest & (rest - 1), count - 1, total - lowest(rest));
      }
    }
  };

  int total_;
};

}  // namespace

bool narrow_distinct(std::span<Mask> masks, int total, int size, Mask& needed) {
  constexpr Mask kDiffer = ~Mask{0};
  if (masks.empty()) return total == 0;
  if (size <= 9) {
    return with_constant<1, 9>(masks.size(), [&](auto cells) {
      return narrow_by_sets<cells>(masks.data(), combinations(cells, total), needed);
    });
  }
  switch (masks.size()) {
    case 1: return (masks[0] &= from_to(total, total)) != 0;
    case 2: return narrow_two(masks.data(), total, kDiffer);
    case 3: return narrow_three(masks.data(), total, kDiffer, kDiffer, kDiffer);
    default: return narrow_by_bounds(masks, total, size);
  }
}

std::unique_ptr<Propagator> cage_of(const Model& model, const Cells& cells, int total) {
  if (model.strength == Strength::plain) return std::make_unique<PlainCage>(cells, total);
  if (model.size > 9) return std::make_unique<LargeCage>(cells, total);
  return with_constant<1, 9>(cells.size(), [&](auto count) -> std::unique_ptr<Propagator> {
    return std::make_unique<SmallCage<count>>(model, cells, total);
  });
}

}  // namespace pencilmark::variants
