#include "marks/box_workers.hpp"

#include "core/units.hpp"
#include "runtime/tasks.hpp"

namespace pencilmark::boxes {
namespace {

DigitSet given_in(const Puzzle& puzzle, int unit) {
  DigitSet digits;
  for (const int cell : core::kUnits[unit]) digits = digits | DigitSet::of(puzzle[cell].digit());
  return digits;
}

/// Reads the whole puzzle and writes only the box's own nine cells, so the workers need no lock.
void mark_box(const Puzzle& puzzle, int box, std::array<DigitSet, kCellCount>& sets) {
  const DigitSet free_in_box = DigitSet::all() - given_in(puzzle, core::kFirstBox + box);
  std::array<DigitSet, 3> in_row;
  std::array<DigitSet, 3> in_column;
  for (int i = 0; i < 3; ++i) {
    in_row[i] = given_in(puzzle, box / 3 * 3 + i);
    in_column[i] = given_in(puzzle, core::kFirstColumn + box % 3 * 3 + i);
  }
  for (int i = 0; i < 9; ++i) {
    const int cell = core::kUnits[core::kFirstBox + box][i];
    sets[cell] = puzzle[cell].blank() ? free_in_box - in_row[i / 3] - in_column[i % 3]
                                      : DigitSet::of(puzzle[cell].digit());
  }
}

}  // namespace

Candidates pencil_marks(const Puzzle& puzzle, std::atomic<std::uint64_t>* tasks_run) {
  std::array<DigitSet, kCellCount> sets;
  runtime::parallel_for(9, [&](std::size_t box) {
    mark_box(puzzle, static_cast<int>(box), sets);
    if (tasks_run != nullptr) tasks_run->fetch_add(1, std::memory_order_relaxed);
  });
  return Candidates(sets);
}

}  // namespace pencilmark::boxes
