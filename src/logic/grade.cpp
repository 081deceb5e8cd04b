#include "logic/grade.hpp"

#include <algorithm>

#include "logic/path.hpp"

namespace pencilmark::logic {
namespace {

/// Everything but effort and level.
Grade follow_path(const Position& unique, const Limits& limits, std::vector<Placement>& placements,
                  Ladder ladder = Ladder::se) {
  constexpr Tenths kHiddenSingle = info(Technique::hidden_single).ratings.highest;
  Path path(unique, {.ceiling = limits.ceiling,
                     .deadline = limits.deadline,
                     .ladder = ladder,
                     .open_cells = unique.blanks()});
  Grade result;
  placements.clear();
  placements.reserve(unique.blank_count());
  Tenths burden = 0;
  while (!path.solved()) {
    const Move* move = path.find();
    if (move == nullptr || move->rating > limits.ceiling) {
      result.outcome = path.timed_out() ? Grade::Outcome::timeout : Grade::Outcome::above_ceiling;
      return result;
    }
    if (move->rating > result.er) {
      result.er = move->rating;
      result.hardest = move->technique;
    }
    if (result.ed == 0) result.ed = result.er;
    if (placements.empty()) result.ep = result.er;
    result.used.add(move->technique);
    burden += std::max(0, move->rating - kHiddenSingle);
    if (move->placed != kNone) {
      placements.push_back({move->placed, burden});
      burden = 0;
    }
    path.play(*move);
  }
  return result;
}

}  // namespace

Grade grade(const Position& unique, const Limits& limits, std::vector<Placement>& placements) {
  Grade result = follow_path(unique, limits, placements);
  if (result.outcome != Grade::Outcome::rated) return result;
  result.effort = effort_of(unique, placements);
  result.level = level_of(result.er, result.effort, unique.blank_count());
  return result;
}

Grade grade(const Puzzle& unique, const Limits& limits) {
  std::vector<Placement> placements;
  return grade(Position(unique), limits, placements);
}

Level level_of(const Puzzle& unique) { return level_of(Position(unique)); }

Level level_of(const Position& unique) {
  std::vector<Placement> placements;
  const Grade result = follow_path(unique, {.ceiling = ratings_of(Level::expert).highest}, placements);
  if (result.outcome != Grade::Outcome::rated) return Level::extreme;
  // Effort costs more than the path, and often cannot change the level.
  const auto level_at = [&](int effort) { return level_of(result.er, effort, unique.blank_count()); };
  const Level least = level_at(0);
  return least == level_at(LevelModel().expert_load) ? least : level_at(effort_of(unique, placements));
}

Grade follow_player(const Puzzle& unique, const Limits& limits) {
  std::vector<Placement> placements;
  return follow_path(Position(unique), limits, placements, Ladder::player);
}

Rating to_rating(const Grade& grade) {
  if (grade.outcome != Grade::Outcome::rated) return {.status = Status::timeout};
  return {Status::unique, to_number(grade.er), to_number(grade.ep), to_number(grade.ed),
          grade.effort,   grade.level,         grade.hardest};
}

Rating rate_unique(const Position& unique, const core::Deadline& deadline) {
  std::vector<Placement> placements;
  return to_rating(grade(unique, {.deadline = deadline}, placements));
}

}  // namespace pencilmark::logic
