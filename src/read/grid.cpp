#include "read/grid.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace pencilmark::text {
namespace {

constexpr std::size_t kSide = 9;

bool is_empty(Slot slot) { return slot.kind == Slot::Kind::empty; }
unsigned bit_of(const Row& row) { return row.bare == ' ' ? kSpaceBit : bare_bit(row.bare); }
bool is_empty_row(const Row& row) { return std::ranges::all_of(row.slots, is_empty); }
bool has_blank(const Row& row) { return std::ranges::count(row.slots, Slot::Kind::blank, &Slot::kind) > 0; }

/// Where the nine start among `size` rows or columns of a sheet whose first `leading` and last `trailing` are
/// empty, if only one place is possible.
std::optional<std::size_t> start_of_nine(std::size_t size, std::size_t leading, std::size_t trailing) {
  if (size < kSide || leading == size || size - leading - trailing > kSide) return std::nullopt;
  if (size - leading - trailing == kSide || leading == 0) return leading;
  return trailing == 0 ? std::optional(size - kSide) : std::nullopt;
}

template <typename Range, typename Predicate>
std::pair<std::size_t, std::size_t> margins(const Range& range, Predicate in_margin) {
  return {std::find_if_not(range.begin(), range.end(), in_margin) - range.begin(),
          std::find_if_not(range.rbegin(), range.rend(), in_margin) - range.rbegin()};
}

/// Whether the slots count up from 0 or 1, as the headings of rows or columns do.
bool counts_up(const Slots& slots) {
  const auto counts_from = [&](int digit) {
    return std::ranges::all_of(slots, [&](Slot slot) { return slot.digits == DigitSet::of(digit++); });
  };
  return slots.size() == kSide && (counts_from(0) || counts_from(1));
}

/// Removes row numbers, and the column numbers above rows that have labels.
void drop_headings(Rows& rows) {
  if (rows.size() != kSide && rows.size() != kSide + 1) return;
  const std::span body = std::span(rows).last(kSide);
  Slots firsts;
  for (const Row& row : body) {
    if (row.slots.size() == kSide + 1 && !is_empty(row.slots[0])) firsts.push_back(row.slots[0]);
  }
  if (counts_up(firsts)) {
    for (Row& row : body) row.slots.erase(row.slots.begin());
  } else if (!std::ranges::all_of(body, &Row::labelled)) {
    return;
  }
  Slots top = rows[0].slots;
  std::erase_if(top, is_empty);
  if (rows.size() > kSide && counts_up(top)) rows.erase(rows.begin());
}

/// Removes the 0 to 8 that pandas writes above rows with no labels. A row from 1 to 9 may be a tenth row.
void drop_numbering(Rows& rows) {
  const auto top = std::ranges::find_if_not(rows, is_empty_row);
  const std::size_t filled = rows.size() - std::ranges::count_if(rows, is_empty_row);
  if (filled < 2) return;
  Slots numbers = top->slots;
  std::erase_if(numbers, is_empty);
  if (!counts_up(numbers) || numbers[0].kind != Slot::Kind::blank) return;
  // Where every other blank is an empty field, the 0 is none.
  const bool is_only_zero =
      std::none_of(top + 1, rows.end(), has_blank) && std::any_of(top + 1, rows.end(), [](const Row& row) {
        return std::ranges::count_if(row.slots, is_empty) + kSide > row.slots.size();
      });
  if (is_only_zero || (filled > kSide && filled % kSide == 1)) rows.erase(top);
}

/// Removes the empty columns beside a grid that was cut from a wider sheet.
void drop_margins(Rows& rows) {
  const std::size_t width =
      std::ranges::max(rows, {}, [](const Row& row) { return row.slots.size(); }).slots.size();
  std::size_t leading = width;
  std::size_t trailing = width;
  for (const Row& row : rows) {
    // A row of nine written cells has lost its margins already.
    if (row.slots.size() == kSide && std::ranges::none_of(row.slots, is_empty)) continue;
    if (row.slots.size() != width) return;
    const auto [before, after] = margins(row.slots, is_empty);
    leading = std::min(leading, before);
    trailing = std::min(trailing, after);
  }
  const auto start = start_of_nine(width, leading == width ? 0 : leading, trailing);
  if (!start) return;
  for (Row& row : rows) {
    if (row.slots.size() == kSide) continue;
    row.slots.erase(row.slots.begin(), row.slots.begin() + static_cast<std::ptrdiff_t>(*start));
    row.slots.resize(kSide);
  }
}

/// Removes rows, and leaves a gap in their place.
template <typename Predicate>
void drop_rows(Rows& rows, Predicate unwanted) {
  Rows kept;
  int gap = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (unwanted(i)) {
      gap = GridReader::kRuleGap;
    } else {
      rows[i].gap += std::exchange(gap, 0);
      kept.push_back(rows[i]);
    }
  }
  rows = std::move(kept);
}

