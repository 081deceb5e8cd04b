#pragma once

#include <optional>
#include <string>

#include "cli/shard_reader.hpp"
#include "operations/usage/command_line.hpp"
#include "pencilmark/read.hpp"

namespace pencilmark::cli {

/// Opens the file. Where there is none and the word looks like a puzzle, it is the puzzle itself.
Result<Reader> open_file_or_puzzle(const std::string& word, const ReadOptions& options);

/// The command line's inputs, one after another, as batches.
class Inputs {
 public:
  /// Throws std::runtime_error for an input that --shard cannot split.
  explicit Inputs(const usage::CommandLine& line);

  /// Fills `batch` with records of one input, or leaves it empty and sets `fault` for an input that cannot be
  /// opened, cannot be read to its end, or holds no puzzle. False when every input is done.
  bool read(Batch& batch, std::size_t most, std::string& fault);

  /// The names of the members that the first records keep. To be called before `read`, which still gives
  /// them.
  std::vector<std::string> first_member_names();

  /// Whether a person will type the puzzles.
  bool typed() const;
  /// The files that are read, with - for stdin.
  std::span<const std::string> files() const { return literal_ ? std::span<const std::string>() : items_; }
  /// The part of a file that --shard chose, if it did.
  ShardReader* shard() { return shard_.get(); }

 private:
  bool read_shard(Batch& batch, std::size_t most, std::string& fault);
  Result<Reader> open_next();

  /// Files, or the values of --puzzle.
  std::vector<std::string> items_;
  bool literal_ = false;
  ReadOptions options_;
  /// What first_member_names read: a batch and its fault.
  std::optional<std::pair<Batch, std::string>> ahead_;
  std::size_t next_ = 0;
  std::optional<Reader> reader_;
  std::unique_ptr<ShardReader> shard_;
  bool any_record_ = false;
};

}  // namespace pencilmark::cli
