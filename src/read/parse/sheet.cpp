#include "read/parse/sheet.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace pencilmark::read {
namespace {

bool is_empty(const std::string& word) { return word.empty(); }
bool is_empty_row(const Row& row) { return std::ranges::all_of(row.cells, is_empty); }
bool is_sure(const Row& row) { return row.doubt == Row::Doubt::none; }
bool spells_blank(const Row& row) {
  return std::ranges::any_of(
      row.cells, [](const std::string& word) { return token_of(word).kind == Token::Kind::blank; });
}

/// Removes rows, and leaves a gap in their place.
void drop_rows(Rows& rows, const auto& is_unwanted) {
  std::size_t kept = 0;
  int gap = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (is_unwanted(i)) {
      gap = std::max({gap, rows[i].gap, kFrameGap});
      continue;
    }
    rows[i].gap += std::exchange(gap, 0);
    if (kept++ != i) rows[kept - 1] = std::move(rows[i]);
  }
  rows.resize(kept);
}

/// Where the cells of a box stand between its bars.
struct Spacing {
  int cells, margin, step, width;
};

/// The cells of a drawing, if every digit on it stands in one.
std::optional<Tokens> cells_by_place(std::string_view line, int start, int boxes, int box_width,
                                     Spacing spacing) {
  Tokens cells;
  auto unplaced = std::ranges::count_if(line, is_symbol);
  for (int cell = 0; cell < boxes * spacing.cells; ++cell) {
    const int at =
        start + cell / spacing.cells * (box_width + 1) + spacing.margin + cell % spacing.cells * spacing.step;
    if (at < 0) return std::nullopt;
    const std::string_view word = trim(line.substr(std::min<std::size_t>(at, line.size()), spacing.width));
    if (!token_of(word, boxes * spacing.cells).is_cell() || (word.size() > 1 && boxes * spacing.cells <= 9))
      return std::nullopt;
    unplaced -= std::ssize(word);
    cells.emplace_back(word.empty() ? "." : word);
  }
  return unplaced == 0 ? std::optional(std::move(cells)) : std::nullopt;
}

/// In a frame whose blanks are spaces, only its place tells which cell a digit is in.
void place_by_columns(Rows& rows) {
  const auto is_drawn = [](const Row& row) { return !row.drawing.empty(); };
  if (std::ranges::none_of(rows, is_drawn) ||
      std::ranges::any_of(rows, [&](const Row& row) { return is_sure(row) && !is_drawn(row); }))
    return;
  Rows drawn = rows;
  drop_rows(drawn, [&](std::size_t i) { return !is_drawn(drawn[i]); });
  const std::string first = drawn[0].drawing;
  const int bar = static_cast<int>(first.find('|')),
            width = static_cast<int>(first.find('|', bar + 1)) - bar - 1;
  const bool is_closed =
      std::ranges::all_of(drawn,
                          [](const Row& row) {
                            return trim(row.drawing).starts_with('|') && trim(row.drawing).ends_with('|');
                          }) &&
      std::ranges::count(first, '|') > 2;
  const int boxes = static_cast<int>(std::ranges::count(first, '|')) + (is_closed ? -1 : 1);
  std::optional<Rows> best;
  for (const int cells : {boxes, boxes + 1, boxes + 2, boxes + 3, boxes - 1, 1}) {
    const std::size_t side = boxes * cells;
    for (const Spacing spacing : {Spacing{cells, 1, 2, 1},
                                  {cells, 0, 1, 1},
                                  {cells, 0, 2, 1},
                                  {cells, 1, 1, 1},
                                  {cells, 1, 3, 2},
                                  {cells, 0, 3, 3},
                                  {cells, 1, 4, 1},
                                  {1, 0, 1, width}}) {
      if (side < 4 || side > 25 || spacing.cells != cells ||
          2 * spacing.margin + (cells - 1) * spacing.step + spacing.width != width)
        continue;
      Rows placed = drawn;
      const bool fits = std::ranges::all_of(placed, [&](Row& row) {
        auto found = cells_by_place(row.drawing, is_closed ? bar + 1 : bar - width, boxes, width, spacing);
        row = {found.value_or(Tokens()), row.line, row.gap};
        return found.has_value();
      });
      if (fits && (!best || (best->size() % best->front().cells.size() != 0 && placed.size() % side == 0)))
        best = std::move(placed);
    }
  }
  // Pencil marks and full grids have a word for each cell.
  const std::size_t words = usual_width(drawn);
  const bool is_even = std::ranges::all_of(drawn, [&](const Row& row) { return row.cells.size() == words; });
  if (best && !(is_even && (words == best->front().cells.size() || words == drawn.size())))
    rows = *std::move(best);
}

