#pragma once

#include "commands/report.hpp"
#include "text/reader.hpp"

namespace pencilmark::commands {

/// Compares solutions with those in another input, which has one record for each puzzle.
class Expectation {
 public:
  explicit Expectation(Input input)
      : name_(std::move(input.name)), reader_(std::move(input.source), text::Prefer::solutions) {}

  /// `solution` is null for a puzzle that failed, whose expected record is passed over.
  void compare(const Entry& entry, const Puzzle* solution, Report& report);
  void finish(Report& report);

 private:
  std::optional<Entry> next();

  std::string name_;
  text::Reader reader_;
  text::Batch batch_;
  std::size_t used_ = 0;
};

}  // namespace pencilmark::commands
