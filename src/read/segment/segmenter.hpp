// Says what each line is: part of a document or of a table, or a row, a puzzle, a rule or a title of running
// text. Formats may follow one another in one input.
#pragma once

#include "read/segment/blocks.hpp"
#include "read/segment/table.hpp"

namespace pencilmark::read {

class Segmenter {
 public:
  Segmenter(Context context, Entries& out)
      : context_(context),
        text_(context, out),
        blocks_(context, text_, std::bind_front(&Segmenter::route, this)) {}
  Segmenter(const Segmenter&) = delete;
  Segmenter& operator=(const Segmenter&) = delete;

  /// Set while no parser is in the middle of something, so that clean text may bypass them all. Any record
  /// that is held must be released first.
  const CleanLayout* clean_layout();
  bool holds_record() const { return text_.sequence().held() != nullptr; }
  /// How long to wait for a line that may add to a finished record; nothing if none is finished.
  std::optional<std::chrono::milliseconds> patience() const;
  bool in_block() const { return blocks_.open() != nullptr; }
  bool gave_up() const { return text_.gave_up(); }

  /// A line without its ending.
  void take(std::string_view line, std::uint64_t number) { blocks_.take(line, number); }
  /// Nothing more has arrived for a while. Returns false if there was nothing to pass on.
  bool release();
  /// At the end of the input.
  void finish();

 private:
  void route(std::string_view raw, std::uint64_t number);
  void take_named(const Line& line);
  bool take_document(const Line& line);
  bool take_table(const Line& line, std::optional<Table> new_table = {});
  bool start_table(const Line& line);
  bool take_reply(const Line& line);
  void take_text(Line line);
  void take_puzzle(Content content, const Line& line);
  void take_title(const Line& line);

  Context context_;
  RunningText text_;
  Blocks blocks_;
  std::optional<Table> table_;
  /// The table that the last line heads, if the next proves to be its row.
  std::optional<Table> possible_table_;
  CleanLayout clean_;
};

}  // namespace pencilmark::read