/// Bars at the ends of some rows only are delimiters, with an empty field beyond them.
void restore_edges(Rows& rows) {
  const bool has_open = std::ranges::any_of(
      rows, [](const Row& row) { return row.is_spaced && !row.is_barred && is_sure(row); });
  const std::size_t width = usual_width(rows);
  if (!has_open && (width != 7 || rows.size() != 9)) return;
  for (Row& row : rows) {
    if (!row.is_barred || (has_open && row.cells.size() == 9)) continue;
    row.cells.insert(row.cells.begin(), "");
    row.cells.emplace_back();
  }
}

/// Where the grid starts among `size` rows or columns whose first `leading` and last `trailing` are empty, if
/// only one place is possible.
std::optional<std::size_t> start_of(std::size_t side, std::size_t size, std::size_t leading,
                                    std::size_t trailing) {
  if (size < side || leading == size || size - leading - trailing > side) return std::nullopt;
  if (size - leading - trailing == side || leading == 0) return leading;
  return trailing == 0 ? std::optional(size - side) : std::nullopt;
}

std::pair<std::size_t, std::size_t> margins(const auto& range, const auto& in_margin) {
  return {std::find_if_not(range.begin(), range.end(), in_margin) - range.begin(),
          std::find_if_not(range.rbegin(), range.rend(), in_margin) - range.rbegin()};
}

/// Whether the words count up, as the headings of rows or columns do.
bool counts_up(std::span<const std::string> words) {
  const auto follows = [&](std::string_view order, std::size_t from) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const bool is_symbol_there = words[i].size() == 1 && to_upper(words[i][0]) == order[from + i];
      if (!is_symbol_there && (order[0] != '0' || words[i] != std::to_string(from + i))) return false;
    }
    return true;
  };
  constexpr std::string_view kNumbers = "0123456789ABCDEFGHIJKLMNOP";
  return follows(kNumbers, 0) || follows(kNumbers, 1) || follows("ABCDEFGHIJKLMNOPQRSTUVWXY", 0) ||
         follows("ABCDEFGHJKLMNOPQRSTUVWXYZ", 0);
}

/// Removes the rows' labels, if each has one.
bool drop_labels(std::span<Row> rows, std::size_t side) {
  Tokens labels;
  for (const Row& row : rows) {
    if (row.cells.size() > side && !row.cells[0].empty()) labels.push_back(row.cells[0]);
  }
  if (labels.size() != rows.size() || labels.size() % side != 0) return false;
  const auto is_name = [&](const std::string& word) {
    return is_letter(word[0]) && !token_of(word, 9).is_open() && (side <= 9 || word.size() > 1);
  };
  for (std::size_t at = 0; at < labels.size(); at += side) {
    const auto some = std::span(labels).subspan(at, side);
    if (!counts_up(some) && !std::ranges::all_of(some, is_name)) return false;
  }
  for (Row& row : rows) row.cells.erase(row.cells.begin());
  return true;
}

