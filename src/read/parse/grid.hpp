// The grammar: rows into grids of any size or layout. A missing row must never pull the next grid's first row
// into its place, so rows are held until the gaps and titles around them show where each grid starts.
#pragma once

#include "read/parse/sheet.hpp"

namespace pencilmark::read {

struct Grids {
  Entries entries{};
  /// The side that the rows were taken to have; 0 if they overlap, or each is a puzzle.
  std::size_t side = 0;
  /// Whether no row is missing or left over.
  bool is_whole = false;
};

/// The records of rows that stand together.
Grids grids_in(Rows rows, Context context);

class GridReader {
 public:
  explicit GridReader(Context context) : context_(context) {}

  bool idle() const { return rows_.empty(); }
  /// Whether the rows held make whole grids, unless more follow.
  bool complete() const { return !idle() && grids_in(rows_, context_).is_whole; }
  /// False for a doubtful row that cannot belong with those held.
  bool admits(const Row& row) const;

  // Each of these gives the records that it settles.

  Entries add(Row row);
  Entries add_gap(int size);
  /// `may_go_on` says that a further row may yet arrive.
  Entries finish(bool may_go_on = false);

 private:
  Entries make_room();

  Context context_;
  Rows rows_;
  /// The widest row that is surely one, and how many rows are no strokes.
  std::size_t width_ = 0;
  std::size_t count_ = 0;
  /// Rows since the last gap.
  std::size_t run_ = 0;
  int gap_ = 0;
  int widest_gap_ = 0;
  /// The side of a grid that was passed on just before the rows held, though more could come; or 0.
  std::size_t released_side_ = 0;
  /// Whether a row is known to be missing or extra somewhere before those held.
  bool is_out_of_step_ = false;
};

}  // namespace pencilmark::read
