#pragma once

#include <span>
#include <string>

#include "formats/grid_text.hpp"
#include "formats/picture.hpp"
#include "pencilmark/batch.hpp"
#include "report/steps.hpp"

namespace pencilmark::report {

/// A grid that follows steps, and draws each one on itself for a terminal.
///
///     [5]  placed      *12  in the pattern      12-3  loses the 3      !5  a mistake
///     #12  a fin       a12  in the first set or color
class Diagram {
 public:
  /// The record must have been read, and outlive it. `givens` are those of a classic one.
  Diagram(const Record& record, const Puzzle& givens, bool colour);

  /// Draws the step, with pencil marks if it needs them, and then follows it.
  std::string draw(const Step& step, Detail detail);
  std::string draw_mistakes(std::span<const int> cells) const;

 private:
  void add(formats::Label& label, const std::string& text, const char* style) const;
  std::string spelt(std::uint32_t digits) const { return formats::spell(digits, notation_.alphabet); }
  std::string contents(int cell, bool with_marks) const;
  formats::Label label(int cell, const Step& step) const;
  std::string frame(const formats::Labels& labels) const;
  void place(Candidate candidate);

  formats::Notation notation_;
  /// A variant's steps bring their own.
  variants::Grid digits_;
  variants::Marks marks_;
  bool colour_;
};

}  // namespace pencilmark::report
