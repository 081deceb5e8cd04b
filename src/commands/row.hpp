// One record in `csv` or `json`.
#pragma once

#include "commands/report.hpp"

namespace pencilmark::commands {

/// The CSV header line for a command's columns.
std::string csv_header(std::string_view columns);

/// Give fields in the order of the command's columns, then call `end`. In CSV, a column passed over stays
/// empty, and a field that is no column is left out.
class Row {
 public:
  Row(Report& report, const Entry& entry, Status status);

  Row& text(std::string_view name, std::string_view value);
  Row& integer(std::string_view name, std::uint64_t value);
  Row& decimal(std::string_view name, double value, int decimals);
  Row& boolean(std::string_view name, bool value);
  Row& grid(std::string_view name, const Puzzle& value);
  /// Cell names: an array in JSON, separated by spaces in CSV.
  Row& cells(std::string_view name, std::span<const int> indices);

  /// In JSON, writes the key and returns the writer, for a nested value. In CSV, null.
  Json* nested(std::string_view name);

  /// `error` is for a failure.
  void end(std::string_view error = {});

 private:
  /// In CSV, moves to the column and returns true.
  bool seek(std::string_view name);
  void csv_text(std::string_view value);

  std::string& out_;
  const bool csv_;
  const Status status_;
  std::string_view columns_left_;
  Json json_;
};

}  // namespace pencilmark::commands
