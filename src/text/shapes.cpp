#include "text/shapes.hpp"

#include <algorithm>

#include "text/line.hpp"
#include "text/unicode.hpp"

namespace pencilmark::text {
namespace {

constexpr const char* kNoPuzzle =
    "found no puzzle here: expected 9 lists of 9 cells, or a list or string of 81";
/// Shorter strings and lists are taken for ids, dates and the like.
constexpr std::size_t kShortestGrid = 30;
constexpr std::size_t kMostKeptRows = 32;

/// Whether the member says that the grid has further rules, or is not listed by rows.
bool changes_meaning(std::string_view key, std::string_view value) {
  if (value != "true" && value != "True" && value != "columns" && value != "boxes") return false;
  const std::string name = plain_name(key);
  if (value.size() > 4) return name == "datatype" || name == "order" || name == "layout";
  constexpr std::array<std::string_view, 7> kRules{"antiking",      "antiknight",  "maindiagonals",
                                                   "magicsquare",   "orthadjsame", "orthadjconsec",
                                                   "nonconsecutive"};
  return std::ranges::find(kRules, name) != kRules.end();
}

/// NumPy prints the float 5 as `5.`, and a typographer's quotes are left around a word.
std::string_view cell_word(std::string_view text) {
  static constexpr CharSet kPadding(" \t\"'");
  text = trim(text, kPadding);
  return text.size() == 2 && is_digit(text[0]) && text[1] == '.' ? text.substr(0, 1) : text;
}

}  // namespace

bool Shapes::ignoring() const {
  if (path_.empty()) return false;
  const Container& top = path_.back();
  return top.ignored || (top.is_object && top.key_role < top.entries_role);
}

void Shapes::open(std::uint64_t line) {
  const bool ignored = ignoring();
  Container& container = path_.emplace_back();
  container.line = container.cells.line = line;
  container.ignored = ignored;
}

void Shapes::key(std::string_view name) {
  constexpr std::size_t kLongestKey = 64;
  Container& object = path_.back();
  object.is_object = true;
  if (object.ignored) return;
  object.key = name.substr(0, kLongestKey);
  object.key_role = role_of(name, context_.prefer);
  object.has_error = object.has_error || name == "error";
}

void Shapes::scalar(std::string_view text, std::uint64_t line) {
  Container& top = path_.back();
  if (top.is_object && changes_meaning(top.key, text))
    top.objection = in_quotes(top.key) + " is " + std::string(text);
  if (ignoring()) return;
  Value value;
  value.line = line;
  const std::string_view word = text.size() > kLongestField ? text : cell_word(fold(text, scratch_));
  if (read_compact_line(word.substr(0, kLongestField), Prefer::puzzles).has_value() && !slot_of(word)) {
    // The words that hold a failure's place are also the values of `status`.
    if (!top.is_object || word.size() > 11 || is_digit(word[0]))
      value.entries = read_field(text, line, context_);
  } else if (word.size() >= kShortestGrid && count_cells(word) >= (has_prose(word) ? kCellCount : 17)) {
    value.entries = read_field(text, line, context_);
  }
  size_ += value.entries.size();
  if (top.is_object || !value.entries.empty()) {
    if (value.entries.empty() && top.key_role > Role::other)
      value.fault = in_quotes(word) + " is not 81 cells";
    return add(std::move(value));
  }
  const auto slot = slot_of(word);
  top.cell_count += slot || (word.size() == 1) ? 1 : 0;
  if (!slot && top.cells.fault.empty()) top.cells.fault = not_a_cell(word);
  if (top.cells.slots.size() <= kCellCount) top.cells.slots.push_back(slot.value_or(Slot{}));
  // A string of about nine cells is a row; but `123456789` may be pencil marks, which close_list settles.
  if (word.size() >= 8) value.row = read_row(word);
  if (value.row) value.row->line = line;
  add(std::move(value));
}

void Shapes::close(std::uint64_t line) {
  Container container = std::move(path_.back());
  path_.pop_back();
  if (container.ignored) return;
  Value value = container.is_object ? close_object(container) : close_list(container, line);
  value.line = container.line;
  add(std::move(value));
}

Entries Shapes::take() {
  if (root_.entries.empty()) add_fault(root_.entries, root_.fault, root_.line);
  size_ = 0;
  return std::exchange(root_.entries, {});
}

void Shapes::add(Value value) {
  if (path_.empty()) {
    root_ = std::move(value);
  } else if (path_.back().is_object) {
    add_member(path_.back(), std::move(value));
  } else {
    add_element(path_.back(), std::move(value));
  }
}

void Shapes::add_fault(Entries& entries, std::string cause, std::uint64_t line) {
  if (++size_ > kMostPuzzlesInDocument) return;
  entries.push_back({Error{cause.empty() ? kNoPuzzle : std::move(cause)}, line, true});
}

void Shapes::add_element(Container& list, Value value) {
  // In a list of puzzles, whatever is not one holds its place.
  if (!value.entries.empty()) {
    for (std::size_t i = list.entries.empty() ? 0 : list.count; i < list.count; ++i) {
      add_fault(list.entries, "", list.line);
    }
    list.entries.splice(list.entries.end(), value.entries);
  } else if (!list.entries.empty()) {
    add_fault(list.entries, std::move(value.fault), value.line);
  }
  ++list.count;
  list.row_count += value.row ? 1 : 0;
  if (list.rows.size() < kMostKeptRows) {
    Row& row = list.rows.emplace_back(std::move(value.row).value_or(Row{}));
    if (row.line == 0) row.line = value.line;
  }
}

void Shapes::add_member(Container& object, Value value) {
  if (value.entries.empty()) {
    if (object.key_role <= object.barren_role) return;
    object.barren_role = object.key_role;
    object.barren_fault = in_quotes(object.key) + ": " + (value.fault.empty() ? kNoPuzzle : value.fault);
    return;
  }
  if (object.key_role > object.entries_role) {
    size_ -= object.entries.size();
    object.entries.clear();
    object.entries_role = object.key_role;
  }
  object.entries.splice(object.entries.end(), value.entries);
}

Shapes::Value Shapes::close_list(Container& list, std::uint64_t line) {
  Value value;
  const auto found = [&](Entry entry) {
    entry.one_line = line == list.line;
    value.entries.push_back(std::move(entry));
    ++size_;
  };
  const bool all_cells = list.cell_count == list.count && list.cells.fault.empty();
  if (!list.entries.empty()) {
    value.entries = std::move(list.entries);
  } else if (list.count > 0 && 2 * list.row_count >= list.count && !all_cells) {
    const auto is_wide = [](const Row& row) { return row.slots.size() >= 4; };
    const bool is_grid = std::ranges::count_if(list.rows, is_wide) >= 4;
    Entry entry = grid_entry(std::move(list.rows), list.count);
    if (const Error* error = std::get_if<Error>(&entry.content)) value.fault = error->message;
    if (is_grid) found(std::move(entry));
  } else if (list.count > 0 && 2 * list.cell_count >= list.count) {
    value.fault = list.cells.fault.empty() ? wrong_cell_count(list.count) : list.cells.fault;
    // An empty string is a blank, and not a margin of the grid.
    for (Slot& slot : list.cells.slots) slot.kind = std::max(slot.kind, Slot::Kind::blank);
    if (list.count < kShortestGrid) {
      value.row = std::move(list.cells);
    } else {
      found({list.count == kCellCount && all_cells ? content_of(list.cells.slots) : Error{value.fault},
             list.line});
    }
  }
  return value;
}

Shapes::Value Shapes::close_object(Container& object) {
  Value value;
  value.fault = object.barren_fault;
  const bool only_solution = object.entries.empty() || object.entries_role == Role::unwanted_solution;
  std::string fault;
  if (only_solution && object.barren_role >= (object.entries.empty() ? Role::puzzle : Role::board)) {
    fault = object.barren_fault;
  } else if (!object.entries.empty() && !object.objection.empty()) {
    fault = object.objection + ", but only plain Sudokus listed by rows are read";
  } else if (context_.prefer == Prefer::solutions && object.has_error &&
             object.entries_role == Role::puzzle) {
    fault = "this record holds an error in place of a solution";
  }
  if (fault.empty()) {
    value.entries = std::move(object.entries);
  } else {
    size_ -= object.entries.size();
    add_fault(value.entries, std::move(fault), object.line);
  }
  return value;
}

}  // namespace pencilmark::text
