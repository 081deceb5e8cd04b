// Results as the program writes them: text, CSV or JSON Lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/batch.hpp"
#include "pencilmark/check.hpp"
#include "pencilmark/generate.hpp"
#include "pencilmark/logic.hpp"
#include "pencilmark/solve.hpp"

namespace pencilmark {

/// `automatic` is `line` for a puzzle that came on one line, and `grid` for any other. `fpuzzles` and
/// `sudokupad` are `line` with a link in place of each grid, and `typed` is `grid` with the typed form.
enum class Format : std::uint8_t { grid, line, pretty, csv, json, fpuzzles, sudokupad, typed, automatic };

/// How much of a hint is given away.
enum class Detail : std::uint8_t { where = 1, technique, all };

/// It may gain members.
struct Style {
  Format format = Format::automatic;
  /// In `line`, start each line with the puzzle.
  bool echo = false;
  /// Whether `automatic` draws a hint on its grid, and whether drawings use a terminal's colours.
  bool draw = false;
  bool colour = false;
  /// For hints: how much to say, and the puzzle as it was set.
  Detail detail = Detail::all;
  Puzzle givens{};
  /// Whether the text will follow other text. CSV then has no header, and a first grid has a blank line
  /// before it.
  bool continues = false;
  /// The members of the records' Origins that have a column in CSV, ahead of the result's own. A Writer that
  /// writes the header itself takes them from its first batch or record. JSON has every member.
  std::shared_ptr<const std::vector<std::string>> kept{};
  /// How a failure's advice names options.
  Spelling spelling = Spelling::key;
  /// For `sudokupad`, which solves each puzzle to store its solution.
  Options solving{};

  /// Whether records are rows of fields, which include the status.
  bool structured() const { return format == Format::csv || format == Format::json; }
  bool links() const { return format == Format::fpuzzles || format == Format::sudokupad; }
  /// One of those before `fpuzzles`.
  Format format_of(const Record& record) const {
    if (format < Format::fpuzzles) return format;
    return links() || (format == Format::automatic && record.one_line) ? Format::line : Format::grid;
  }
};

/// A member of a JSON record, and a column of CSV. Every record also has `status`, `puzzle` if it could be
/// read, and `error` if it failed. In JSON a failure also has `code`, and if its `error` ends in advice, the
/// rest of it as `cause`.
struct ResultField {
  enum class Type : std::uint8_t {
    boolean,
    integer,
    rating,
    text,
    grid,
    cells,
    marks,
    candidates,
    level,
    technique,
    step,
    steps,
    breaches,
    puzzle,
    definition,
    /// JSON that the field's help describes.
    object,
    list
  };

  std::string_view name;
  Type type;
  std::string_view help;
  /// False for one that only JSON has.
  bool in_csv = true;
};

/// The line that starts a CSV file of records with these fields. A kept name that clashes with one of them
/// gets the prefix `input_`, as it does in JSON.
std::string csv_header(std::span<const ResultField> fields, std::span<const std::string> kept = {});

/// For a puzzle that is not unique, or not the one that its link solves: what its input had that was passed
/// over, such as rules in prose. For a picture, its own note. Empty if there is nothing to say. JSON has it
/// as `note`.
std::string note_of(const Record& record, Status status);
/// A record that is refused for its rules needs no note beside that.
inline bool deserves_note(Code failure) {
  return failure != Code::unsupported && failure != Code::unsupported_rule;
}

// These results show their puzzle's status only in CSV and JSON; elsewhere it matters only as a failure.

/// The puzzle itself.
struct Copy {
  Status status = Status::unique;
};
struct Marked {
  Status status = Status::unique;
  variants::Marks marks{};
};
struct Canonical {
  Status status = Status::unique;
  Puzzle form{};
};

/// A record that was written as a failure. It may gain members.
struct Failure {
  std::size_t index;
  Status status;
  /// With any advice.
  std::string cause;
  Code code = Code::malformed;
};

/// Appends results of one kind to a string, which the caller may send on and empty between calls. The kinds
/// are Solution, Count, Check, Hint, Explanation, Rating, NewPuzzle, Minimal, Copy, Marked and Canonical, and
/// variants::Solution and variants::Minimal, which share the fields of their classic namesakes.
template <typename Outcome>
class Writer {
 public:
  Writer(std::string& out, const Style& style) : out_(out), style_(style) {}

  static std::span<const ResultField> fields();

  /// Writes the result, or the failure that its status stands for.
  std::optional<Failure> write(const Record& record, const Outcome& result);
  /// The same, with one result for each record.
  std::vector<Failure> write(const Batch& batch, std::span<const Outcome> results);

  template <typename General>
  std::vector<Failure> write(const Batch& batch, const Results<Outcome, General>& results) {
    if (!batch.has_variants()) return write(batch, std::span<const Outcome>(results));
    begin(batch, results.size());
    std::vector<Failure> failures;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      std::optional<Failure> failure = results.visit(i, [&]<typename Own>(const Own& result) {
        Writer<Own> own(out_, style_);
        const std::size_t before = out_.size();
        std::optional<Failure> written = own.write(batch[i], result);
        style_.continues = style_.continues || out_.size() != before;
        return written;
      });
      if (failure) failures.emplace_back(*std::move(failure)).index = i;
    }
    return failures;
  }

  /// Writes a failure with the caller's own cause. A row keeps those fields of `partial` that it has even so.
  Failure fail(const Record& record, Status status, const Error& error, const Outcome& partial = {});

 private:
  void begin(const Batch& batch, std::size_t results);

  std::string& out_;
  Style style_;
};

}  // namespace pencilmark
