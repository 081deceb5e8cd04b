// What the readers of each form give to the detector, and what they share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <string_view>
#include <variant>

#include "pencilmark/puzzle.hpp"
#include "pencilmark/read.hpp"
#include "read/names.hpp"

namespace pencilmark::text {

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
  /// A digit for each cell, 0 for a blank. Empty for an error.
  std::vector<std::uint8_t> digits() const;
  std::ptrdiff_t given_count() const;
  bool full() const;
  /// Whether it has all the givens of `other`, and more.
  bool extends(const Entry& other) const;
  bool same_givens(const Entry& other) const;
  /// Takes note of the full grid that stood beside it.
  void add_solution(const Entry& solution);
};

using Entries = std::list<Entry>;

/// Whether the entry's form has no way to state rules, so that a rule beside it goes unread.
bool lacks_rules(const Entry& entry);

/// What lasts as long as one input.
struct Session {
  const ReadOptions options;
  /// The side of its grids, from the options or the first record; 0 until then.
  int side = 0;
  Names names{};
};

/// How to read a text that may itself be a field of a table or a document.
struct Context {
  Session* session = nullptr;
  Prefer prefer = Prefer::puzzles;
  /// How many fields it lies inside.
  int depth = 0;

  const ReadOptions& options() const { return session->options; }
  InputFormat format() const { return depth == 0 ? options().format : InputFormat::automatic; }
  std::string_view column() const { return depth == 0 ? std::string_view(options().column) : ""; }
  bool lists_columns() const { return depth == 0 && options().prefer == Prefer::attempts; }
  const Meaning& meaning_of(std::string_view name) const { return session->names.meaning_of(name); }
};

/// The records in one field of a text read in `context`, in any form. They all get the line `number`.
Entries read_field(std::string_view field, std::uint64_t number, Context context);

}  // namespace pencilmark::text