/// Removes the rows' labels, and the columns' above them. A row from 1 to 9 over bare rows may be a tenth
/// row, but letters are none, and nor is the 0 to 8 that pandas writes, unless the grid needs it and has
/// zeros.
void drop_headings(Rows& rows, std::size_t side) {
  const auto top = std::ranges::find_if_not(rows, is_empty_row);
  if (top == rows.end()) return;
  Tokens names = top->cells;
  std::erase_if(names, is_empty);
  if (names.size() == side + 1) names.erase(names.begin());
  const std::span below(top + 1, rows.end());
  if (names.size() != side || !counts_up(names) || below.empty()) return void(drop_labels(rows, side));
  const bool has_labels =
      drop_labels(below, side) || (std::ranges::all_of(below, &Row::is_labelled) && below.size() % side == 0);
  const std::size_t filled = below.size() - std::ranges::count_if(below, is_empty_row);
  const bool is_spare = below.size() % side == 0 || filled % side == 0;
  const bool stands_out =
      is_empty_row(below[0]) || (below[0].gap > 0 && (below.size() < 2 || below[1].gap == 0)) ||
      (std::ranges::none_of(below, spells_blank) && std::ranges::any_of(below, [&](const Row& row) {
         return std::ranges::count_if(row.cells, is_empty) + side > row.cells.size();
       }));
  if (has_labels || (is_letter(names[0][0]) && is_spare) || (names[0] == "0" && (is_spare || stands_out))) {
    rows.erase(rows.begin(), top + 1);
  } else {
    drop_labels(rows, side);
  }
}

/// Removes the empty columns beside a grid that was cut from a wider sheet.
void drop_margins(Rows& rows, std::size_t side) {
  std::size_t width = 0, leading = SIZE_MAX, trailing = SIZE_MAX;
  for (Row& row : rows) {
    // A row that has every cell written needs none of its empty fields.
    if (row.cells.size() - std::ranges::count_if(row.cells, is_empty) == side) {
      std::erase_if(row.cells, is_empty);
      continue;
    }
    if (width != 0 && row.cells.size() != width) return;
    width = row.cells.size();
    const auto [before, after] = margins(row.cells, is_empty);
    leading = std::min(leading, before);
    trailing = std::min(trailing, after);
  }
  const auto start = start_of(side, width, leading == width ? 0 : leading, trailing);
  for (Row& row : rows) {
    if (!start || row.cells.size() == side) continue;
    row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<std::ptrdiff_t>(*start));
    row.cells.resize(side);
  }
}

/// A sheet's empty row is a row of blanks or a spacer. Removes those that can only be spacers.
void drop_spacers(Rows& rows, std::size_t side) {
  const std::size_t band = variants::Box::usual(static_cast<int>(side)).rows;
  std::size_t filled = 0;
  bool between_bands = true, between_grids = rows.size() > 2 * side;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool empty = is_empty_row(rows[i]);
    between_bands = between_bands && (!empty || filled % band == 0);
    between_grids = between_grids && (empty || i % (side + 1) != side);
    filled += empty ? 0 : 1;
  }
  if (filled == rows.size() || rows.size() == side) return;
  const auto [leading, trailing] = margins(rows, is_empty_row);
  if (filled % side == 0 && (between_bands || std::ranges::any_of(rows, spells_blank))) {
    drop_rows(rows, [&](std::size_t i) { return is_empty_row(rows[i]); });
  } else if (between_grids) {
    drop_rows(rows, [&](std::size_t i) { return i % (side + 1) == side; });
  } else if (const auto start = start_of(side, rows.size(), leading, trailing)) {
    drop_rows(rows, [&](std::size_t i) { return i < *start || i >= *start + side; });
  }
}

}  // namespace

std::size_t usual_width(const Rows& rows) {
  const bool any_sure = std::ranges::any_of(rows, is_sure);
  std::map<std::size_t, std::size_t> counts;
  for (const Row& row : rows) counts[row.cells.size()] += is_sure(row) || !any_sure ? 2 : 0;
  ++counts[9];
  return std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
}

