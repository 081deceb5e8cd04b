// What passes between the reader's four passes. Bytes become lines (bytes/), and then:
//
//   segment/      cuts the lines into documents, tables and running text
//   parse/        makes grids of rows, lines and trees, with one tokenizer and one grammar for every size
//   select/       says which grid is the puzzle, and accounts for every line and member beside it
//   validate.cpp  holds each record against the options
//
// clean.cpp is the direct path around them, and attempts/ finds the answers that are to be marked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <string_view>
#include <variant>

#include "formats/symbols.hpp"
#include "formats/typed.hpp"
#include "pencilmark/read.hpp"
#include "read/select/names.hpp"

namespace pencilmark::read {

using namespace formats;

inline constexpr std::size_t kMiB = std::size_t{1} << 20;
inline constexpr std::size_t kLongestLine = kMiB;
/// JSON, YAML, XML or a pasted array, on any number of lines.
inline constexpr std::size_t kLongestDocument = 16 * kMiB;
inline constexpr std::size_t kMostPuzzlesInDocument = 100'000;
inline constexpr std::size_t kDeepestNesting = 64;
/// A string or a CSV field that holds a puzzle.
inline constexpr std::size_t kLongestField = std::size_t{64} << 10;
/// Rows are held back until it is clear where their grids start, but no more than these.
inline constexpr std::size_t kMostHeldRows = 9'000;

/// Another size, or a variant.
using Variant = std::shared_ptr<const variants::Document>;
using Content = std::variant<Puzzle, Candidates, Error, Variant>;

Content content_of(Result<variants::Document> document);

/// The name of a column that has no header, from its place.
inline std::string field_name(std::size_t place) { return "field_" + std::to_string(place + 1); }

/// The place of the column that a number from 1 names, among so many.
inline std::optional<std::size_t> place_numbered(std::string_view number, std::size_t columns) {
  const std::size_t place = number_in(number).value_or(0) - 1;
  return place < columns ? std::optional(place) : std::nullopt;
}

struct Entry {
  Content content;
  std::uint64_t line = 0;
  bool one_line = true;
  std::shared_ptr<Origin> origin{};
  /// Of a grid in running text: the lines of its first and last rows.
  std::uint64_t first_line = 0;
  std::uint64_t last_line = 0;

  Origin& beside() { return *(origin ? origin : origin = std::make_shared<Origin>()); }
  bool failed() const { return std::holds_alternative<Error>(content); }
  /// Null for classic givens or marks, and for an error.
  const variants::Document* variant() const;
  /// Of an entry that has not failed.
  variants::Document document() const;
  const variants::Geometry& geometry() const;
  /// A digit for each cell, 0 for a blank. Empty for an error.
  variants::Grid digits() const;
  std::ptrdiff_t given_count() const;
  bool full() const;
  /// Whether it was read, and its givens break no rule.
  bool sound() const;
  /// Whether its form has no way to state rules, so that a rule beside it goes unread.
  bool lacks_rules() const;
  /// Whether it has all the givens of `other`, and more.
  bool extends(const Entry& other) const;
  bool same_givens(const Entry& other) const;
  /// Takes note of the full grid that stood beside it.
  void add_solution(const Entry& solution);
};

using Entries = std::list<Entry>;

/// What lasts as long as one input.
struct Session {
  explicit Session(ReadOptions asked_for);

  const ReadOptions options;
  /// The shape that the options give every puzzle, and that with what the typed lines in hand add.
  const Outline asked;
  Outline outline;
  /// The side of the latest puzzle of plain cells, by which a damaged one is described; 0 before the first.
  int side = 0;
  Names names{};
};

/// How to read a text that may itself be a field of a table or a document.
struct Context {
  Session* session = nullptr;
  Prefer prefer = Prefer::puzzles;
  /// How many fields it lies inside.
  int depth = 0;
  /// Whether a line such as `diagonal` is a rule of the typed form.
  bool reads_typed = false;
  /// The outline that one line gives itself, or null.
  const Outline* noted = nullptr;

  const ReadOptions& options() const { return session->options; }
  const Outline& outline() const { return noted != nullptr ? *noted : session->outline; }
  InputFormat format() const { return depth == 0 ? options().format : InputFormat::automatic; }
  bool allows(InputFormat one) const { return format() == InputFormat::automatic || format() == one; }
  std::string_view column() const { return depth == 0 ? std::string_view(options().column) : ""; }
  bool lists_columns() const { return depth == 0 && options().prefer == Prefer::attempts; }
  /// Whether every line that is no comment must give a record, so that a lost answer keeps its place.
  bool keeps_titles() const { return depth == 0 && options().prefer >= Prefer::answers; }
  const Meaning& meaning_of(std::string_view name) const { return session->names.meaning_of(name); }
};

/// The records in one field of a text read in `context`, in any form. They all get the line `number`.
Entries read_field(std::string_view field, std::uint64_t number, Context context, bool may_be_typed = false);

/// The last pass. Adds the entry's record to the batch, or what the options have against it.
void validate(Entry& entry, Session& session, Batch& batch);

}  // namespace pencilmark::read
