#include "read/parse/grid.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace pencilmark::read {
namespace {

using RowSpan = std::span<const Row>;

Entry entry_of(Content content, RowSpan rows) {
  Entry entry{std::move(content), rows[0].line, rows.size() == 1, {}, rows[0].line, rows.back().line};
  Error* error = std::get_if<Error>(&entry.content);
  if (error != nullptr && error->place.line != 0 && rows.size() > 1) {
    entry.line = rows[error->place.line - 1].line;
    error->message.insert(0, "row " + std::to_string(error->place.line) + ": ");
  }
  return entry;
}

/// The record for rows that are known to be one grid.
Entry grid_entry(RowSpan rows, std::size_t side, Context context) {
  const std::string expected = "expected " + std::to_string(side);
  if (rows.size() == 1) {
    return entry_of(Error{"found " + std::to_string(rows[0].cells.size()) +
                          " cells alone; a puzzle is 81 cells, or 9 rows of 9"},
                    rows);
  }
  Tokens cells;
  cells.reserve(side * side);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].cells.size() != side)
      return entry_of(Error{expected + " cells, found " + std::to_string(rows[i].cells.size()), {{}, i + 1}},
                      rows);
    cells.insert(cells.end(), rows[i].cells.begin(), rows[i].cells.end());
  }
  if (rows.size() != side)
    return entry_of(Error{expected + " rows, found " + std::to_string(rows.size())}, rows);
  return entry_of(content_in(cells, geometry_for(static_cast<int>(side), context), rows[0].says_marks), rows);
}

/// One for each grid that the rows would make.
Entries refusals_of(RowSpan rows, std::size_t side, const std::string& count) {
  Entries out;
  const Error error =
      Error::of(Code::ambiguous, "cannot tell where each grid starts among the " + count +
                                     " rows here; a grid has " + std::to_string(side) + " rows");
  for (std::size_t at = 0; at + side / 2 < rows.size(); at += side)
    out.push_back({error, rows[at].line, false});
  return out;
}

/// Rows that belong together: one run with no gap in it, or short runs joined up to about a grid.
struct Group {
  RowSpan rows;
  bool joined = false;
};

std::vector<Group> groups_of(const Rows& rows, std::size_t side) {
  bool is_regular = rows.size() % side == 0;
  for (std::size_t i = side; is_regular && i < rows.size(); ++i)
    is_regular = i % side == 0 || (rows[i].gap > 0) == (rows[i - side].gap > 0);
  if (is_regular) return {{rows}};
  std::vector<Group> groups;
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    for (++end; end < rows.size() && rows[end].gap == 0;) ++end;
    const std::size_t run = end - begin, held = groups.empty() ? side + 1 : groups.back().rows.size();
    // A lone last row joins too: it is a row too many, or the first was a heading.
    const bool is_lone_last = rows.size() == side + 1 && run == 1;
    if ((held < side || is_lone_last) && held + run <= side + 1 && run != side) {
      groups.back() = {{groups.back().rows.data(), held + run}, true};
    } else {
      groups.push_back({std::span(rows).subspan(begin, run)});
    }
  }
  return groups;
}

void add_grids(const Rows& rows, std::size_t side, Context context, Entries& out) {
  const std::vector<Group> groups = groups_of(rows, side);
  // Grids in bands can hide a missing band or row, and only the remainder shows it.
  const bool has_remainder =
      std::ranges::any_of(groups, [&](Group one) { return one.rows.size() < side - 1; });
  const bool all_apart =
      std::all_of(rows.begin() + 1, rows.end(), [](const Row& row) { return row.gap > 0; });
  const bool is_suspect = has_remainder || (all_apart && rows.size() % side != 0);
  for (const auto& [own, joined] : groups) {
    if (joined && own.size() == side && is_suspect) {
      out.splice(out.end(), refusals_of(own, side, std::to_string(rows.size())));
    } else if (own.size() % side == 0) {
      for (std::size_t at = 0; at < own.size(); at += side)
        out.push_back(grid_entry(own.subspan(at, side), side, context));
    } else if (own.size() <= side + side / 2 || own.size() == own[0].cells.size()) {
      out.push_back(grid_entry(own, side, context));
    } else {
      out.splice(out.end(), refusals_of(own, side, std::to_string(own.size())));
    }
  }
}

bool may_overlap(const Rows& rows, Context context) {
  const auto is_wide = [](const Row& row) { return row.cells.size() > 9; };
  return !context.outline().layout.empty() || (rows.size() >= 12 && std::ranges::any_of(rows, is_wide));
}

