#include "logic/catalog.hpp"

#include <algorithm>

namespace pencilmark {
namespace {

struct LevelInfo {
  std::string_view name;
  logic::RatingRange ratings;
};

/// Web Sudoku's easy and medium need only hidden singles, and its Evil nothing past subsets.
constexpr std::array<LevelInfo, 5> kLevels = {{{"easy", {10, 12}},
                                               {"medium", {12, 15}},
                                               {"hard", {17, 28}},
                                               {"expert", {17, 40}},
                                               {"extreme", {42, logic::kHighestRating}}}};

}  // namespace

std::string_view to_string(Technique technique) { return logic::info(technique).name; }

std::string_view to_string(Level level) { return kLevels[static_cast<int>(level)].name; }

std::string_view to_string(Ladder ladder) { return ladder == Ladder::se ? "se" : "player"; }

std::string_view to_string(PatternSet::Role role) {
  constexpr std::array<std::string_view, 7> kNames = {"group",  "als",    "color", "pivot",
                                                      "subset", "innies", "outies"};
  return kNames.at(static_cast<std::size_t>(role));
}

namespace logic {

std::optional<Technique> technique_named(std::string_view name) {
  for (const TechniqueInfo& entry : kTechniques) {
    if (entry.name == name) return entry.technique;
  }
  return std::nullopt;
}

std::optional<Level> level_named(std::string_view name) {
  for (std::size_t index = 0; index < kLevels.size(); ++index) {
    if (kLevels[index].name == name) return static_cast<Level>(index);
  }
  return std::nullopt;
}

RatingRange ratings_of(Level level) { return kLevels[static_cast<int>(level)].ratings; }

bool is_possible_er(Tenths er) {
  return std::any_of(kTechniques.begin(), kTechniques.end(), [er](const TechniqueInfo& entry) {
    const auto [lowest, highest] = entry.ratings;
    if (entry.technique == Technique::hidden_single) return er == lowest || er == highest;
    return entry.occurs && !player_only(entry.technique) && er >= lowest && er <= highest;
  });
}

}  // namespace logic
}  // namespace pencilmark
