// A run of lines in one format.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "read/clean.hpp"

namespace pencilmark::read {

class Block {
 public:
  Block(std::uint64_t first, Context where) : first_line(first), context(where) {}
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  virtual ~Block() = default;

  /// Whether a further line belongs to it.
  virtual bool admits(std::string_view line) = 0;
  /// Reads a line, which is at the end of `text` too. Returns true when the block has ended.
  virtual bool take(std::string_view line, Entries& out) = 0;
  /// Whether it may end here, when nothing more arrives.
  virtual bool may_end() const { return false; }
  /// Adds its records. Returns false if the lines are not in its format after all. Throws Malformed.
  virtual bool finish(Entries& out) = 0;

  const std::uint64_t first_line;
  const Context context;
  /// Its lines, with an LF between them.
  std::string text;
  /// The number of the last.
  std::uint64_t last_line = 0;
  /// Whether it was part of a program, where later statements may add to a puzzle.
  bool is_code = false;
  /// Set if it was a line of JSON, and lines like it may take the direct path.
  std::shared_ptr<const JsonLayout> json_layout;
};

// Each of these gives null unless a block in its format starts on the line.

/// JSON, or a statement of a program.
std::unique_ptr<Block> start_brackets(std::string_view line, std::uint64_t number, Context context);
std::unique_ptr<Block> start_xml(std::string_view line, std::uint64_t number, Context context);
std::unique_ptr<Block> start_yaml(std::string_view line, std::uint64_t number, Context context);
/// A table with a row for each clue.
std::unique_ptr<Block> start_clues(std::string_view line, std::uint64_t number, Context context);

}  // namespace pencilmark::read
