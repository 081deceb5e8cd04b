// Rows into grids. A missing row must never pull the next grid's first row into its place, so rows are held
// until the gaps and titles around them show where each grid starts.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "read/entry.hpp"
#include "read/row.hpp"

namespace pencilmark::text {

using Rows = std::vector<Row>;

/// The record for rows that are known to be one grid.
Entry grid_entry(Rows rows);

class GridReader {
 public:
  static constexpr int kRuleGap = 1;
  static constexpr int kEmptyLineGap = 2;

  bool idle() const { return rows_.empty(); }
  /// Whether the rows held make whole grids, unless more follow.
  bool complete() const;

  void add(Row row, Entries& out);
  void add_gap(int size, Entries& out);
  /// Turns the rows held into records.
  void finish(Entries& out);
  /// The same, when a further row may yet arrive.
  void release(Entries& out);

 private:
  /// Whether the bare rows of this symbol are blank rows, rather than rules.
  bool bare_are_rows(unsigned symbol) const;
  std::size_t count() const;

  Rows rows_;
  std::size_t plain_ = 0;
  /// Bare rows, by bare_bit.
  std::array<std::size_t, kSpaceBit + 1> bare_{};
  unsigned symbols_ = 0;
  bool has_blanks_ = false;
  /// Whether the rows held come straight after a grid that was released.
  bool follows_grid_ = false;
  /// Rows since the last gap.
  std::size_t run_ = 0;
  int gap_ = 0;
  int widest_gap_ = 0;
};

}  // namespace pencilmark::text