/// Takes the overlapping grids that the rows start with.
void take_layouts(Rows& rows, Context context, Entries& out) {
  std::vector<RowOfCells> cells;
  for (const Row& row : rows) cells.emplace_back(row.cells);
  std::size_t used = 0;
  for (const variants::Geometry& layout : layouts_to_try(context)) {
    for (const std::size_t height = layout.rows(); used + height <= rows.size(); used += height) {
      const RowSpan own = std::span(rows).subspan(used, height);
      // What follows with no gap may be more of a larger grid.
      const bool is_cut = (rows.size() - used) % height != 0 && rows[used + height].gap == 0;
      const bool is_square =
          std::ranges::all_of(own, [&](const Row& row) { return row.cells.size() == height; });
      std::optional<Content> content = is_cut ? std::nullopt
                                              : in_layout(std::span(cells).subspan(used, height), layout,
                                                          is_square, context, own[0].says_marks);
      if (!content) break;
      out.push_back(entry_of(*std::move(content), own));
    }
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(used));
}

/// Whether each row is a whole puzzle: a row of 16 may be a 4x4.
bool are_lines(const Rows& rows, std::size_t width, Context context) {
  const int side = side_of(width);
  if (width > 29 && (rows.size() < 9 || side != 0)) return true;
  if (side == 0 || context.outline().size() == static_cast<int>(width)) return false;
  std::size_t small = 0, large = 0;
  for (const Row& row : rows) {
    Census census;
    census.take(row.cells);
    if (census.filled > 0) ++(census.large == 0 && census.allows(side) ? small : large);
  }
  return context.outline().size() == side ||
         (small > 2 * large && !(rows.size() == width && rows[0].is_spaced));
}

/// Tries each side that the rows may have, and leaves them trimmed to the first that makes whole grids.
std::size_t choose_side(Rows& rows, std::size_t width, Context context) {
  if (width == 9 && is_trim(rows, 9)) return 9;
  Census all, inner;
  std::size_t filled = 0;
  for (const Row& row : rows) {
    all.take(row.cells);
    // Headings stand in the first row and the first column.
    if (&row != rows.data() && !row.cells.empty()) inner.take(std::span(row.cells).subspan(1));
    filled += std::ranges::count(row.cells, "") < std::ssize(row.cells) ? 1 : 0;
  }
  const bool is_large = width > 9 && inner.large > 0;
  const std::size_t asked = context.outline().size();
  for (const std::size_t side :
       {asked, is_large ? width : 9, width, width - 1, filled, rows.size(), std::size_t{9}}) {
    const bool is_fair =
        side == 9 || (side != 0 && side == asked) || (width != 9 && (side > 9 ? all : inner).allows(side));
    if (!is_fair || side > variants::kLargestSize) continue;
    Rows trimmed = side <= 9 && !is_large ? unstacked(rows, side) : Rows();
    if (trimmed.empty()) trim_to(trimmed = rows, side);
    if (trimmed.empty() || trimmed.size() % side != 0 || usual_width(trimmed) != side) continue;
    rows = std::move(trimmed);
    return side;
  }
  const bool is_own = width > 9 ? all.allows(width) && all.large > rows.size() / 2
                                : inner.allows(width) && rows.size() % 9 != 0;
  const std::size_t side = is_own || (width == asked && asked != 0) ? width : 9;
  trim_to(rows, side);
  return side;
}

/// How many grids are not sound, among some that start at this row.
std::ptrdiff_t unsound_from(const Rows& rows, std::size_t first, std::size_t side, Context context) {
  const auto some = std::span(rows).subspan(first, 80 * side);
  const Entries entries = grids_in({some.begin(), some.end()}, context).entries;
  return std::ranges::none_of(entries, &Entry::sound)
             ? PTRDIFF_MAX
             : std::ssize(entries) - std::ranges::count_if(entries, &Entry::sound);
}

}  // namespace