/// A sheet's empty row is a row of blanks or a spacer. Removes those that can only be spacers.
void drop_spacers(Rows& rows) {
  std::size_t filled = 0;
  bool between_bands = true;
  bool every_tenth = rows.size() > 2 * kSide;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const bool empty = is_empty_row(rows[i]);
    between_bands = between_bands && (!empty || filled % 3 == 0);
    every_tenth = every_tenth && (empty || i % 10 != kSide);
    filled += empty ? 0 : 1;
  }
  if (filled == rows.size() || rows.size() == kSide) return;
  const auto [leading, trailing] = margins(rows, is_empty_row);
  if (filled % kSide == 0 && (between_bands || std::ranges::any_of(rows, has_blank))) {
    drop_rows(rows, [&](std::size_t i) { return is_empty_row(rows[i]); });
  } else if (every_tenth) {
    drop_rows(rows, [](std::size_t i) { return i % 10 == kSide; });
  } else if (const auto start = start_of_nine(rows.size(), leading, trailing)) {
    drop_rows(rows, [&](std::size_t i) { return i < *start || i >= *start + kSide; });
  }
}

/// Rows that belong together: one run with no gap in it, or short runs joined up to about nine.
struct Group {
  std::size_t begin = 0;
  std::size_t size = 0;
  bool joined = false;
};

std::vector<Group> group(const Rows& rows) {
  std::vector<Group> groups;
  for (std::size_t begin = 0, end = 0; begin < rows.size(); begin = end) {
    for (++end; end < rows.size() && rows[end].gap == 0;) ++end;
    const std::size_t run = end - begin;
    // A lone tenth row joins too: it is a row too many, or the first was a heading.
    const bool lone_tenth = rows.size() == kSide + 1 && run == 1;
    if (!groups.empty() && (groups.back().size < kSide || lone_tenth) &&
        groups.back().size + run <= kSide + 1 && (run != kSide || rows[begin].labelled)) {
      groups.back().size += run;
      groups.back().joined = true;
    } else {
      groups.push_back({begin, run, false});
    }
  }
  return groups;
}

std::string unclear_start(std::size_t rows) {
  return "cannot tell where each grid starts among the " + std::to_string(rows) +
         " rows here; a grid has 9 rows";
}

void add_grids(Rows rows, Entries& out) {
  const std::vector<Group> groups = group(rows);
  // Grids in bands can hide a missing band or row, and only the remainder shows it.
  const bool remainder = std::ranges::any_of(groups, [](Group one) { return one.size < kSide - 1; });
  const bool single_rows =
      std::all_of(rows.begin() + 1, rows.end(), [](const Row& row) { return row.gap > 0; });
  const bool suspect = remainder || (single_rows && rows.size() % kSide != 0);
  for (const auto [begin, size, joined] : groups) {
    const auto take = [&](std::size_t from, std::size_t count) {
      const auto first = std::make_move_iterator(rows.begin() + static_cast<std::ptrdiff_t>(from));
      const std::pair lines{rows[from].line, rows[from + count - 1].line};
      Entry& entry = out.emplace_back(grid_entry(Rows(first, first + static_cast<std::ptrdiff_t>(count))));
      std::tie(entry.first_line, entry.last_line) = lines;
    };
    const std::size_t width = rows[begin].slots.size();
    if (joined && size == kSide && suspect) {
      out.push_back({Error{unclear_start(rows.size())}, rows[begin].line, false});
    } else if (size % kSide == 0) {
      for (std::size_t from = begin; from < begin + size; from += kSide) take(from, kSide);
    } else if (size < kSide + kSide / 2 + 1 || width == size) {
      take(begin, size);
    } else {
      const Error error{unclear_start(size)};
      for (std::size_t from = begin; from + kSide / 2 < begin + size; from += kSide) {
        out.push_back({error, rows[from].line, false});
      }
    }
  }
}

}  // namespace

