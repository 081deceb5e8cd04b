// One record in `csv` or `json`.
#pragma once

#include <optional>

#include "report/json.hpp"
#include "report/page.hpp"

namespace pencilmark::report {

/// For each field in turn, call `begin` and then give at most one value. Then call `end`.
class Row {
 public:
  Row(std::string& out, const Style& style, std::span<const ResultField> fields, const Record& record,
      Status status, const Error* error);

  /// Returns false when the row has no place for a value: a field that CSV lacks, or one that is not
  /// `present`.
  bool begin(const ResultField& field, bool present);

  void text(std::string_view value);
  void integer(std::uint64_t value);
  void rating(double value);
  void boolean(bool value);
  /// Digits alone, such as a solution.
  void grid(GridView digits);
  /// The record's rules with other givens.
  void puzzle(GridView givens);
  /// A list in JSON, with nothing for a given; a line in CSV.
  void marks(const variants::Marks& value);
  /// The record's puzzle as data, in JSON.
  void definition();
  /// Cell names: an array in JSON, separated by spaces in CSV.
  void cells(std::span<const int> indices);
  std::string name_of(int cell) const { return notation_.geometry.name(cell); }
  /// For a nested value. Null in CSV.
  Json* json() { return json_ ? &*json_ : nullptr; }

  void end();

 private:
  void put_puzzle();
  void keep_members(std::span<const Member> members, std::span<const ResultField> fields);
  void keep_columns(std::span<const Member> members, std::span<const std::string> names,
                    std::span<const ResultField> fields);
  /// Whether the row ends in a member of this name, beside those of its fields.
  bool ends_with(std::string_view name) const;

  std::string& out_;
  const Record& record_;
  const Status status_;
  /// Null unless the record failed.
  const Error* const error_;
  const Spelling spelling_;
  const formats::Notation notation_;
  std::string note_;
  std::optional<Json> json_;
};

/// Writes the header of a CSV text that starts with these records, and settles `style.kept`.
void begin_table(std::string& out, Style& style, std::span<const ResultField> fields, const Batch& first);

}  // namespace pencilmark::report
