// Builds the smallest form cell by cell, depth first, and drops a branch as soon as it exceeds the best so
// far.
//
// The smallest labelling numbers the digits as they first appear, so labels need no search. Nor do blanks:
// columns that are blank in every row so far are interchangeable, and so are such stacks, so their order is
// left open until a row tells them apart. Blanks sort first, so they always lie at the start of their stack,
// or of the row.

#include "pencilmark/canon.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/givens.hpp"
#include "symmetry/full_grid.hpp"

namespace pencilmark {
namespace {

/// A row of the form, or the start of one: four bits a cell, the first cell highest, and zeros after the
/// last.
using Encoding = std::uint64_t;
constexpr Encoding kUnknown = std::numeric_limits<Encoding>::max();
constexpr int shift_of(int place) { return 4 * (8 - place); }

struct Line {
  std::array<std::uint8_t, 9> digits{};
  /// A bit for each column with a given.
  unsigned givens = 0;
};

/// The choices made so far.
struct Arrangement {
  /// For each place, the puzzle's column.
  std::array<std::uint8_t, 9> columns = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  /// For each of the puzzle's digits, its label, or 0 before it appears.
  std::array<std::uint8_t, 10> labels{};
  std::uint8_t label_count = 0;
  /// The row of the form being built, and the puzzle's row that fills it.
  std::uint8_t depth = 0;
  std::uint8_t row = 0;
  /// Bits for the puzzle's rows before that one, and for the columns in which they have givens.
  std::uint16_t rows_taken = 0;
  std::uint16_t settled = 0;

  unsigned column_at(int place) const { return 1U << columns[place]; }
  unsigned stack_at(int place) const { return 7U << columns[place] / 3 * 3; }
};

class Search {
 public:
  Search() { best_.fill(kUnknown); }

  void consider(const Puzzle& puzzle, bool transposed) {
    lines_ = {};
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        const Cell cell = puzzle[transposed ? 9 * column + row : 9 * row + column];
        lines_[row].digits[column] = static_cast<std::uint8_t>(cell.digit());
        lines_[row].givens |= cell.blank() ? 0 : 1U << column;
      }
    }
    choose_row({});
  }

  Puzzle best() const {
    std::array<Cell, kCellCount> cells;
    for (int cell = 0; cell < kCellCount; ++cell) {
      cells[cell] = Cell(static_cast<Digit>(best_[cell / 9] >> shift_of(cell % 9) & 15));
    }
    return Puzzle(cells);
  }

 private:
  void choose_row(Arrangement next) {
    const unsigned band = next.depth % 3 == 0 ? 0777 : 7U << next.row / 3 * 3;
    for (unsigned rows = band & ~next.rows_taken; rows != 0; rows &= rows - 1) {
      next.row = static_cast<std::uint8_t>(std::countr_zero(rows));
      choose_stack(next, 0, 0);
    }
  }

  void end_row(Arrangement next, Encoding code) {
    if (code < best_[next.depth]) {
      best_[next.depth] = code;
      std::fill(best_.begin() + next.depth + 1, best_.end(), kUnknown);
    }
    next.rows_taken |= 1U << next.row;
    next.settled |= lines_[next.row].givens;
    if (++next.depth < 9) choose_row(next);
  }

  void choose_stack(const Arrangement& now, int place, Encoding code) {
    if (place == 9) return end_row(now, code);
    if ((now.settled & now.stack_at(place)) != 0) return choose_column(now, place, code);
    const auto take = [&](int other) {
      Arrangement next = now;
      for (int i = 0; i < 3; ++i) std::swap(next.columns[place + i], next.columns[other + i]);
      choose_column(next, place, code);
    };
    int end = place;
    for (; end < 9 && (now.settled & now.stack_at(end)) == 0; end += 3) {
      if ((lines_[now.row].givens & now.stack_at(end)) == 0) return take(end);
    }
    for (int other = place; other < end; other += 3) take(other);
  }

  /// Fills the rest of the stack.
  void choose_column(Arrangement now, int place, Encoding code) {
    const Line& line = lines_[now.row];
    for (const int stack_end = place / 3 * 3 + 3; place < stack_end; ++place) {
      int end = place;
      while (end < stack_end && (now.settled & now.column_at(end)) == 0) ++end;
      int blank = place;
      while (blank < end && (line.givens & now.column_at(blank)) != 0) ++blank;
      if (blank < end) {
        std::swap(now.columns[place], now.columns[blank]);
        continue;
      }
      for (int other = place + 1; other < end; ++other) branch(now, place, other, code);
      if (!append(now, place, code)) return;
    }
    choose_stack(now, place, code);
  }

  /// There is another open column after `place`, so the stack does not end here.
  void branch(Arrangement next, int place, int other, Encoding code) {
    std::swap(next.columns[place], next.columns[other]);
    if (append(next, place, code)) choose_column(next, place + 1, code);
  }

  /// Returns false when the row can no longer match the best.
  bool append(Arrangement& now, int place, Encoding& code) const {
    const int digit = lines_[now.row].digits[now.columns[place]];
    if (digit != 0 && now.labels[digit] == 0) now.labels[digit] = ++now.label_count;
    code |= Encoding{now.labels[digit]} << shift_of(place);
    return code <= best_[now.depth];
  }

  std::array<Line, 9> lines_;
  std::array<Encoding, 9> best_{};
};

}  // namespace

Puzzle canonical(const Puzzle& puzzle) {
  if (!puzzle.first_blank() && !core::has_clash(puzzle)) return canon::smallest_full_grid(puzzle);
  Search search;
  search.consider(puzzle, false);
  search.consider(puzzle, true);
  return search.best();
}

}  // namespace pencilmark
