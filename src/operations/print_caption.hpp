// A caption's pattern, such as "{day}: No. {number}, {kind} ({level})".
#pragma once

#include <string>
#include <vector>

#include "pencilmark/batch.hpp"

namespace pencilmark::operations {

class Caption {
 public:
  /// The text around each {number}, which is not known until the book is sorted.
  using Pieces = std::vector<std::string>;

  /// `{{` and `}}` are braces.
  static Result<Caption> of(std::string_view pattern);

  /// Whether it names any column of the input.
  bool needs_columns() const;
  /// Its words, without its fields.
  std::string words() const;
  /// An Error names a column that the record lacks.
  Result<Pieces> fill(const Record& record, const std::string& kind, const std::string& level) const;
  static std::string join(const Pieces& pieces, std::uint64_t number);

 private:
  /// Words and the names of fields take turns, with words first and last.
  std::vector<std::string> parts_{""};
};

/// ASCII letters alone change.
std::string lower_case(std::string text);

}  // namespace pencilmark::operations
