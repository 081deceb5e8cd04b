// Cuts a text into blocks, rows and lines, and hands each to the reader of its format. Formats may follow one
// another in one input.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "read/block.hpp"
#include "read/grid.hpp"
#include "read/rules.hpp"
#include "read/table.hpp"

namespace pencilmark::text {

class Detector {
 public:
  Detector(Context context, Entries& out) : context_(context), out_(out) {}

  /// Set while no reader is in the middle of something, so that clean lines may bypass the detector.
  std::optional<CleanLayout> clean_layout() const;
  /// Whether a record is finished, unless the next line adds to it.
  bool holds_record() const;
  bool in_block() const { return block_ != nullptr; }
  /// Whether the rest of the input is not worth reading. The last record says why.
  bool gave_up() const { return gave_up_; }

  /// A line without its ending.
  void take(std::string_view text, std::uint64_t number);
  /// Nothing more has arrived for a while.
  void release();
  /// At the end of the input.
  void finish();

 private:
  using Starter = std::unique_ptr<Block> (*)(std::string_view, std::uint64_t, Context);

  void route(std::string_view raw, std::uint64_t number);
  bool take_named(std::string_view text, std::uint64_t number);
  bool take_table(std::string_view text, std::uint64_t number);
  bool start_table(std::string_view text, std::uint64_t number);
  void take_text(std::string_view raw, std::string_view folded, std::uint64_t number);
  void take_title(std::string_view raw, std::string_view text, std::uint64_t number);
  void add_line(Content content, std::string_view raw, std::string_view text, std::uint64_t number);
  bool skip_section(std::string_view text);
  void apply(Heading heading, std::uint64_t number);

  bool start_block(Starter starter, std::string_view text, std::uint64_t number);
  void feed_block(std::string_view text, std::uint64_t number);
  void end_block();

  /// Ends the grid in hand, and passes records on.
  void add(Entries entries = {}, bool are_code = false);
  void pass_on(Entries& entries, bool are_code);
  void give_up(std::string cause, std::uint64_t number);

  Context context_;
  Entries& out_;
  GridReader grids_;
  std::optional<Table> table_;
  std::optional<Table> possible_table_;

  std::unique_ptr<Block> block_;
  Starter starter_ = nullptr;
  bool block_is_muted_ = false;
  /// For each format, the last line that turned out not to have it. So no guess is made twice.
  std::map<Starter, std::uint64_t> ruled_out_;
  /// The last line that was read again, and how many wrong guesses have covered the lines up to it.
  std::uint64_t reread_through_ = 0;
  std::size_t wrong_guesses_ = 0;

  /// The last grid of running text or of a program, which a rule or a solution may still follow.
  Entries held_;
  bool held_is_code_ = false;
  /// Whether the latest statement assigns to a name such as `current`.
  bool assigns_aside_ = false;
  bool after_empty_line_ = false;
  /// The refusal that a heading has laid on all that follows.
  std::optional<std::string> objection_;
  bool objection_was_met_ = false;
  /// The heading's line, if it must be reported even when no record follows.
  std::uint64_t unheeded_line_ = 0;

  int rows_to_skip_ = 0;
  bool gave_up_ = false;
};

}  // namespace pencilmark::text
