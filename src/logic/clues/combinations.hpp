// The sets of digits that cells which all differ can hold.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "logic/general/grid.hpp"

namespace pencilmark::logic {

class Combinations {
 public:
  /// What the combinations in a range of sums have between them.
  struct Survey {
    /// False if there were too many to go through. The rest then says nothing.
    bool complete = true;
    Mask any = 0;
    Mask every = ~Mask{0};
  };

  /// It takes the candidates of up to 32 cells.
  explicit Combinations(std::span<const Mask> cells);

  /// The least sum, or the greatest. 0 if the cells cannot be filled.
  int extreme(bool least) const;
  /// Of those that add up to `low` to `high` and have the `needed` digits. If `kept` is not empty, it gains
  /// for each cell the digits that it has in one of them.
  Survey survey(int low, int high, Mask needed, std::span<Mask> kept = {}) const;
  /// Those with one sum, ascending. Nothing if there are too many to go through.
  std::optional<std::vector<Mask>> list(int total, Mask needed) const;

 private:
  /// Digits that have each been given a cell.
  struct Seating {
    std::array<std::int8_t, 32> digit_in;
    Mask taken = 0;
  };
  template <typename Visit>
  class Enumeration;

  bool seat(int digit, Seating& seating, Mask& tried) const;
  void add_supported(const Seating& seating, std::span<Mask> kept) const;

  std::span<const Mask> cells_;
  Mask digits_ = 0;
  /// For each digit, the cells that can hold it.
  std::array<Mask, General::kMostDigits> holders_{};
};

/// "1+5+9 or 2+6+7". Empty if there are none, or more than `most`.
std::string combinations_text(std::span<const Mask> cells, int total, Mask needed, std::size_t most);

}  // namespace pencilmark::logic
