// One shard of a file with a puzzle on each line.
//
//     | preamble | shard 1      | shard 2      | shard 3      |
//                 ^ first record ^ cut          ^ cut
//
// The bytes after the preamble (comments, a CSV header) are divided evenly, and each cut moves forward to a
// line that is a whole puzzle. A shard reads the preamble, its own lines, and then the next shard's first
// line. That line must give the puzzle that it gives straight after the preamble. If it does not, the cut
// lies inside a document or under another header, and the shard fails rather than let the next one misread
// its lines.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "cli/file_lines.hpp"
#include "operations/usage/shard.hpp"
#include "pencilmark/read.hpp"
#include "pencilmark/variants.hpp"

namespace pencilmark::cli {

/// Throws std::runtime_error, naming the file, when the file cannot be read or split.
class ShardReader {
 public:
  ShardReader(std::string_view path, usage::Shard shard, ReadOptions options);

  const std::string& name() const { return file_.name(); }

  /// Fills an empty batch with about `most` records, or returns false at the end of the shard.
  bool read(Batch& batch, std::size_t most);

  /// The line in the whole file, for a record's line. The first call counts the lines of the earlier shards.
  /// It may run beside `read`, but not beside itself.
  std::uint64_t locate(std::uint64_t line);

  /// The file up to this shard.
  Reader earlier() const;
  Reader whole() const;

 private:
  class Part;
  using Grid = std::variant<Puzzle, Candidates, variants::Puzzle>;

  /// Removes the last record, if it is a puzzle on one line.
  static std::optional<Grid> pop_puzzle(Batch& batch);

  Batch read_all(std::string bytes) const;
  void find_preamble();
  /// The puzzle on the line at `offset` when it follows the preamble, if it is whole and alone there.
  std::optional<Grid> puzzle_at(std::uint64_t offset) const;
  std::uint64_t cut_at(std::uint64_t offset) const;
  [[noreturn]] void refuse(const std::string& reason) const;

  FileLines file_;
  const ReadOptions options_;
  std::string preamble_;
  std::uint64_t begin_ = 0;
  std::uint64_t end_ = 0;
  std::optional<std::uint64_t> lines_skipped_;
  /// Owned by the reader.
  const Part* part_ = nullptr;
  std::optional<Reader> reader_;
};

}  // namespace pencilmark::cli
