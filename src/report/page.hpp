// Results in `line`, `grid` and `pretty`.
#pragma once

#include "formats/grid_text.hpp"
#include "pencilmark/variants_batch.hpp"
#include "pencilmark/write.hpp"

namespace pencilmark::report {

using variants::GridView;

/// "4.2", whatever the locale.
void write_rating(std::string& out, double rating);

formats::Notation notation_of(const Record& record);

/// Appends one line that reads back as the record's puzzle, or as its rules with other givens. False if there
/// is none.
bool write_puzzle_line(std::string& out, const Record& record, std::optional<GridView> givens = {});

struct Page {
  struct Fault {
    Error error;
    Status status;
  };

  std::string& text;
  const Style& style;
  /// Set when the format cannot hold the result, or time runs out. A failure has then been written in its
  /// place.
  std::optional<Fault> fault{};

  /// The record's own puzzle or pencil marks.
  void copy(const Record& record);
  /// The record's rules with other givens. Rules are never left out: rows that cannot hold them are a comment
  /// under the puzzle's one line, or the puzzle is in the typed form.
  void puzzle(const Record& record, GridView givens);
  /// Digits alone, such as a solution.
  void grid(const Record& record, GridView digits);
  void marks(const Record& record, const variants::Marks& marks);
  /// One line of text as the record's result.
  void line(const Record& record, std::string_view result);
  /// Starts a result of several lines, which a blank line parts from what came before. Append it to `text`.
  void begin_block();
  /// Only `line` marks a failure's place.
  void failure(const Record& record, Status status);

 private:
  /// Whether every grid is written with its rules: as a link, or in the typed form.
  bool writes_rules() const;
  void with_rules(const Record& record, Result<variants::Document> document);
  void echo(const Record& record);
  /// A line, or a failure where there is no such line.
  void attempt(const Record& record, const Result<std::string>& result);
  template <typename Cells>
  void cells(const Record& record, const Cells& result);
};

}  // namespace pencilmark::report
