// A puzzle's rules as the logic engine uses them: its grid, and its clues.
#pragma once

#include <map>

#include "logic/clues/sum.hpp"

namespace pencilmark::logic {

/// Clues that are equally easy to think of.
enum class Family : std::uint8_t { stated, one_house, several_houses, leftovers, lines, recounted, joined };
inline constexpr std::size_t kFamilyCount = 7;

/// A family is worked out when a solve first needs it, so one thread at a time may use a Rulebook.
class Rulebook {
 public:
  struct Shelf {
    Clues clues;
    /// For each cell, the indexes of its clues. Empty if there are no clues.
    std::vector<std::vector<int>> of_cell;
  };

  /// As for a General.
  explicit Rulebook(const variants::Rules& rules, std::string symbols = {});
  Rulebook(const Rulebook&) = delete;
  Rulebook& operator=(const Rulebook&) = delete;

  const General& grid() const { return grid_; }
  const Shelf& shelf(Family family) const;
  /// The two as one clue.
  const Clue& both(const Clue& first, const Clue& second) const;
  /// The sums that the rules state.
  const std::vector<const RuleSum*>& sums() const { return sums_; }

 private:
  class Collector;

  const Shelf& shelve(Family family, Clues clues) const;
  Clues derive(Family family) const;
  Clues lines() const;
  Clues joined() const;

  General grid_;
  std::vector<const RuleSum*> sums_;
  /// For each rule, its clues.
  std::vector<std::vector<const Clue*>> of_rule_;
  mutable std::array<std::optional<Shelf>, kFamilyCount> shelves_;
  mutable std::set<std::vector<int>> equations_;
  mutable std::map<std::pair<const Clue*, const Clue*>, std::unique_ptr<Clue>> pairs_;
};

}  // namespace pencilmark::logic
