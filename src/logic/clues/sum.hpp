// Cells, each with a factor, that add up to a total: the arithmetic of cages, arrows, innies and outies.
#pragma once

#include <set>

#include "logic/clues/clue.hpp"

namespace pencilmark::logic {

using variants::Equation;

/// An equation as it stands, less its cells that are down to one digit.
class OpenSum {
 public:
  /// Open cells that have one factor and all see each other.
  struct Group {
    Mask members;
    int factor;
    /// What their digits can add up to; and what the other groups leave them, if that is narrower.
    variants::Bounds own;
    variants::Bounds allowed;
  };

  OpenSum(const Clue& clue, const Equation& equation, std::span<const Mask> all_marks);

  /// Narrows `marks`, or returns false.
  bool narrow(Depth depth, Mask needed);
  /// Only after this have the groups their bounds. False if they cannot balance.
  bool weigh();
  bool narrow_groups(Depth depth, Mask needed);
  /// Whether it is one group with the factor 1 or -1, whose digits then make `sum`.
  bool is_cage() const { return group_count == 1 && std::abs(groups[0].factor) == 1; }
  int sum() const { return left * groups[0].factor; }
  std::span<Mask> open() { return {marks.data(), static_cast<std::size_t>(count)}; }
  /// Calls `visit` with each way to fill the open cells, of which there must be some.
  void for_each_filling(runtime::FunctionRef<void(std::span<const int> digits)> visit) const;
  /// Whether there are few enough ways for that.
  bool is_small() const;

  /// Past Clue::kMostCells open cells, nothing else is set.
  bool too_long = false;
  int count = 0;
  /// What the open cells must make.
  int left;
  /// The digits of the other cells.
  Mask known = 0;
  /// For each open cell: its index in the clue, its factor, its candidates, and the open cells that it sees.
  std::array<int, Clue::kMostCells> indexes;
  std::array<int, Clue::kMostCells> factors;
  std::array<Mask, Clue::kMostCells> marks;
  std::array<Mask, Clue::kMostCells> sees;
  int group_count = 0;
  std::array<Group, Clue::kMostCells> groups;

 private:
  void form_groups();
  template <typename Visit>
  void fill(int at, int rest, std::array<int, Clue::kMostCells>& digits, Visit& visit) const;
  bool narrow_by_fillings();
};

/// The arithmetic of a Clue that is a sum.
template <typename Base>
class SumOver : public Base {
 public:
  template <typename Origin>
  SumOver(const General& on, const Origin& origin, Equation sum)
      : Base(on, origin, cells_of(sum)), equation(std::move(sum)) {}

  bool narrow(std::span<Mask> marks, Depth depth, Mask needed) const final;
  Mask required(std::span<const Mask> marks) const final;
  bool all_differ() const final;
  std::string tell(const Telling& telling) const final;

  const Equation equation;

 private:
  static std::vector<int> cells_of(const Equation& sum) {
    std::vector<int> members(sum.terms.size());
    std::ranges::transform(sum.terms, members.begin(), &Equation::Term::cell);
    return members;
  }
};

/// A sum that a rule states.
class RuleSum final : public SumOver<RuleClue> {
 public:
  using SumOver::SumOver;
  std::string law() const override;
};

/// "r1c2 + r1c3 = r1c1", "r1c1 = r3c2 + 2".
std::string equation_text(const General& grid, const Equation& equation);
std::string tell_sum(const Clue& clue, const Equation& equation, const Telling& telling);

/// How far afield a player looks for innies and outies.
enum class Breadth : std::uint8_t {
  /// Its innies, or its outies.
  one_house,
  /// Those too where one house has both, and only their difference is known.
  several_houses,
  /// Either, with one of the cages that stick out counted the other way.
  recounted,
};

/// `known` are sums whose factors are all 1, no two with a cell in common. `made` has the equations that have
/// been given so far, and gains these.
Clues innies_and_outies(const General& grid, std::span<const RuleSum* const> known, Breadth breadth,
                        std::set<std::vector<int>>& made);

}  // namespace pencilmark::logic
