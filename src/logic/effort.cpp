#include "logic/effort.hpp"

#include <cstdint>

namespace pencilmark::logic {
namespace {

constexpr int kPlayers = 8;
/// Sums are kept in thousandths.
constexpr int kScale = 1000;

/// A linear congruential generator, which unlike the standard distributions is the same everywhere.
class Dice {
 public:
  int below(int bound) {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((state_ >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

 private:
  std::uint64_t state_ = 1;
};

int nth(CellSet set, int index) {
  for (; index > 0; --index) ++set;
  return set.first();
}

std::int64_t play(Position position, std::span<const Placement> path, const EffortModel& model, Dice& dice) {
  std::int64_t effort = 0;
  auto revealed = path.begin();
  while (position.blank_count() > 0) {
    const int search = kScale * position.blank_count();
    const int in_rows = position.lone(Position::row_block).size();
    const int in_lines = in_rows + position.lone(Position::column_block).size();
    const int in_boxes = position.lone(Position::box_block).size();
    if (in_lines + in_boxes == 0) {
      while (position.digits(cell_of(revealed->candidate)) == 0) ++revealed;
      effort += std::int64_t{search} * (100 + model.burden_percent * revealed->burden) / 100;
      position.place(revealed->candidate);
      continue;
    }
    effort += search / (1 + model.box_weight * in_boxes + model.line_weight * in_lines);
    const int pick = dice.below(in_lines + in_boxes);
    const auto block = pick < in_rows    ? Position::row_block
                       : pick < in_lines ? Position::column_block
                                         : Position::box_block;
    const int skipped = pick < in_rows ? 0 : pick < in_lines ? in_rows : in_lines;
    position.place(position.last_of(block * kCellCount + nth(position.lone(block), pick - skipped)));
  }
  return effort;
}

}  // namespace

int effort_of(const Position& start, std::span<const Placement> path, const EffortModel& model) {
  Dice dice;
  std::int64_t sum = 0;
  for (int player = 0; player < kPlayers; ++player) sum += play(start, path, model, dice);
  constexpr int kDivisor = kPlayers * kScale;
  return static_cast<int>((sum + kDivisor - 1) / kDivisor);
}

Level level_of(Tenths er, int effort, int blanks, const LevelModel& model) {
  const auto within = [er](Level level) { return er <= ratings_of(level).highest; };
  const int load = effort + model.per_blank * blanks;
  if (within(Level::easy) && load < model.medium_load) return Level::easy;
  if (within(Level::medium)) return Level::medium;
  if (within(Level::hard) && load < model.expert_load) return Level::hard;
  return within(Level::expert) ? Level::expert : Level::extreme;
}

}  // namespace pencilmark::logic
