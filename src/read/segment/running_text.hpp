// What is in hand while a text is read: the rows of a grid, and the puzzle that later lines may add to.
// Whatever is no row ends the grid.
#pragma once

#include <chrono>

#include "read/parse/grid.hpp"
#include "read/select/sequence.hpp"

namespace pencilmark::read {

/// A line as it came, and folded.
struct Line {
  std::string_view raw;
  std::string_view text;
  std::uint64_t number;
};

class RunningText {
 public:
  RunningText(Context context, Entries& out) : context_(context), grids_(context), sequence_(context, out) {}

  const GridReader& grids() const { return grids_; }
  const Sequence& sequence() const { return sequence_; }
  bool is_skipping() const { return rows_to_skip_ > 0; }
  /// Whether it has been a line for each record, so that an empty line may be an attempt.
  bool among_lines() const { return among_lines_; }
  /// Whether the rest of the input is not worth reading. The last record says why.
  bool gave_up() const { return gave_up_; }
  /// How long to wait for a line that may add to a finished record; nothing if none is finished.
  std::optional<std::chrono::milliseconds> patience() const;

  // Each of these returns false, and does nothing, for any other line.

  /// A line of a section that holds no puzzle.
  bool skip(std::string_view text);
  /// A line of the typed form, if its type is `least` or a later one.
  bool take_statement(const Line& line, Statement::Type least);

  void add_row(Row row, const Line& line);
  /// A line of a frame, or an empty one.
  void add_gap(const Line& line);
  void add_title(const Line& line, bool is_comment);
  void add_heading(Heading heading, std::uint64_t number);
  /// The record of one line.
  void add_line(Entry entry, Setting setting = Setting::document, Role label = Role::other);
  /// The records of a document or of a table's row.
  void add_document(Entries entries, Setting setting = Setting::document, Role label = Role::other);
  void give_up(Error cause, std::uint64_t number);

  /// Passes on what is held, unless it is part of a grid. Returns false if so.
  bool release();
  void finish();

 private:
  void end_grid();

  Context context_;
  GridReader grids_;
  Sequence sequence_;
  int rows_to_skip_ = 0;
  bool among_lines_ = true;
  bool gave_up_ = false;
};

/// How long a finished grid waits for a tenth row, or a rule.
inline constexpr std::chrono::milliseconds kPatience(20);

}  // namespace pencilmark::read
