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

/// The side of a grid, and the height and width of its boxes. The classic ones are constants, for speed.
struct ClassicSides {
  static constexpr int size = 9, height = 3, width = 3;
};
struct SmallSides {
  int size, height, width;
};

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
};

/// A bit for each line of the band or stack that has this one.
constexpr unsigned chute_of(int line, int lines) { return ((1U << lines) - 1) << line / lines * lines; }

template <typename Sides>
class Search {
 public:
  Search(Sides sides, variants::GridView grid) : sides_(sides) {
    best_.fill(kUnknown);
    consider(grid, false);
    if (sides_.height == sides_.width) consider(grid, true);
  }

  void write_best(std::span<std::uint8_t> form) const {
    for (int cell = 0; cell < sides_.size * sides_.size; ++cell)
      form[cell] = best_[cell / sides_.size] >> shift_of(cell % sides_.size) & 15;
  }

 private:
  void consider(variants::GridView grid, bool transposed) {
    lines_ = {};
    for (int row = 0; row < sides_.size; ++row) {
      for (int column = 0; column < sides_.size; ++column) {
        const std::uint8_t digit = grid[transposed ? sides_.size * column + row : sides_.size * row + column];
        lines_[row].digits[column] = digit;
        lines_[row].givens |= digit == 0 ? 0 : 1U << column;
      }
    }
    choose_row({});
  }

  unsigned stack_at(const Arrangement& now, int place) const {
    return chute_of(now.columns[place], sides_.width);
  }

  void choose_row(Arrangement next) {
    const unsigned band =
        next.depth % sides_.height == 0 ? chute_of(0, sides_.size) : chute_of(next.row, sides_.height);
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
    if (++next.depth < sides_.size) choose_row(next);
  }

  void choose_stack(const Arrangement& now, int place, Encoding code) {
    if (place == sides_.size) return end_row(now, code);
    if ((now.settled & stack_at(now, place)) != 0) return choose_column(now, place, code);
    const auto take = [&](int other) {
      Arrangement next = now;
      for (int i = 0; i < sides_.width; ++i) std::swap(next.columns[place + i], next.columns[other + i]);
      choose_column(next, place, code);
    };
    int end = place;
    for (; end < sides_.size && (now.settled & stack_at(now, end)) == 0; end += sides_.width) {
      if ((lines_[now.row].givens & stack_at(now, end)) == 0) return take(end);
    }
    for (int other = place; other < end; other += sides_.width) take(other);
  }

  /// Fills the rest of the stack.
  void choose_column(Arrangement now, int place, Encoding code) {
    const Line& line = lines_[now.row];
    for (const int stack_end = (place / sides_.width + 1) * sides_.width; place < stack_end; ++place) {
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

  const Sides sides_;
  std::array<Line, 9> lines_;
  std::array<Encoding, 9> best_{};
};

}  // namespace

Puzzle canonical(const Puzzle& puzzle) {
  if (!puzzle.first_blank() && !core::has_clash(puzzle)) return canon::smallest_full_grid(puzzle);
  std::array<std::uint8_t, kCellCount> form;
  Search<ClassicSides>({}, puzzle).write_best(form);
  return variants::to_classic({form.data(), form.size()});
}

bool variants::has_canonical(const Rules& rules) {
  const std::optional<Box> box = rules.box();
  return rules.list().empty() && !rules.geometry().overlapping() && box &&
         std::max(box->rows, box->columns) <= 3;
}

std::optional<variants::Grid> variants::canonical(const Rules& rules, GridView givens) {
  if (!has_canonical(rules)) return std::nullopt;
  if (rules.classic()) return copy_of(pencilmark::canonical(to_classic(givens)));
  Grid form(givens.size());
  Search<SmallSides>({rules.size(), rules.box()->rows, rules.box()->columns}, givens).write_best(form);
  return form;
}

}  // namespace pencilmark
