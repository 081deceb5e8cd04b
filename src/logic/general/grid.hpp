// The grid of any puzzle: the houses of its geometry, and every other group of cells that its rules make
// differ. Classic, in classic.hpp, says what the members mean.
#pragma once

#include <memory>

#include "logic/classic.hpp"
#include "logic/general/wide_sets.hpp"
#include "pencilmark/variants.hpp"
#include "rules/mask.hpp"

namespace pencilmark::logic {

class Clue;
struct Blocking;
struct Trial;

/// Two candidates that a clue does not allow together.
struct RuleLink {
  int from;
  int to;
  const Clue* clue;
};

/// What a player looks for in a clue.
enum class Look : std::uint8_t {
  last,      ///< the digit of its one blank
  plain,     ///< what it allows as a whole
  exact,     ///< what it allows each cell
  used_up,   ///< as `required`, where that is plain to see
  required,  ///< digits that it must hold, which other cells then lose
  hidden,    ///< digits that a house has only in its cells, which its combination then has
};

class General {
 public:
  using CellSet = WideCellSet;
  using UnitSet = SortedList<UnitId>;
  using Row = std::uint32_t;

  struct Grounds {
    /// For a step about one clue.
    const Clue* clue = nullptr;
    Look look = Look::plain;
    /// Whether it changes nothing, but finds that the position has no solution.
    bool fails = false;
    /// The digits of houses that a hidden or a blocked combination rests on.
    std::vector<std::pair<UnitId, DigitId>> locks{};
    /// The weak links of a pattern that are not between cells which see each other.
    std::vector<RuleLink> links{};
    std::shared_ptr<const Blocking> blocking{};
    std::shared_ptr<const Trial> trial{};
  };

  struct Membership {
    UnitId house;
    Mask slot;
  };

  static constexpr bool kHasRules = true;
  static constexpr int kMostDigits = variants::kLargestSize;

  /// The rules must outlive it. `symbols` has one for each digit, or is empty if no words are wanted.
  General(const variants::Rules& rules, std::string symbols);

  const variants::Rules& rules() const { return rules_; }
  const variants::Geometry& geometry() const { return rules_.geometry(); }

  int size() const { return size_; }
  int cell_count() const { return static_cast<int>(peers_.size()); }
  int candidate_count() const { return 32 * cell_count(); }
  Mask all_digits() const { return bit(size_) - 1; }
  const CellSet& all_cells() const { return all_cells_; }
  int largest_set() const { return size_ <= 9 ? 5 : 3; }

  static constexpr int size_of(Mask mask) { return variants::count_of(mask); }
  static constexpr int candidate_at(CellId cell, DigitId digit) { return 32 * cell + digit; }
  static constexpr CellId cell_of(int candidate) { return static_cast<CellId>(candidate >> 5); }
  static constexpr DigitId digit_of(int candidate) { return static_cast<DigitId>(candidate & 31); }

  /// Those of the geometry come first, in its order.
  int house_count() const { return house_count_; }
  std::span<const UnitId> houses_in_order() const { return std::span(order_).first(house_count_); }
  std::span<const UnitId> units_in_order() const { return order_; }
  bool is_house(UnitId unit) const { return unit < house_count_; }
  UnitType type_of(UnitId unit) const { return units_[unit].type; }
  /// The index of the rule that makes the unit, or kNone.
  int rule_of(UnitId unit) const { return units_[unit].rule; }
  static UnitSet only(UnitId unit) { return UnitSet(unit); }
  static const UnitSet& each(const UnitSet& units) { return units; }

  int length(UnitId unit) const { return static_cast<int>(units_[unit].members.size()); }
  const std::vector<int>& members(UnitId unit) const { return units_[unit].members; }
  const CellSet& cells_of(UnitId unit) const { return units_[unit].cells; }
  CellId cell_at(UnitId unit, int slot) const { return static_cast<CellId>(units_[unit].members[slot]); }
  CellSet cells_at(UnitId unit, Mask slots) const;
  const std::vector<UnitId>& units_around(CellId cell) const { return around_[cell]; }
  const std::vector<Membership>& houses_around(CellId cell) const { return memberships_[cell]; }
  /// For a cell in no region, its row.
  UnitId box_around(CellId cell) const;
  UnitId unit_holding(const CellSet& cells) const;
  std::span<const Mask> segments(UnitId house) const { return crossings_of(house).segments; }
  /// The unit that shares that segment.
  UnitId crossing(UnitId house, std::size_t segment) const { return crossings_of(house).units[segment]; }

  /// Whether some rule says more of the cell than that it differs from others.
  bool has_clue(CellId cell) const { return clued_.contains(cell); }

  const CellSet& peers(CellId cell) const { return peers_[cell]; }
  CellSet common_peers(const CellSet& cells) const;
  CellSet rest_of(UnitId /*unit*/, const CellSet& cells) const { return common_peers(cells); }
  template <typename Visit>
  bool any_around(CellId centre, const CellSet& cells, Visit visit) const {
    for (const CellId cell : cells& peers_[centre]) {
      if (visit(cell)) return true;
    }
    return false;
  }

  int square_count() const { return static_cast<int>(geometry().grids().size()); }
  UnitId line(int square, UnitType type, int index) const {
    const variants::Subgrid& own = geometry().grids()[square];
    return static_cast<UnitId>((type == UnitType::row ? own.rows : own.columns)[index]);
  }
  std::span<const Mask> bands(UnitType type) const { return bands_[type == UnitType::row ? 0 : 1]; }

  std::string digit_name(DigitId digit) const;
  std::string cell_name(CellId cell) const { return geometry().name(cell); }
  std::string unit_name(UnitId unit) const;
  int number_of(UnitId unit) const {
    return rule_of(unit) == kNone && square_count() == 1 ? unit % size_ + 1 : 0;
  }
  std::string_view plural_of(UnitType type) const {
    return type == UnitType::box && !geometry().box() ? "regions" : Classic::plural_of(type);
  }
  bool has_short_names() const { return size_ <= 9 && square_count() == 1; }

 private:
  struct Unit {
    std::vector<int> members;
    UnitType type;
    int rule = kNone;
    /// As in a variants::Wording.
    std::string_view name{};
    CellSet cells{};
  };
  struct Crossings {
    std::vector<Mask> segments;
    std::vector<UnitId> units;
  };
  class Groups;

  void add(Unit unit);
  void index();
  const Crossings& crossings_of(UnitId house) const;

  const variants::Rules& rules_;
  std::string symbols_;
  int size_;
  int house_count_ = 0;
  std::vector<Unit> units_;
  std::vector<UnitId> order_;
  std::vector<CellSet> peers_;
  std::vector<std::vector<UnitId>> around_;
  std::vector<std::vector<Membership>> memberships_;
  std::array<std::vector<Mask>, 2> bands_;
  CellSet all_cells_;
  CellSet clued_;
  /// Made when first asked for, as singles need none. So one thread at a time may use a grid.
  mutable std::vector<Crossings> crossings_;
};

}  // namespace pencilmark::logic
