// CSV and its relatives. Each row becomes a tree whose members the header names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/clean.hpp"
#include "read/entry.hpp"

namespace pencilmark::read {

struct Fields {
  std::vector<std::string> values;
  /// Whether the last one's quote is still open.
  bool open = false;
};

/// By RFC 4180, with any delimiter.
Fields fields_of(std::string_view text, char delimiter);

/// The other fields of a line that has no header.
std::vector<Member> fields_beside_puzzle(std::string_view line);

class Table {
 public:
  /// The table that a line may head. Unless it is `certain`, the next line decides.
  static std::optional<Table> headed_by(std::string_view line, Context context);
  /// For --column N, the table of which the line is already a row.
  static std::optional<Table> without_header(std::string_view line, Context context);
  /// A table whose first row is this line, if a field holds a puzzle. Such a line is no header or remark.
  static std::optional<Table> starting_with(std::string_view line, Context context);
  /// The same among attempts, where a field is a grid and nothing else.
  static std::optional<Table> of_attempts(std::string_view line, Context context);
  /// Whether the line names a column for each cell.
  static bool is_wide_header(std::string_view line);

  bool certain() const { return certain_; }
  /// Makes it certain if its names are single words. The rows of attempts need hold no grid to confirm it.
  void trust_plain_names();
  /// Whether a quoted field goes on past the last line.
  bool in_field() const { return !open_.empty(); }
  /// Whether its delimiters show a line to be a row, although it starts as JSON does.
  bool is_plainly_row(std::string_view line) const;
  /// Set once a row has shown where the puzzle is, if no other column can change how it is read.
  const std::optional<CleanLayout>& layout() const { return layout_; }

  /// Reads a row or the rest of one. Returns false for any other line.
  bool take(std::string_view line, std::uint64_t number, Entries& out);
  /// Gives up a row whose quote is still open.
  Entries finish();

 private:
  Table(std::string_view header, char delimiter, Context context);

  void number_columns();
  Entries read(const Fields& fields, std::uint64_t number);
  void learn(std::size_t column, const Entry& entry, const Fields& fields);
  bool is_ended_by(std::string_view text, const Fields& fields) const;
  bool take_row(std::string_view text, const Fields& fields, std::uint64_t number, Entries& out);

  Context context_;
  char delimiter_;
  std::string header_;
  std::vector<std::string> names_;
  bool certain_ = false;
  std::optional<std::size_t> column_;
  std::optional<CleanLayout> layout_;

  std::string open_;
  std::uint64_t open_line_ = 0;
  int open_lines_ = 0;
};

}  // namespace pencilmark::read
