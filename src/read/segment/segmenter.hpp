// Cuts a text into documents, tables and running text, and hands each to its parser. Formats may follow one
// another in one input.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "read/parse/grid.hpp"
#include "read/segment/block.hpp"
#include "read/segment/table.hpp"
#include "read/select/sequence.hpp"

namespace pencilmark::read {

class Segmenter {
 public:
  Segmenter(Context context, Entries& out) : context_(context), grids_(context), sequence_(context, out) {}

  /// Set while no parser is in the middle of something, so that clean text may bypass them all. Any record
  /// that is held must be released first.
  const CleanLayout* clean_layout();
  bool holds_record() const { return sequence_.held() != nullptr; }
  /// How long to wait for a line that may add to a finished record; nothing if none is finished.
  std::optional<std::chrono::milliseconds> patience() const;
  bool in_block() const { return block_ != nullptr; }
  /// Whether the rest of the input is not worth reading. The last record says why.
  bool gave_up() const { return gave_up_; }

  /// A line without its ending.
  void take(std::string_view line, std::uint64_t number);
  /// Nothing more has arrived for a while. Returns false if there was nothing to pass on.
  bool release();
  /// At the end of the input.
  void finish();

 private:
  using Starter = std::unique_ptr<Block> (*)(std::string_view, std::uint64_t, Context);

  /// A line as it came, and folded.
  struct Line {
    std::string_view raw;
    std::string_view text;
    std::uint64_t number;
  };
  /// The lines of a block that was not what it seemed, from `at` on.
  struct Returned {
    std::string text;
    std::uint64_t number;
    std::size_t at = 0;
  };

  bool offer(std::string_view line, std::uint64_t number);
  void take_returned();
  void route(std::string_view raw, std::uint64_t number);
  bool take_named(std::string_view text, std::uint64_t number);
  bool take_table(std::string_view text, std::uint64_t number);
  bool start_table(std::string_view text, std::uint64_t number);
  bool take_statement(const Line& line, Statement::Type least);
  bool take_reply(const Line& line);
  void take_text(Line line);
  void take_row(Row row, const Line& line);
  void take_title(const Line& line);
  void add_line(Content content, const Line& line);
  bool skip_section(std::string_view text);

  bool start_block(Starter starter, std::string_view text, std::uint64_t number);
  void feed_block(std::string_view text, std::uint64_t number);
  void end_block();

  /// Ends the grid in hand, and passes records on.
  void add(Entries entries = {}, Setting setting = Setting::document, Role label = Role::other);
  void give_up(Error cause, std::uint64_t number);

  Context context_;
  GridReader grids_;
  Sequence sequence_;
  std::optional<Table> table_;
  std::optional<Table> possible_table_;
  CleanLayout clean_;

  std::unique_ptr<Block> block_;
  Starter starter_ = nullptr;
  /// The role of the name before it, and whether it is a rule's data, which holds no puzzle.
  Role block_label_ = Role::other;
  bool block_is_muted_ = false;
  /// The latest is read first.
  std::deque<Returned> returned_;
  /// For each format, the last line that turned out not to have it. So no guess is made twice.
  std::map<Starter, std::uint64_t> ruled_out_;
  /// The last line that was read again, and how many wrong guesses have covered the lines up to it.
  std::uint64_t reread_through_ = 0;
  std::size_t wrong_guesses_ = 0;

  int rows_to_skip_ = 0;
  /// Whether the text has been a line for each record, so that an empty line may be an attempt.
  bool among_lines_ = true;
  bool gave_up_ = false;
};

}  // namespace pencilmark::read
