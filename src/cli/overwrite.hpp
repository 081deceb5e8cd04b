// Writing where the program also reads. It is allowed only where the output still holds the puzzles, and
// nothing is lost but the records that the command was asked to drop.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "cli/output.hpp"
#include "operations/usage/command_line.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::cli {

/// How much a text says, whatever its layout.
struct Symbols {
  /// The digits from 1 to 9, the letters, and the places for a digit: those, zeros and dots.
  std::uint64_t digits = 0;
  std::uint64_t letters = 0;
  std::uint64_t places = 0;

  void add(std::string_view text);
  bool within(const Symbols& other) const;
};

/// What the records of a file account for.
struct Contents {
  Symbols symbols;
  /// The records in a form that is more than cells, such as a killer's, by their lines.
  std::map<std::uint64_t, variants::Form> encoded;
  /// The header of the last record.
  std::string header;
};

/// Whether the file is among the inputs, under any name. `inputs` has - for stdin.
bool is_among(const std::string& path, std::span<const std::string> inputs);

class Overwrite {
 public:
  /// An Error is an output that must not be started: one that would be read back as it grows, or that would
  /// replace puzzles with results alone, or a file which an option names or other shards need. `files` are
  /// the inputs.
  static Result<Overwrite> of(const usage::CommandLine& line, std::span<const std::string> files,
                              const Output& output);

  /// To be given every batch, one at a time.
  void account_for(const Batch& batch);

  /// What replacing the file would lose, if it is an input: "its failed records are not lost".
  std::optional<std::string> loss(bool any_failed, bool any_written) const;

 private:
  /// What the output has of each record that it keeps.
  enum class Kept : std::uint8_t { nothing, puzzle_if_on_one_line, puzzle, whole_record };
  static Kept kept_by(const usage::CommandLine& line);

  /// The input that the output will replace, by its path and by the name in its batches. Empty for none.
  std::string path_;
  std::string source_;
  Kept kept_ = Kept::nothing;
  bool is_picture_ = false;
  bool drops_puzzle_ = false;
  Contents contents_;
};

}  // namespace pencilmark::cli