Grids grids_in(Rows rows, Context context) {
  if (may_overlap(rows, context)) {
    // The rows of a layout differ in width, so only the layout can tell which lines of blanks are rows.
    Rows own;
    std::ranges::copy_if(rows, std::back_inserter(own), [](const Row& row) {
      return row.doubt == Row::Doubt::none || row.is_spaced_blanks() ||
             (row.doubt == Row::Doubt::filler && row.cells.size() >= 9);
    });
    Grids whole{.is_whole = true};
    take_layouts(own, context, whole.entries);
    if (own.empty() && !whole.entries.empty()) return whole;
  }
  Grids grids;
  settle_doubts(rows, context.keeps_titles());
  if (may_overlap(rows, context)) take_layouts(rows, context, grids.entries);
  grids.is_whole = !grids.entries.empty();
  if (rows.empty()) return grids;
  const std::size_t width = usual_width(rows);
  grids.is_whole = are_lines(rows, width, context);
  if (grids.is_whole) {
    for (const Row& row : rows) grids.entries.push_back(entry_of(content_of(row.cells, context), {&row, 1}));
    return grids;
  }
  grids.side = choose_side(rows, width, context);
  grids.is_whole = !rows.empty() && rows.size() % grids.side == 0 && usual_width(rows) == grids.side;
  if (!rows.empty()) add_grids(rows, grids.side, context, grids.entries);
  return grids;
}

bool GridReader::admits(const Row& row) const {
  const bool may_be_dots = row.doubt == Row::Doubt::filler && (!row.drawing.empty() || row.cells.size() >= 9);
  return row.doubt == Row::Doubt::none || width_ == 0 || may_be_dots || row.is_spaced_blanks() ||
         (row.cells.size() + 2 >= width_ && row.cells.size() <= width_ + 2);
}

Entries GridReader::add(Row row) {
  Entries passed = rows_.size() >= kMostHeldRows ? make_room() : Entries();
  // A drawing with three bars may be as narrow as four cells.
  const std::size_t least = row.drawing.empty() ? 0 : std::ranges::count(row.drawing, '|') == 3 ? 4 : 9;
  if (row.doubt == Row::Doubt::none) width_ = std::max({width_, row.cells.size(), least});
  row.gap = std::exchange(gap_, 0);
  widest_gap_ = std::max(widest_gap_, row.gap);
  run_ = row.gap > 0 ? 1 : run_ + 1;
  count_ += row.doubt == Row::Doubt::stroke ? 0 : 1;
  rows_.push_back(std::move(row));
  return passed;
}

Entries GridReader::add_gap(int size) {
  constexpr int kWidestGap = 1000;
  if (idle()) {
    released_side_ = size == kFrameGap ? released_side_ : 0;
    return {};
  }
  gap_ = std::min(gap_ + size, kWidestGap);
  // No grid has a gap after so many rows, unless it has had one as wide before.
  const std::size_t side = std::clamp<std::size_t>(width_ != 0 ? width_ : rows_.back().cells.size(), 4, 9);
  return run_ >= side || (gap_ > widest_gap_ && count_ >= side - 1) ? finish() : Entries();
}

/// Passes on the oldest rows. Their count proves nothing, so the grids after them must show that no row is
/// missing: cut at the wrong rows, grids repeat their digits.
Entries GridReader::make_room() {
  constexpr std::size_t kPassed = 3600;
  settle_doubts(rows_, false);
  if (rows_.size() < 2 * kPassed) return {};
  const auto first_grids = [&](std::size_t count) {
    return grids_in({rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count)}, context_);
  };
  Grids grids = first_grids(kPassed);
  const std::size_t side = grids.side, count = side == 0 ? kPassed : kPassed - kPassed % side;
  if (count != kPassed) grids = first_grids(count);
  const std::ptrdiff_t unsound =
      side == 0 || is_out_of_step_ ? 0 : unsound_from(rows_, count, side, context_);
  for (std::size_t shift = 1; unsound > 0 && shift < side && !is_out_of_step_; ++shift)
    is_out_of_step_ = unsound == PTRDIFF_MAX || unsound_from(rows_, count + shift, side, context_) < unsound;
  if (is_out_of_step_)
    grids.entries =
        refusals_of(std::span(rows_).first(count), std::max<std::size_t>(side, 4), "thousands of");
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
  return std::move(grids.entries);
}

Entries GridReader::finish(bool may_go_on) {
  const std::size_t before = std::exchange(released_side_, 0);
  if (idle()) return {};
  Grids grids;
  if (is_out_of_step_) {
    grids.entries = refusals_of(rows_, std::clamp<std::size_t>(usual_width(rows_), 4, 25), "thousands of");
  } else if (before != 0 && width_ != 0 && count_ < 4) {
    grids.entries.push_back(
        {Error{"expected " + std::to_string(before) + " rows, found " + std::to_string(before + count_) +
               "; the grid above was answered before this row came"},
         rows_[0].line, false});
  } else {
    grids = grids_in(std::move(rows_), context_);
  }
  *this = GridReader(context_);
  released_side_ = may_go_on && grids.is_whole ? grids.side : 0;
  return std::move(grids.entries);
}

}  // namespace pencilmark::read
