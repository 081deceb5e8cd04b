// The finders are templates over a grid, which says which cells make up the units and which see each other.
// There are two. This one is classic 9x9, known at compile time. General, in general/grid.hpp, is any puzzle.
#pragma once

#include <span>
#include <string>

#include "core/givens.hpp"
#include "logic/sets.hpp"

namespace pencilmark::logic {

/// A unit is cells whose digits differ. One with as many cells as there are digits is a house.
enum class UnitType : std::uint8_t { row, column, box, other };

constexpr UnitType across(UnitType line) { return line == UnitType::row ? UnitType::column : UnitType::row; }

template <typename G>
using CellSetOn = typename G::CellSet;
template <typename G>
using UnitSetOn = typename G::UnitSet;

struct Classic {
  using CellSet = logic::CellSet;
  using UnitSet = Mask;
  /// A Mask as a position stores it.
  using Row = std::uint16_t;
  /// What a move rests on besides its pattern.
  struct Grounds {};

  static constexpr bool kHasRules = false;
  static constexpr int kMostDigits = 9;

  static constexpr int size() { return 9; }
  static constexpr int cell_count() { return kCellCount; }
  static constexpr int candidate_count() { return kCandidateCount; }
  static constexpr Mask all_digits() { return kAllNine; }
  static constexpr CellSet all_cells() { return kAllCells; }
  /// The most cells of an almost locked set that is looked for.
  static constexpr int largest_set() { return 8; }

  static constexpr int size_of(Mask mask) { return logic::size_of(mask); }
  static constexpr int candidate_at(CellId cell, DigitId digit) { return logic::candidate_at(cell, digit); }
  static constexpr CellId cell_of(int candidate) { return logic::cell_of(candidate); }
  static constexpr DigitId digit_of(int candidate) { return logic::digit_of(candidate); }

  /// The houses are the units from 0 up to this.
  static constexpr int house_count() { return core::kUnitCount; }
  static constexpr const auto& houses_in_order() { return kUnitsInOrder; }
  static constexpr const auto& units_in_order() { return kUnitsInOrder; }
  static constexpr bool is_house(UnitId /*unit*/) { return true; }
  static constexpr UnitType type_of(UnitId unit) { return static_cast<UnitType>(unit / 9); }
  static constexpr UnitSet only(UnitId unit) { return bit(unit); }
  static constexpr Units each(UnitSet units) { return Units(units); }

  static constexpr int length(UnitId /*unit*/) { return 9; }
  static constexpr CellSet cells_of(UnitId unit) { return kUnitCells[unit]; }
  static constexpr CellId cell_at(UnitId unit, int slot) { return logic::cell_at(unit, slot); }
  static constexpr CellSet cells_at(UnitId unit, Mask slots) { return logic::cells_at(unit, slots); }
  static constexpr const auto& units_around(CellId cell) { return kUnitsAround[cell]; }
  static constexpr UnitId box_around(CellId cell) { return logic::box_around(cell); }
  static constexpr UnitId unit_holding(CellSet cells) { return logic::unit_holding(cells); }
  /// The slots that a house shares with each unit that crosses it in several cells.
  static constexpr std::span<const Mask> segments(UnitId house) {
    return std::span(kTriads).first(house < kFirstBox ? 3 : 6);
  }

  static constexpr CellSet peers(CellId cell) { return kPeerCells[cell]; }
  static constexpr CellSet common_peers(CellSet cells) { return logic::common_peers(cells); }
  /// The cells that lose whatever digits these cells of the unit use up.
  static constexpr CellSet rest_of(UnitId unit, CellSet cells) { return kUnitCells[unit] - cells; }
  template <typename Visit>
  static constexpr bool any_around(CellId centre, CellSet cells, Visit visit) {
    return logic::any_around(centre, cells, visit);
  }

  /// Slot `n` of a square's row is in its column `n`, and the reverse.
  static constexpr int square_count() { return 1; }
  static constexpr UnitId line(int /*square*/, UnitType type, int index) {
    return nth_unit(type == UnitType::row ? kFirstRow : kFirstColumn, index);
  }
  /// The sets of lines that pass through the same boxes.
  static constexpr std::span<const Mask> bands(UnitType /*type*/) { return std::span(kTriads).first(3); }

  static std::string digit_name(DigitId digit) { return {static_cast<char>('1' + digit)}; }
  static std::string cell_name(CellId cell) { return pencilmark::cell_name(cell); }
  static std::string unit_name(UnitId unit) { return core::unit_name(unit); }
  /// The number in a unit's name, or 0.
  static constexpr int number_of(UnitId unit) { return unit % 9 + 1; }
  static constexpr std::string_view plural_of(UnitType type) {
    return type == UnitType::row ? "rows" : type == UnitType::column ? "columns" : "boxes";
  }
  /// Whether "r1c23" can be read in only one way.
  static constexpr bool has_short_names() { return true; }

 private:
  static constexpr std::array<Mask, 6> kTriads = {0007, 0070, 0700, 0111, 0222, 0444};
};

inline constexpr Classic kClassic;

/// The lines of a square whose indexes are in `lines`.
template <typename G>
UnitSetOn<G> lines_at(const G& grid, int square, UnitType type, Mask lines) {
  UnitSetOn<G> units{};
  for (const int index : Bits(lines)) units |= G::only(grid.line(square, type, index));
  return units;
}

}  // namespace pencilmark::logic
