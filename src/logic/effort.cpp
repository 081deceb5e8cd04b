#include "logic/effort.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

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

/// The groups of the rows, the columns and the boxes, by their index in the block.
using UnitGroups = std::array<CellSet, 3>;
/// Candidates of those groups. Layer n has the groups' nth wrong candidate.
using Layers = std::array<UnitGroups, 8>;

/// Every player enters the same digits, so what each entry rules out is worked out once. A group is a hidden
/// single when it is open and all its wrong candidates are out.
struct Solve {
  struct Entry {
    UnitGroups closes{};
    Layers rules_out{};
  };

  Solve(const Position& start, std::span<const Placement> path) : entries(path.size()) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      for (const Membership in : kMemberships[path[i].candidate]) {
        entry_of[in.group] = static_cast<std::uint8_t>(i);
        if (is_cell_group(in.group)) continue;
        add(entries[i].closes, in.group);
        add(open, in.group);
      }
    }
    std::array<std::uint8_t, kGroupCount> listed{};
    for (const Placement& placement : path) {
      const CellId cell = cell_of(placement.candidate);
      for (const DigitId digit : Digits(start.digits(cell) & ~bit(digit_of(placement.candidate)))) {
        const auto& groups = kMemberships[candidate_at(cell, digit)];
        for (int rank = 1; rank < 4; ++rank) {
          const int group = groups[rank].group;
          const int layer = listed[group]++;
          depth = std::max(depth, layer + 1);
          add(wrong[layer], group);
          for (const Membership in : groups) add(entries[entry_of[in.group]].rules_out[layer], group);
        }
      }
    }
  }

  static void add(UnitGroups& groups, int group) {
    groups[group / kCellCount - 1].add(static_cast<CellId>(group % kCellCount));
  }

  /// In the order of the path.
  std::vector<Entry> entries;
  /// The entry that closes each open group.
  std::array<std::uint8_t, kGroupCount> entry_of{};
  UnitGroups open{};
  Layers wrong{};
  int depth = 0;
};

std::int64_t play(const Solve& solve, std::span<const Placement> path, const EffortModel& model, Dice& dice) {
  std::int64_t effort = 0;
  std::array<bool, kCellCount> entered{};
  UnitGroups open = solve.open;
  Layers wrong = solve.wrong;
  const Solve::Entry nothing;
  const Solve::Entry* last = &nothing;
  int revealed = 0;
  for (auto blanks = static_cast<int>(path.size()); blanks > 0; --blanks) {
    for (int block = 0; block < 3; ++block) open[block] = open[block] - last->closes[block];
    UnitGroups singles = open;
    for (int layer = 0; layer < solve.depth; ++layer) {
      for (int block = 0; block < 3; ++block) {
        wrong[layer][block] = wrong[layer][block] - last->rules_out[layer][block];
        singles[block] = singles[block] - wrong[layer][block];
      }
    }
    const int search = kScale * blanks;
    const int in_rows = singles[0].size();
    const int in_lines = in_rows + singles[1].size();
    const int in_boxes = singles[2].size();
    int entry = 0;
    if (in_lines + in_boxes == 0) {
      while (entered[revealed]) ++revealed;
      entry = revealed;
      effort += std::int64_t{search} * (100 + model.burden_percent * path[entry].burden) / 100;
    } else {
      effort += search / (1 + model.box_weight * in_boxes + model.line_weight * in_lines);
      const int pick = dice.below(in_lines + in_boxes);
      const int block = static_cast<int>(pick >= in_rows) + static_cast<int>(pick >= in_lines);
      const int skipped = std::array{0, in_rows, in_lines}[block];
      entry = solve.entry_of[(block + 1) * kCellCount + nth(singles[block], pick - skipped)];
    }
    entered[entry] = true;
    last = &solve.entries[entry];
  }
  return effort;
}

}  // namespace

int effort_of(const Position& start, std::span<const Placement> path, const EffortModel& model) {
  const Solve solve(start, path);
  Dice dice;
  std::int64_t sum = 0;
  for (int player = 0; player < kPlayers; ++player) sum += play(solve, path, model, dice);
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
