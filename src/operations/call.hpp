// One call that takes JSON and gives JSON, for the front ends that speak it.
//
//   call(count, R"({"puzzle": "53..7...", "limit": 2})")          {"status": "unique", ..., "count": 1, ...}
//   call(count, R"({"puzzles": ["53..7...", [[5, 3, 0, ...], ...]]})", many)    {"records": [{...}, {...}]}
//
// A record is the line that the program writes with --format json.
#pragma once

#include "operations/operation.hpp"

namespace pencilmark::operations {

struct Terms {
  /// `one` takes `puzzle`, `board` or `definition`, and gives its record. `many` takes `puzzles`, which is
  /// text with any number of them or an array with one in each item, and gives `records`.
  enum class Shape : std::uint8_t { one, many };

  Shape shape = Shape::one;
  /// For `many`: the most puzzles to read or make, and about the most bytes to answer with.
  std::uint64_t most_records = UINT64_MAX;
  std::size_t most_bytes = SIZE_MAX;
  /// A request's `time_limit` can only shorten the time limit.
  Options options{};
  /// Whether to leave a request with a variant unanswered, as its work cannot always be stopped at once.
  bool defer_variants = false;
};

struct Answer {
  /// It ends in a newline.
  std::string json;
  /// Whether a record ran out of time.
  bool timed_out = false;
  /// Whether the terms left it unanswered.
  bool deferred = false;
};

/// An Error is a malformed request, or one past the terms' limits. A puzzle that fails is an Answer.
Result<Answer> call(const Operation& operation, std::string_view json, const Terms& terms = {});

/// Every puzzle of a file's bytes, each as one line that reads back. `json` has the options for reading.
/// Nothing is solved. A record that cannot be read is an Error.
Result<std::string> read_as_lines(std::string bytes, std::string_view json);

/// The commands that `call` takes and their options, as JSON. pencilmark.h shows its shape.
std::string catalog_of_calls();

/// Whether `call` takes the operation: those that write records.
inline bool callable(const Operation& operation) { return operation.result.has_value(); }

/// The fields that a call of this shape takes, beside its puzzles.
std::vector<Field> fields_of_call(const Operation& operation, Terms::Shape shape);

/// A field's key in JSON: its name, with underscores for hyphens.
std::string key_of(std::string_view name);
/// Its help, with keys in place of flags.
std::string help_of(const Field& field);

}  // namespace pencilmark::operations
