// Steps as JSON and as text, for `hint` and `explain`.
#pragma once

#include <span>
#include <string>

#include "pencilmark/geometry.hpp"
#include "pencilmark/write.hpp"
#include "report/json.hpp"

namespace pencilmark::report {

void write_candidate(Json& json, Candidate candidate,
                     const variants::Geometry& geometry = variants::Geometry::usual(9));

/// Writes the steps of one record.
struct StepWriter {
  Json& json;
  const Record& record;
  Detail detail = Detail::all;
  /// Whether a step that has its `marks` shows them.
  bool states = false;

  void write(const Step& step) const;
  void write(std::span<const Step> steps) const;

 private:
  const variants::Geometry& geometry() const;
  void write_cells(const std::vector<int>& cells) const;
  void write_link(const Link& link) const;
  void write_units(const Step& step, bool cover) const;
  void write_pattern(const Step& step) const;
  void write_marks(const Step& step) const;
};

/// In words, with no final newline. A long chain takes several lines.
std::string tell(const Step& step, Detail detail);

/// The text on one line.
std::string unbroken(std::string text);

/// "hidden-single r1c2=5; x-wing r3c4<>7 r5c4<>7".
std::string notation(const Record& record, std::span<const Step> steps);

}  // namespace pencilmark::report
