// Hands each line to the reader whose form it has. Forms may follow one another in one input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/clean_lines.hpp"
#include "text/entry.hpp"
#include "text/grid.hpp"
#include "text/literal.hpp"
#include "text/table.hpp"
#include "text/xml.hpp"

namespace pencilmark::text {

class Detector {
 public:
  explicit Detector(Context context) : context_(context) {}

  /// Set while no reader is in the middle of something, so that clean lines may bypass the detector.
  std::optional<CleanLayout> clean_layout() const;
  /// Whether a grid is finished, unless the next line adds to it.
  bool holds_grid() const { return grids_.complete(); }
  /// Whether the rest of the input is not worth reading. The last record says why.
  bool gave_up() const { return gave_up_; }

  /// A line without its ending.
  void take(std::string_view line, std::uint64_t number, Entries& out);
  void release_grid(Entries& out) { grids_.finish(out); }
  /// At the end of the input.
  void finish(Entries& out);

 private:
  bool take_document(std::string_view line, std::uint64_t number, Entries& out);
  bool take_table(std::string_view line, std::uint64_t number, Entries& out);
  bool skip_saved_state(std::string_view text);
  void take_text(std::string_view text, std::uint64_t number, Entries& out);

  Context context_;
  GridReader grids_;
  std::optional<TableReader> table_;
  std::optional<LiteralReader> literal_;
  XmlReader xml_;
  int rows_to_skip_ = 0;
  bool gave_up_ = false;
  std::string scratch_;
};

}  // namespace pencilmark::text
