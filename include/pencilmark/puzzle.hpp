// The vocabulary: digits, cells, puzzles and candidates.
//
// A cell's index runs from 0 (r1c1) to 80 (r9c9) in row-major order. An index outside that range is a
// programming error, as it is for std::array.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

namespace pencilmark {

inline constexpr int kCellCount = 81;

/// 1 to 9.
using Digit = int;

/// A set of digits. Iterating gives them in ascending order.
class DigitSet {
 public:
  class Iterator {
   public:
    using value_type = Digit;
    using difference_type = std::ptrdiff_t;

    constexpr Iterator() = default;
    constexpr Digit operator*() const { return std::countr_zero(rest_) + 1; }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    friend class DigitSet;
    constexpr explicit Iterator(unsigned rest) : rest_(rest) {}
    unsigned rest_ = 0;
  };

  constexpr DigitSet() = default;
  /// Bit 0 is the digit 1. Bits past the ninth are ignored.
  static constexpr DigitSet from_bits(unsigned bits) { return DigitSet(bits & 0x1ffU); }
  static constexpr DigitSet all() { return from_bits(~0U); }
  /// The set of just `digit`; empty for anything but 1 to 9.
  static constexpr DigitSet of(Digit digit) {
    return DigitSet(digit >= 1 && digit <= 9 ? 1U << (digit - 1) : 0);
  }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Digit digit) const { return !(*this & of(digit)).empty(); }
  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return {}; }

  friend constexpr DigitSet operator|(DigitSet a, DigitSet b) { return DigitSet(a.bits() | b.bits()); }
  friend constexpr DigitSet operator&(DigitSet a, DigitSet b) { return DigitSet(a.bits() & b.bits()); }
  friend constexpr DigitSet operator-(DigitSet a, DigitSet b) { return DigitSet(a.bits() & ~b.bits()); }
  constexpr bool operator==(const DigitSet&) const = default;

 private:
  constexpr explicit DigitSet(unsigned bits) : bits_(static_cast<std::uint16_t>(bits)) {}
  std::uint16_t bits_ = 0;
};

/// One byte: a blank or a digit. A blank sorts before every digit.
class Cell {
 public:
  constexpr Cell() = default;
  /// 0 makes a blank. Throws std::out_of_range outside 0 to 9.
  constexpr explicit Cell(Digit digit) : digit_(static_cast<std::uint8_t>(digit)) {
    if (digit < 0 || digit > 9) throw std::out_of_range("a cell holds 0 (a blank) to 9");
  }

  constexpr bool blank() const { return digit_ == 0; }
  /// 0 for a blank.
  constexpr Digit digit() const { return digit_; }
  constexpr auto operator<=>(const Cell&) const = default;

 private:
  std::uint8_t digit_ = 0;
};

/// An immutable grid of 81 cells, ordered row-major. Its givens may clash: solving then reports `invalid`.
class Puzzle {
 public:
  /// The blank grid.
  constexpr Puzzle() = default;
  constexpr explicit Puzzle(const std::array<Cell, kCellCount>& cells) : cells_(cells) {}

  constexpr Cell operator[](int index) const { return cells_[static_cast<std::size_t>(index)]; }
  constexpr const std::array<Cell, kCellCount>& cells() const { return cells_; }

  /// A copy with one cell replaced.
  [[nodiscard]] constexpr Puzzle with(int index, Cell cell) const {
    Puzzle copy = *this;
    copy.cells_[static_cast<std::size_t>(index)] = cell;
    return copy;
  }

  /// Whether the cell is blank and no given in its row, column or box is `digit`.
  bool allows(int index, Digit digit) const;
  std::optional<int> first_blank() const;
  int given_count() const;

  constexpr auto operator<=>(const Puzzle&) const = default;

 private:
  std::array<Cell, kCellCount> cells_{};
};

/// The 9x9x9 bitset: the digits that each cell may still take. A given has just its own digit.
class Candidates {
 public:
  /// Every digit in every cell.
  constexpr Candidates() { sets_.fill(DigitSet::all()); }
  constexpr explicit Candidates(const std::array<DigitSet, kCellCount>& sets) : sets_(sets) {}

  constexpr DigitSet operator[](int index) const { return sets_[static_cast<std::size_t>(index)]; }
  constexpr const std::array<DigitSet, kCellCount>& sets() const { return sets_; }

  /// A copy with one cell's digits replaced.
  [[nodiscard]] constexpr Candidates with(int index, DigitSet digits) const {
    Candidates copy = *this;
    copy.sets_[static_cast<std::size_t>(index)] = digits;
    return copy;
  }

  constexpr bool operator==(const Candidates&) const = default;

 private:
  std::array<DigitSet, kCellCount> sets_;
};

/// 81 characters, with `.` for a blank.
std::string to_string(const Puzzle& puzzle);

/// "r1c1" to "r9c9".
std::string cell_name(int index);

}  // namespace pencilmark
