// The vector path: lines that start with 81 characters of `1` to `9`, `0` and `.`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "text/batch.hpp"

namespace pencilmark::text {

struct CleanRun {
  std::size_t lines = 0;
  std::size_t bytes = 0;
};

/// Adds a record for each clean line at the start of `text`, up to `most`. `line` numbers the first.
/// A clean line ends in LF or CRLF, after its cells or after a separator and a short note.
CleanRun read_clean_lines(std::string_view text, std::uint64_t line, std::size_t most, Batch& batch);

}  // namespace pencilmark::text
