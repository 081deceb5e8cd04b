// How hard a puzzle feels: its effort, and its level. All of it is integer arithmetic, so that every machine
// agrees. The corpus tests refit and cross-validate the two models.
#pragma once

#include <span>

#include "logic/catalog.hpp"
#include "logic/position.hpp"

namespace pencilmark::logic {

/// A placement on the solution path.
struct Placement {
  int candidate;
  /// By how much the steps since the last placement rate above a hidden single, in all.
  Tenths burden;
};

struct EffortModel {
  /// How much a hidden single in a box, and one in a line, shorten the search for a move.
  int box_weight = 2;
  int line_weight = 1;
  /// The percentage that each tenth of burden adds to the search for a harder move.
  int burden_percent = 10;
};

/// The mean, over a few simulated players, of the blanks searched per move in sight, summed over the solve.
/// A player takes a hidden single at random, and with none in sight, the next placement of the path.
int effort_of(const Position& start, std::span<const Placement> path, const EffortModel& model = {});

/// The hardest step sets a level's bounds, and the load, which is effort plus a cost for each blank, decides
/// between easy and medium, and between hard and expert.
struct LevelModel {
  int per_blank = 200;
  int medium_load = 9870;
  int expert_load = 11270;
};

Level level_of(Tenths er, int effort, int blanks, const LevelModel& model = {});

}  // namespace pencilmark::logic
