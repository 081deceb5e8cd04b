// Solves, hints and lists of steps on a general grid, as moves. Each throws OutOfTime.
#pragma once

#include "logic/general/trial.hpp"
#include "logic/general/walk.hpp"

namespace pencilmark::logic {

/// A solve in progress, which takes the first rung that applies, and failing all of them a trial. A solve
/// that takes trial after trial has little to gain from the dear rungs, and climbs them less often.
class Course {
 public:
  struct Settings {
    Tenths ceiling = kHighestRating;
    /// Whether the position is known to have just one solution, so that trials may go as deep as need be.
    bool unique = true;
    core::Deadline deadline{};
    /// That solution, if it has been found. Trials otherwise search for it.
    variants::Grid solution{};
  };

  Course(const Rulebook& book, const GeneralPosition& start, const Settings& settings)
      : walk_(book, start, settings.deadline), settings_(settings) {}

  const GeneralPosition& position() const { return walk_.position(); }
  /// Finds and plays the next move. Nothing if the grid is full, none is within the ceiling, or the position
  /// turns out to have no solution.
  std::optional<GeneralMove> advance(Tenths ceiling = kHighestRating);
  /// Whether the grid is full, and breaks no rule.
  bool finished() { return walk_.solved() && !walk_.find(ratings_of(Level::easy).highest); }

 private:
  Tenths worth_climbing() const;
  std::optional<GeneralMove> trial();

  Walk walk_;
  Settings settings_;
  std::optional<Trials> trials_;
  /// The trials so far, and those since the last placement.
  int trial_count_ = 0;
  unsigned drought_ = 0;
};

/// The moves that the next placement needs, and it; or with `first_only`, the first of them. The position
/// must have a solution.
std::vector<GeneralMove> hint_moves(const Rulebook& book, const GeneralPosition& start,
                                    const Course::Settings& settings, bool first_only);

/// The moves that `all_steps` lists, easiest first.
std::vector<GeneralMove> survey(const Rulebook& book, const GeneralPosition& position,
                                const Course::Settings& settings, std::optional<Technique> wanted);

}  // namespace pencilmark::logic
