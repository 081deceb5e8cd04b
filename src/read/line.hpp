// Puzzles that fit on one line. All text here is folded.
#pragma once

#include <optional>
#include <string_view>

#include "read/entry.hpp"

namespace pencilmark::text {

/// The record on a line that has its cells in one run, with any label before and note after; on a HoDoKu
/// library line; or on a line that holds the place of a failure. Nothing if it is not even nearly one of
/// these.
std::optional<Content> read_compact_line(std::string_view line, Prefer prefer);

/// The record on a line that has its cells apart or in groups; nothing if it is not even nearly that.
std::optional<Content> read_spread_line(std::string_view line);

/// From a word of 81 cells or 729 candidates.
Content read_run(std::string_view word);

}  // namespace pencilmark::text
