// Bitboards, and the grid seen as 324 groups of nine candidates of which exactly one is true.
//
// Inside this module a candidate is `cell * 9 + digit`.
//
//     group                     its nine slots
//     cell                      the digits of that cell
//     81 + unit * 9 + digit     the places for that digit in that unit, ascending
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/units.hpp"

namespace pencilmark::logic {

inline constexpr int kCandidateCount = 729;
inline constexpr int kGroupCount = 324;
inline constexpr int kNone = -1;

// Each of these is an index wherever one is needed, but no number or other kind of index passes for it.

/// From 0, row by row.
enum CellId : std::int16_t { kNoCell = kNone };
/// The rows, then the columns, then the boxes, then those that rules add.
enum UnitId : std::int16_t { kNoUnit = kNone };
/// 0 for the digit 1.
enum DigitId : std::int8_t {};

constexpr void operator++(CellId& cell) { cell = static_cast<CellId>(cell + 1); }
constexpr void operator++(UnitId& unit) { unit = static_cast<UnitId>(unit + 1); }
constexpr void operator++(DigitId& digit) { digit = static_cast<DigitId>(digit + 1); }

inline constexpr UnitId kFirstRow{0};
inline constexpr UnitId kFirstColumn{core::kFirstColumn};
inline constexpr UnitId kFirstBox{core::kFirstBox};

/// Among the units of one kind, the one that is `index` on from the first.
constexpr UnitId nth_unit(UnitId first, int index) { return static_cast<UnitId>(first + index); }
/// The first unit of the same kind.
constexpr UnitId first_like(UnitId unit) { return static_cast<UnitId>(unit / 9 * 9); }
constexpr CellId cell_at(UnitId unit, int slot) { return static_cast<CellId>(core::kUnits[unit][slot]); }

/// Digits or the slots of a group, one bit each; or units, in 27 bits.
using Mask = unsigned;
inline constexpr Mask kAllNine = 0x1ff;

constexpr Mask bit(int index) { return 1U << index; }
constexpr int lowest(Mask mask) { return std::countr_zero(mask); }
constexpr DigitId lowest_digit(Mask digits) { return static_cast<DigitId>(lowest(digits)); }
constexpr UnitId lowest_unit(Mask units) { return static_cast<UnitId>(lowest(units)); }
constexpr bool several(Mask mask) { return (mask & (mask - 1)) != 0; }
constexpr bool single(Mask mask) { return mask != 0 && !several(mask); }

/// A table, because baseline x86-64 has no population count instruction.
inline constexpr auto kMaskSizes = [] {
  std::array<std::uint8_t, kAllNine + 1> sizes{};
  for (Mask mask = 0; mask <= kAllNine; ++mask) sizes[mask] = static_cast<std::uint8_t>(std::popcount(mask));
  return sizes;
}();

/// Of a nine-bit mask.
constexpr int size_of(Mask mask) { return kMaskSizes[mask]; }

/// The indexes of a mask's bits, ascending, for a range-based loop.
template <typename Index>
class BitRange {
 public:
  constexpr explicit BitRange(Mask mask) : rest_(mask) {}
  constexpr BitRange begin() const { return *this; }
  static constexpr BitRange end() { return BitRange(0); }
  constexpr Index operator*() const { return static_cast<Index>(lowest(rest_)); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const BitRange&) const = default;

 private:
  Mask rest_;
};

using Bits = BitRange<int>;
using Digits = BitRange<DigitId>;
using Units = BitRange<UnitId>;

/// A set of cells. Iterating gives them in ascending order.
class CellSet {
 public:
  constexpr CellSet() = default;
  static constexpr CellSet of(CellId cell) {
    CellSet set;
    set.add(cell);
    return set;
  }

