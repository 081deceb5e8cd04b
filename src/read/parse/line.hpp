// Puzzles that fit on one line. All text here is folded.
#pragma once

#include <optional>
#include <string_view>

#include "read/entry.hpp"

namespace pencilmark::read {

/// The record on a line that has a killer, a Solo ID or a link.
std::optional<Content> read_encoded_line(std::string_view line, Context context);
/// From text that is known to be in one of the forms for variants.
Content read_encoded(std::string_view text, variants::Form form, Context context);
/// The refusal of a line that is the address of a puzzle in some other editor.
std::optional<Content> read_foreign_link(std::string_view line);

/// The record on a line that has its cells in one run, with any label before and note after; on a HoDoKu
/// library line; or on a line that holds the place of a failure. Nothing if it is not even nearly one of
/// these. `among_rows` says that rows come before it, of which a short run would be one more.
std::optional<Content> read_compact_line(std::string_view line, Context context, bool among_rows = false);

/// The record on a line that has its cells apart or in groups; nothing if it is not even nearly that.
std::optional<Content> read_spread_line(std::string_view line, Context context);

/// From a word that has a character for each cell, or for each candidate of each cell.
Content read_run(std::string_view word, Context context);
/// Whether the word is a grid of some size and nothing else.
bool is_bare_grid(std::string_view word);

}  // namespace pencilmark::read
