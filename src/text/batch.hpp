// What a reader hands on: records in input order, with the puzzles packed for the kernel.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "pencilmark/puzzle.hpp"

namespace pencilmark::text {

struct Record {
  enum class Kind : std::uint8_t { digits, candidates, invalid };

  /// Where the record starts, or where its fault is. From 1; 0 for a fault of the whole input.
  std::uint64_t line = 0;
  /// Into the Batch's `puzzles`, `candidates` or `errors`, by kind.
  std::uint32_t index = 0;
  Kind kind = Kind::digits;
  /// Whether it came on one line, which picks the default output format.
  bool one_line = true;
};

struct Batch {
  /// The input's name, for messages.
  std::string source;
  std::vector<Record> records;
  /// Repeated givens are not looked for here: the search finds them for free.
  std::vector<Puzzle> puzzles;
  std::vector<Candidates> candidates;
  /// Causes, without the file and line.
  std::vector<std::string> errors;

  void add(const Puzzle& puzzle, std::uint64_t line, bool one_line) {
    records.push_back({line, static_cast<std::uint32_t>(puzzles.size()), Record::Kind::digits, one_line});
    puzzles.push_back(puzzle);
  }

  void add(const Candidates& sets, std::uint64_t line, bool one_line) {
    records.push_back(
        {line, static_cast<std::uint32_t>(candidates.size()), Record::Kind::candidates, one_line});
    candidates.push_back(sets);
  }

  void add_invalid(std::string cause, std::uint64_t line, bool one_line) {
    records.push_back({line, static_cast<std::uint32_t>(errors.size()), Record::Kind::invalid, one_line});
    errors.push_back(std::move(cause));
  }

  /// Empties the batch and keeps its memory.
  void clear() {
    records.clear();
    puzzles.clear();
    candidates.clear();
    errors.clear();
  }
};

}  // namespace pencilmark::text
