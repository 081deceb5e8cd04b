// What f-puzzles' JSON and SudokuPad's both say beside the grid: a title, prose, and rules that are flags.
#pragma once

#include "formats/json.hpp"

namespace pencilmark::formats {

class LinkFacts {
 public:
  /// A drawn cage may hold "name: text". Returns false for any other value.
  bool take_cage(std::string_view value);
  /// Each member of an object, or one fact.
  void take_all(const Json& metadata);
  void take(std::string_view name, const Json& value);
  /// Notes the first rule that cannot be applied.
  void ignore(const std::string& rule);

  /// Adds them to a document that has its other rules.
  Document complete(Document document) const;

  bool has_drawings = false;

 private:
  void take_text(std::string_view name, std::string_view text);

  std::string title_, author_, prose_, ignored_;
  std::vector<std::string> solution_;
  std::vector<Rule> flags_;
};

}  // namespace pencilmark::formats
