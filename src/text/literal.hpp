// JSON, and its relatives that people paste: array literals of C, Python, Go, Java and JavaScript, and what
// NumPy prints. They differ in brackets, quotes, comments and commas, so one tolerant grammar reads them all,
// which a JSON library would not. Brackets must still match, and members must have names.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/entry.hpp"
#include "text/shapes.hpp"

namespace pencilmark::text {

/// Reads one document.
class LiteralReader {
 public:
  /// Where a document starts on the line: at its beginning, or after something like `int grid[9][9] =`.
  /// Not at a short, flat group such as `[Puzzle]` or one row.
  static std::optional<std::size_t> find_start(std::string_view line);

  LiteralReader(std::string_view start, std::uint64_t number, Context context);

  /// Whether the line starts the next document of a stream, so that this one was cut short.
  bool is_interrupted_by(std::string_view line) const;
  /// Reads a line. Once the document has ended, returns the rest of that line.
  std::optional<std::string_view> take(std::string_view line, std::uint64_t number, Entries& out);
  /// The document ends here, unclosed.
  void finish(Entries& out);
  /// Whether it broke a limit in such a way that its end is not worth looking for.
  bool hopeless() const { return hopeless_; }

 private:
  /// What the grammar has just seen.
  enum class After : std::uint8_t { open, comma, key, value };

  struct Level {
    char closer = 0;
    bool is_object = false;
  };

  /// Each of these removes what it reads from `text`.
  void skip_space(std::string_view& text);
  void read_token(std::string_view& text);
  std::string_view read_string(std::string_view& text);

  void open(char bracket);
  void close(char bracket);
  void key(std::string_view name);
  void start_value();
  void fail(std::string cause);

  Shapes shapes_;
  std::string opening_;
  std::uint64_t first_line_;
  std::uint64_t line_ = 0;
  std::size_t size_ = 0;
  std::vector<Level> levels_;
  /// Goes on counting after a fault, when `levels_` is left behind.
  std::size_t depth_ = 0;
  After after_ = After::key;
  bool in_comment_ = false;
  bool hopeless_ = false;
  bool failed_ = false;
  Entries faults_;
  std::string string_;
};

}  // namespace pencilmark::text
