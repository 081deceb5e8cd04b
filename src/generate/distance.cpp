#include "generate/distance.hpp"

namespace pencilmark::generator {
namespace {

using logic::Grade;

/// What the faults other than a wrong rating count for.
constexpr int kPerClue = 20;
constexpr int kTooHard = 12;
constexpr int kWrongLevel = 2;
constexpr int kNoTechnique = 20;
constexpr int kPreempted = 15;

bool by_technique_alone(const Request& request) {
  return request.technique && !request.level && !request.min_rating;
}

logic::Tenths highest_rating_of(Technique technique) {
  return logic::info(std::max(technique, Technique::hidden_single)).ratings.highest;
}

Miss misfit(const Target& target, const Grade& grade) {
  if (grade.outcome != Grade::Outcome::rated) return {kTooHard, true};
  const std::optional<Level> level = target.request.level;
  return {target.ratings.miss(grade.er) + (level && grade.level != level ? kWrongLevel : 0)};
}

/// With a technique and no least difficulty, grading goes no further than that technique, so a path that
/// needs it only after a harder step is passed over. That is quicker, and serves whoever wants to practise
/// it.
Miss miss_for_explainer(const Target& target, Found& found, bool choosy, const core::Deadline& deadline) {
  const Request& request = target.request;
  const logic::Tenths highest = target.ratings.highest;
  const logic::Tenths ceiling =
      by_technique_alone(request) ? std::min(highest, highest_rating_of(*request.technique)) : highest;
  const auto lacks = [&] { return request.technique && !found.grade->used.contains(*request.technique); };
  found.grade = logic::grade(found.generated.puzzle, {ceiling, deadline});
  if (found.grade->outcome == Grade::Outcome::above_ceiling && !lacks() && !choosy && ceiling < highest)
    found.grade = logic::grade(found.generated.puzzle, {highest, deadline});
  Miss miss = misfit(target, *found.grade);
  if (lacks()) miss.distance = kNoTechnique + (miss.too_hard ? 0 : miss.distance);
  return miss;
}

/// Whether the puzzle has the technique's pattern, though the player's ladder got by with easier ones. For
/// these two that is so much more common that it is the best sign of being near.
bool is_preempted(const Target& target, const Puzzle& puzzle, logic::Tenths own,
                  const core::Deadline& deadline) {
  const Technique technique = *target.request.technique;
  if (technique != Technique::jellyfish && technique != Technique::x_cycle) return false;
  return logic::grade(puzzle, {own, deadline}).used.contains(technique);
}

/// The technique must be on the player's path. The rating and level are still Sudoku Explainer's.
Miss miss_for_player(const Target& target, Found& found, bool choosy, const core::Deadline& deadline) {
  const Request& request = target.request;
  const logic::Tenths own = highest_rating_of(*request.technique);
  const bool alone = by_technique_alone(request);
  const Grade path =
      logic::follow_player(found.generated.puzzle, {alone ? own : logic::kHighestRating, deadline});
  const bool solved = path.outcome == Grade::Outcome::rated;
  // A path that ends on easier steps is further from the technique, the easier they are.
  if (!path.used.contains(*request.technique)) {
    if (is_preempted(target, found.generated.puzzle, own, deadline)) return {kPreempted};
    return {kNoTechnique + (solved ? std::max(0, own - path.er) / 4 : 0), !solved};
  }
  if (!solved && choosy) return {kTooHard, true};
  if (alone && !request.max_rating) return {};
  found.grade = logic::grade(found.generated.puzzle, {target.ratings.highest, deadline});
  return misfit(target, *found.grade);
}

}  // namespace

int clue_distance(const Target& target, const Puzzle& puzzle) {
  return kPerClue * target.clues.miss(puzzle.given_count());
}

Miss grade_miss(const Target& target, Found& found, bool choosy, const core::Deadline& deadline) {
  if (!target.graded) return {};
  return (target.ladder == Ladder::player ? miss_for_player : miss_for_explainer)(target, found, choosy,
                                                                                  deadline);
}

}  // namespace pencilmark::generator