void settle_doubts(Rows& rows, bool keeps_titles) {
  using enum Row::Doubt;
  place_by_columns(rows);
  restore_edges(rows);
  if (std::ranges::all_of(rows, is_sure)) return;
  // Beside a row of strokes, a delimiter that ends every full row is not one more blank.
  const auto ends_open = [](const Row& row) {
    return std::ranges::count_if(row.cells, is_empty) == 1 && row.cells.back().empty();
  };
  if (std::ranges::all_of(rows, [&](const Row& row) { return row.doubt == stroke || ends_open(row); })) {
    for (Row& row : rows) std::erase_if(row.cells, is_empty);
  }
  const std::size_t width = usual_width(rows), sure = std::ranges::count_if(rows, is_sure);
  std::size_t widest = 0;
  std::string blanks;
  for (const Row& row : rows) {
    widest = std::max(widest, is_sure(row) ? row.cells.size() : 0);
    for (const std::string& word : row.cells) {
      const char blank = word.empty() ? ' ' : word[0];
      if (row.doubt != stroke && row.doubt != title && token_of(word).is_open() &&
          blanks.find(blank) == kNowhere)
        blanks += blank;
    }
  }
  drop_rows(rows, [&](std::size_t i) {
    const std::size_t own = rows[i].cells.size();
    // The rows of overlapping grids differ in width.
    const bool fits = own == width || (rows[i].doubt == filler && own >= 9 && own <= widest + 1) ||
                      (rows[i].is_spaced_blanks() && own <= widest);
    return !is_sure(rows[i]) &&
           (own == 0 || (!fits && !(keeps_titles && sure == 0 && rows[i].doubt == title)));
  });
  const std::size_t strokes = std::ranges::count(rows, stroke, &Row::doubt),
                    titles = std::ranges::count(rows, title, &Row::doubt);
  if (sure == 0 && rows.size() % std::max<std::size_t>(width, 1) != 0 &&
      (rows.size() < 4 || (titles == 0 && width != 9))) {
    // These only underline a title, or are a number or a program's list of the digits.
    return drop_rows(rows, [&](std::size_t i) { return !keeps_titles || rows[i].doubt != title; });
  }
  if (width == 0) return;
  const std::size_t others = rows.size() - strokes;
  const bool are_titles =
      rows.size() % width != 0 && (rows.size() - titles) % width == 0 && titles <= 2 * (rows.size() / width);
  drop_rows(rows, [&](std::size_t i) {
    const bool is_blank_row =
        rows[i].doubt == stroke &&
        (blanks.empty() ? others == 0 || others % width != 0 : blanks.find(rows[i].cells[0][0]) != kNowhere);
    return rows[i].doubt == stroke ? !is_blank_row : rows[i].doubt == title && are_titles;
  });
  for (Row& row : rows) row.doubt = none;
}

void trim_to(Rows& rows, std::size_t side) {
  drop_headings(rows, side);
  drop_margins(rows, side);
  drop_spacers(rows, side);
}

bool is_trim(const Rows& rows, std::size_t side) {
  const auto fits = [&](const Row& row) { return row.cells.size() == side && !is_empty_row(row); };
  return rows.size() % side == 0 && std::ranges::all_of(rows, fits) && !counts_up(rows[0].cells);
}

Rows unstacked(const Rows& sheet, std::size_t side) {
  const std::size_t width = sheet[0].cells.size();
  if (width < 2 * side) return {};
  Rows rows = sheet;
  drop_spacers(rows, side);
  // With `spare`, a delimiter ends each row.
  const auto fits = [&](std::size_t gap, std::size_t spare) {
    const auto has_gaps = [&](const Row& row) {
      for (std::size_t at = 0; at < row.cells.size(); ++at) {
        if (at % (side + gap) >= side && !row.cells[at].empty()) return false;
      }
      return row.cells.size() == width;
    };
    return (width - spare + gap) % (side + gap) == 0 && rows.size() % side == 0 &&
           std::ranges::all_of(rows, has_gaps);
  };
  std::vector<std::size_t> steps;
  for (const auto& [gap, spare] : {std::pair(1, 0), {1, 1}, {2, 0}, {2, 1}, {0, 0}}) {
    if (fits(gap, spare) && (gap > 0 || steps.empty())) steps.push_back(side + gap);
  }
  Rows grids;
  for (std::size_t top = 0; steps.size() == 1 && top < rows.size(); top += side) {
    for (std::size_t left = 0; left < width; left += steps[0]) {
      for (const Row& row : std::span(rows).subspan(top, side)) {
        const auto cells = std::span(row.cells).subspan(left, side);
        grids.push_back({{cells.begin(), cells.end()}, row.line});
      }
    }
  }
  return grids;
}

}  // namespace pencilmark::read
