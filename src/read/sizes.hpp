// Other sizes and variants: recognising their text, which `variants::read` then parses.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "read/entry.hpp"

namespace pencilmark::text {

/// Whether a word is a blank in a grid of any size.
bool is_blank_word(std::string_view word);

/// The record on a line that has a killer, a jigsaw, a Solo ID, a link, or the cells of another size.
std::optional<Content> read_variant_line(std::string_view line, Context context);
/// From text that is known to be in one of those forms.
Content read_variant(std::string_view text, InputFormat format, Context context);

/// From a word for each cell of a grid that is not 9x9.
Content read_symbols(std::span<const std::string> words, Context context);
/// The cells of a row of any width, with `.` for a blank. Empty if the line is no row.
std::vector<std::string> symbols_of(std::string_view line);

/// The side of a grid of so many cells, or 0.
int side_of(std::size_t cells);

}  // namespace pencilmark::text