Entry grid_entry(Rows rows) {
  drop_headings(rows);
  drop_margins(rows);
  const std::size_t count = rows.size();
  const std::uint64_t line = rows[0].line;
  const auto fault = [&](std::string cause, std::uint64_t at) {
    return Entry{Error{std::move(cause)}, at, count == 1};
  };
  const std::size_t width = rows[0].slots.size();
  if (count == 1 && rows[0].fault.empty()) {
    return fault("found " + std::to_string(width) + " cells alone; a puzzle is 81 cells, or 9 rows of 9",
                 line);
  }
  if (count != kSide && width != kSide && (width == count || width * 2 == count)) {
    return fault(
        "this grid is " + std::to_string(width) + "x" + std::to_string(width) + ", but the others are 9x9",
        line);
  }
  Slots slots;
  slots.reserve(kCellCount);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    if (!row.whole()) {
      const std::string hint = row.slots.size() == 16 ? "; --size 4 reads a line of 16 as a puzzle" : "";
      const std::string cause = row.fault.empty()
                                    ? "expected 9 cells, found " + std::to_string(row.slots.size()) + hint
                                    : row.fault;
      return fault(count == 1 ? cause : "row " + std::to_string(i + 1) + ": " + cause, row.line);
    }
    slots.insert(slots.end(), row.slots.begin(), row.slots.end());
  }
  if (count != kSide) return fault("expected 9 rows, found " + std::to_string(count), line);
  Entry entry{content_of(slots, rows[0].says_marks), line, false};
  if (entry.failed()) {
    const auto is_odd = [](Slot slot) {
      return slot.kind == Slot::Kind::marks || slot.kind == Slot::Kind::unusual;
    };
    entry.line = rows[(std::ranges::find_if(slots, is_odd) - slots.begin()) / kSide].line;
  }
  return entry;
}

bool GridReader::bare_are_rows(unsigned symbol) const {
  return (symbols_ & symbol) != 0 || (!has_blanks_ && (plain_ == 0 || plain_ % kSide != 0));
}

std::size_t GridReader::count() const {
  std::size_t rows = plain_;
  for (const unsigned symbol : {1U, 2U, 4U, kSpaceBit}) rows += bare_are_rows(symbol) ? bare_[symbol] : 0;
  return rows;
}

bool GridReader::complete() const { return !idle() && count() % kSide == 0; }

void GridReader::add(Row row, Entries& out) {
  if (rows_.size() >= kMostHeldRows && (complete() || rows_.size() >= 2 * kMostHeldRows)) finish(out);
  if (row.bare == 0) {
    ++plain_;
    symbols_ |= row.symbols;
    has_blanks_ = has_blanks_ || has_blank(row) || std::ranges::any_of(row.slots, is_empty);
  } else {
    ++bare_[bit_of(row)];
  }
  row.gap = std::exchange(gap_, 0);
  widest_gap_ = std::max(widest_gap_, row.gap);
  run_ = row.gap > 0 ? 1 : run_ + 1;
  rows_.push_back(std::move(row));
}

void GridReader::add_gap(int size, Entries& out) {
  constexpr int kWidestGap = 1000;
  if (idle()) {
    follows_grid_ = follows_grid_ && size == kRuleGap;
    return;
  }
  gap_ = std::min(gap_ + size, kWidestGap);
  if (run_ >= kSide || (gap_ > widest_gap_ && count() >= kSide - 1)) finish(out);
}

void GridReader::release(Entries& out) {
  const bool had_grid = complete();
  finish(out);
  follows_grid_ = had_grid;
}

void GridReader::finish(Entries& out) {
  const bool is_late = std::exchange(follows_grid_, false);
  if (idle()) return;
  if (is_late && plain_ > 0 && count() < 4) {
    out.push_back({Error{"expected 9 rows, found " + std::to_string(kSide + count()) +
                         "; the grid above was answered before this row came"},
                   rows_[0].line, false});
    rows_.clear();
  } else if (count() < 4 &&
             std::ranges::all_of(rows_, [](const Row& row) { return row.bare != 0 || row.assigned; })) {
    // These only underline a title, or are a program's list of the digits.
    rows_.clear();
  } else if (plain_ < rows_.size()) {
    drop_rows(rows_, [&](std::size_t i) { return rows_[i].bare != 0 && !bare_are_rows(bit_of(rows_[i])); });
  }
  drop_numbering(rows_);
  drop_spacers(rows_);
  if (!rows_.empty()) add_grids(std::move(rows_), out);
  *this = {};
}

}  // namespace pencilmark::text
