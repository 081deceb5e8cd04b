// The phrases that steps are told in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "logic/classic.hpp"

namespace pencilmark::logic {
namespace words {

/// "a", "a and b", "a, b and c".
std::string list(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// The name of a step's set or color: "a" for the first.
std::string letter(int index);

/// Items under their headings, each heading as it first came.
struct Grouping {
  void add(const std::string& heading, std::string item);

  std::vector<std::pair<std::string, std::vector<std::string>>> groups;
};

/// As `list`, for items that may have an "and" of their own: "a and b, and c".
std::string clauses(std::vector<std::string> items);

}  // namespace words

template <typename G>
struct Words {
  const G& grid;

  std::string digit(DigitId digit) const { return grid.digit_name(digit); }
  std::string digits(Mask digits, std::string_view conjunction = "and") const;
  std::string cell(CellId cell) const { return grid.cell_name(cell); }
  std::string cells(const CellSetOn<G>& cells, std::string_view conjunction = "and") const;
  std::string unit(UnitId unit) const { return grid.unit_name(unit); }
  /// "box 1", "rows 2 and 6", "row 2 and box 1".
  std::string units(const UnitSetOn<G>& units) const;

  /// Cells by their rows and columns: "r1c23", "r45c6", "r1c2,r3c13".
  std::string compact(CellSetOn<G> cells) const;

  /// "r1c2 is 5", or "r1c2 is not 5".
  std::string claim(int candidate, bool holds) const;
  /// "r1c2 and r1c3 cannot be 5, and r2c2 cannot be 4 or 5".
  std::string removals(std::vector<int> candidates, std::string_view verb = "cannot be") const;
};

inline constexpr Words<Classic> kSay{kClassic};

}  // namespace pencilmark::logic
