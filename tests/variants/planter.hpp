// Seeded puzzles for the property tests: a grid, rules that it mostly obeys, and few enough blanks for the
// referee to list every solution.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "pencilmark/variants.hpp"

namespace planter {

using namespace pencilmark::variants;

struct Case {
  Puzzle puzzle;
  /// By the referee, ascending.
  std::vector<Grid> solutions;
  /// The ways to fill the rows, columns and regions alone, which include the solutions.
  std::vector<Grid> fillings;
};

/// Every Kind, in order.
std::vector<Kind> kinds();
/// A puzzle from any text that `read` takes.
Puzzle puzzle(const std::string& text, std::vector<Rule> more_rules = {});

class Planter {
 public:
  explicit Planter(std::uint64_t seed) : random_(seed) {}

  int below(int bound) { return static_cast<int>(random_() % static_cast<std::uint64_t>(bound)); }
  /// A puzzle with some rules of each of these kinds, where the size allows them.
  Case plant(int size, const std::vector<Kind>& wanted);
  /// Cages cover the grid, and a few rules of the wanted kinds come on top.
  Case plant_killer(int size, const std::vector<Kind>& wanted);
  /// Either, on a geometry of the caller's. Nothing if no filling of it was found.
  std::optional<Case> plant_on(const Geometry& geometry, const std::vector<Kind>& wanted,
                               bool killer = false);

 private:
  std::vector<int> shuffled(int count);
  std::vector<int> some_regions(int size);
  Grid some_grid(const Rules& rules);
  std::vector<int> path(const std::vector<int>& open, const Geometry& geometry, int length, bool may_revisit);
  Rule any_rule(Kind kind, const Rules& rules, const Grid& grid, const std::vector<int>& open);
  std::vector<Rule> cages_over(const Grid& grid, const Geometry& geometry);
  Case plant_sized(int size, const std::vector<Kind>& wanted, bool killer);

  std::mt19937_64 random_;
};

}  // namespace planter
