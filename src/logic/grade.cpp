#include "logic/grade.hpp"

#include <algorithm>

#include "logic/path.hpp"

namespace pencilmark::logic {

Grade grade(const Position& unique, const Limits& limits, std::vector<Placement>& placements) {
  constexpr Tenths kHiddenSingle = info(Technique::hidden_single).ratings.highest;
  Path path(unique, {.ceiling = limits.ceiling, .deadline = limits.deadline});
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
  result.effort = effort_of(unique, placements);
  result.level = level_of(result.er, result.effort, unique.blank_count());
  return result;
}

Grade grade(const Puzzle& unique, const Limits& limits) {
  std::vector<Placement> placements;
  return grade(Position(unique), limits, placements);
}

Level level_of(const Puzzle& unique) {
  const Grade result = grade(unique, {.ceiling = ratings_of(Level::expert).highest});
  return result.outcome == Grade::Outcome::rated ? result.level : Level::extreme;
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