  constexpr bool empty() const { return (words_[0] | words_[1]) == 0; }
  constexpr bool contains(CellId cell) const { return ((words_[cell >> 6] >> (cell & 63)) & 1) != 0; }
  /// By sums of bit fields: on baseline x86-64, std::popcount is a call.
  constexpr int size() const {
    std::uint64_t nibbles = 0;
    for (const std::uint64_t word : words_) {
      const std::uint64_t pairs = word - ((word >> 1) & 0x5555555555555555);
      nibbles += (pairs & 0x3333333333333333) + ((pairs >> 2) & 0x3333333333333333);
    }
    const std::uint64_t bytes = (nibbles & 0x0f0f0f0f0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f0f0f0f0f);
    return static_cast<int>((bytes * 0x0101010101010101) >> 56);
  }
  constexpr bool several() const {
    return ((words_[0] & (words_[0] - 1)) | (words_[1] & (words_[1] - 1))) != 0 ||
           (words_[0] != 0 && words_[1] != 0);
  }
  constexpr bool single() const { return !empty() && !several(); }
  constexpr CellId first() const {
    return static_cast<CellId>(words_[0] != 0 ? std::countr_zero(words_[0])
                                              : 64 + std::countr_zero(words_[1]));
  }

  constexpr void add(CellId cell) { words_[cell >> 6] |= std::uint64_t{1} << (cell & 63); }
  constexpr void flip(CellId cell, bool really = true) {
    words_[cell >> 6] ^= static_cast<std::uint64_t>(really) << (cell & 63);
  }

  friend constexpr CellSet operator|(CellSet a, CellSet b) {
    return {a.words_[0] | b.words_[0], a.words_[1] | b.words_[1]};
  }
  friend constexpr CellSet operator&(CellSet a, CellSet b) {
    return {a.words_[0] & b.words_[0], a.words_[1] & b.words_[1]};
  }
  friend constexpr CellSet operator-(CellSet a, CellSet b) {
    return {a.words_[0] & ~b.words_[0], a.words_[1] & ~b.words_[1]};
  }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr bool operator==(const CellSet& other) const {
    return ((words_[0] ^ other.words_[0]) | (words_[1] ^ other.words_[1])) == 0;
  }

  // The set is its own iterator.
  constexpr CellSet begin() const { return *this; }
  static constexpr CellSet end() { return {}; }
  constexpr CellId operator*() const { return first(); }
  constexpr void operator++() {
    words_[1] &= words_[1] - static_cast<std::uint64_t>(words_[0] == 0);
    words_[0] &= words_[0] - 1;
  }

