// From cells to a puzzle of the size or the layout that they fill. All text here is folded (see unicode.hpp).
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "read/entry.hpp"

namespace pencilmark::read {

/// What may stand between the cells of a row.
inline constexpr CharSet is_separator(" \t,;|!\"'`[](){}");

using RowOfCells = std::span<const std::string>;

/// These two count only what a grid up to 9x9 has.
std::size_t count_cells(std::string_view text);
bool all_cells(std::string_view text);
/// Whether `text` has three letters in a row that are not blanks, which no mistyped cell has.
bool has_prose(std::string_view text);
/// How many names such as `r1c2` it has, as the text of a step does.
int count_cell_names(std::string_view text);

/// What cells show of the size of their grid.
struct Census {
  /// The cells that are not blank, and those that only a grid past 9x9 has.
  std::size_t filled = 0;
  std::size_t large = 0;
  /// Up to 9.
  int highest = 0;

  void take(std::span<const std::string> cells);
  /// Whether a grid of this side would be a fair reading. One past 9x9 shows it, unless it is nearly empty.
  bool allows(std::size_t side) const;
};

/// The grid of this side with the boxes that were asked for, or else the usual ones.
variants::Geometry geometry_for(int side, Context context);

/// From a token for each cell. An Error's `place.line` is the row that is to blame, from 1.
Content content_in(std::span<const std::string> cells, const variants::Geometry& geometry,
                   bool are_marks = false);
/// The same, where the number of cells shows the geometry.
Content content_of(const Tokens& cells, Context context, bool are_marks = false);

/// The layout that was asked for, or else all that have names.
std::vector<variants::Geometry> layouts_to_try(Context context);
/// From rows that leave out the gaps or show them as blanks. Nothing if they do not, or if the layout was
/// only guessed and they speak against it. `fills_square` says that they may be one large grid instead.
std::optional<Content> in_layout(std::span<const RowOfCells> rows, const variants::Geometry& layout,
                                 bool fills_square, Context context, bool are_marks);

/// "expected 81 cells, found 80".
Error wrong_cell_count(std::size_t found, Context context);

}  // namespace pencilmark::read