 private:
  constexpr CellSet(std::uint64_t low, std::uint64_t high) : words_{low, high} {}
  std::array<std::uint64_t, 2> words_{};
};

inline constexpr auto kUnitCells = [] {
  std::array<CellSet, core::kUnitCount> sets{};
  for (UnitId unit{}; unit < core::kUnitCount; ++unit) {
    for (int slot = 0; slot < 9; ++slot) sets[unit].add(cell_at(unit, slot));
  }
  return sets;
}();

inline constexpr auto kPeerCells = [] {
  std::array<CellSet, kCellCount> sets{};
  for (CellId cell{}; cell < kCellCount; ++cell) {
    for (const int peer : core::kPeers[cell]) sets[cell].add(static_cast<CellId>(peer));
  }
  return sets;
}();

inline constexpr CellSet kAllCells = [] {
  CellSet all;
  for (CellId cell{}; cell < kCellCount; ++cell) all.add(cell);
  return all;
}();

// Which of two equally hard steps comes first can change a rating, so these orders are Sudoku Explainer's.

/// Boxes, then columns, then rows.
inline constexpr auto kUnitsInOrder = [] {
  std::array<UnitId, core::kUnitCount> units{};
  for (int i = 0; i < core::kUnitCount; ++i) units[i] = static_cast<UnitId>((2 - i / 9) * 9 + i % 9);
  return units;
}();

/// Each cell's box, row and column.
inline constexpr auto kUnitsAround = [] {
  std::array<std::array<UnitId, 3>, kCellCount> around{};
  for (CellId cell{}; cell < kCellCount; ++cell) {
    for (int i = 0; i < 3; ++i) around[cell][i] = static_cast<UnitId>(core::units_of(cell)[(i + 2) % 3]);
  }
  return around;
}();

constexpr UnitId box_around(CellId cell) { return kUnitsAround[cell][0]; }
/// The cell's unit of the same kind as `other`.
constexpr UnitId unit_like(UnitId other, CellId cell) { return kUnitsAround[cell][(other / 9 + 1) % 3]; }

/// Calls `visit` on those of `cells` in the box of `centre`, then its row, then its column, until it is true.
template <typename Visit>
constexpr bool any_around(CellId centre, CellSet cells, Visit visit) {
  for (const UnitId unit : kUnitsAround[centre]) {
    for (const CellId cell : cells& kUnitCells[unit]) {
      if (visit(cell)) return true;
    }
    cells = cells - kUnitCells[unit];
  }
  return false;
}

constexpr CellSet cells_at(UnitId unit, Mask slots) {
  CellSet cells;
  for (const int slot : Bits(slots)) cells.add(cell_at(unit, slot));
  return cells;
}

/// The slots of `unit` that are among `cells`.
constexpr Mask slots_of(UnitId unit, CellSet cells) {
  Mask slots = 0;
  for (int slot = 0; slot < 9; ++slot) slots |= cells.contains(cell_at(unit, slot)) ? bit(slot) : 0;
  return slots;
}

/// The cells that see every one of `cells`.
constexpr CellSet common_peers(CellSet cells) {
  CellSet peers = kAllCells;
  for (const CellId cell : cells) peers &= kPeerCells[cell];
  return peers;
}

/// The first of the units that hold all of `cells`, lines before boxes, or kNoUnit.
constexpr UnitId unit_holding(CellSet cells) {
  const auto [box, row, column] = kUnitsAround[cells.first()];
  for (const UnitId unit : {row, column, box}) {
    if ((cells - kUnitCells[unit]).empty()) return unit;
  }
  return kNoUnit;
}

constexpr int candidate_at(CellId cell, DigitId digit) { return cell * 9 + digit; }
constexpr CellId cell_of(int candidate) { return static_cast<CellId>(candidate / 9); }
constexpr DigitId digit_of(int candidate) { return static_cast<DigitId>(candidate % 9); }

constexpr int group_at(UnitId unit, DigitId digit) { return kCellCount + unit * 9 + digit; }
constexpr bool is_cell_group(int group) { return group < kCellCount; }
constexpr CellId cell_of_group(int group) { return static_cast<CellId>(group); }
constexpr UnitId unit_of_group(int group) { return static_cast<UnitId>((group - kCellCount) / 9); }
constexpr DigitId digit_of_group(int group) { return static_cast<DigitId>(group % 9); }

/// The candidate in each slot of each group.
inline constexpr auto kMembers = [] {
  std::array<std::array<std::uint16_t, 9>, kGroupCount> members{};
  for (int group = 0; group < kGroupCount; ++group) {
    for (int slot = 0; slot < 9; ++slot) {
      members[group][slot] = static_cast<std::uint16_t>(
          is_cell_group(group) ? candidate_at(cell_of_group(group), static_cast<DigitId>(slot))
                               : candidate_at(cell_at(unit_of_group(group), slot), digit_of_group(group)));
    }
  }
  return members;
}();

struct Membership {
  std::uint16_t group;
  std::uint16_t slot_bit;
};

/// Each candidate's four groups: its cell, then its digit in its box, row and column.
inline constexpr auto kMemberships = [] {
  std::array<std::array<Membership, 4>, kCandidateCount> memberships{};
  constexpr std::array<int, 4> kRankOfBlock = {0, 2, 3, 1};
  for (int group = 0; group < kGroupCount; ++group) {
    for (int slot = 0; slot < 9; ++slot) {
      memberships[kMembers[group][slot]][kRankOfBlock[group / kCellCount]] = {
          static_cast<std::uint16_t>(group), static_cast<std::uint16_t>(bit(slot))};
    }
  }
  return memberships;
}();

}  // namespace pencilmark::logic
