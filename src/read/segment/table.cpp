#include "read/segment/table.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "read/parse/line.hpp"
#include "read/parse/row.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

constexpr std::size_t kMostColumns = 2000;
constexpr int kMostLinesInRow = 100;
constexpr std::string_view kDelimiters = "\t,;|";

/// The place of --column among the names: by number, by name, or by name in another case.
std::optional<std::size_t> place_named(std::string_view wanted, const std::vector<std::string>& names) {
  if (wanted.empty() || number_in(wanted)) return place_numbered(wanted, names.size());
  auto name = std::ranges::find(names, wanted);
  if (name == names.end()) name = std::ranges::find(names, in_lower_case(wanted), in_lower_case);
  return name == names.end() ? std::nullopt : std::optional<std::size_t>(name - names.begin());
}

}  // namespace

Fields fields_of(std::string_view text, char delimiter) {
  Fields fields{{""}};
  bool may_open = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' && fields.open && text.substr(at + 1).starts_with('"')) {
      fields.values.back() += text[at++];
    } else if (c == '"' && (fields.open || may_open)) {
      if (!fields.open) fields.values.back().clear();
      fields.open = !fields.open;
      may_open = false;
    } else if (c == delimiter && !fields.open && fields.values.size() < kMostColumns) {
      fields.values.emplace_back();
      may_open = true;
    } else {
      may_open = may_open && is_space(c);
      std::size_t end = at + 1;
      while (!may_open && end < text.size() && text[end] != '"' && text[end] != delimiter) ++end;
      fields.values.back().append(text, at, end - at);
      at = end - 1;
    }
  }
  return fields;
}

std::vector<Member> fields_beside_puzzle(std::string_view line) {
  const std::size_t mark = line.find_first_of("\t,;");
  const std::vector<std::string> values = fields_of(trim(line), mark == kNowhere ? ' ' : line[mark]).values;
  const auto puzzle = std::ranges::find_if(
      values, [](const std::string& value) { return value.size() >= kCellCount || is_bare_grid(value); });
  std::vector<Member> members;
  for (auto value = values.begin(); puzzle != values.end() && value != values.end(); ++value) {
    if (value != puzzle) members.push_back({field_name(value - values.begin()), *value});
  }
  return members;
}

Table::Table(std::string_view header, char delimiter, Context context)
    : context_(context), delimiter_(delimiter), header_(header) {
  names_ = fields_of(header.starts_with("# ") ? header.substr(2) : header, delimiter).values;
  for (std::string& name : names_) name = std::string(trim(name));
}

bool Table::is_wide_header(std::string_view line) {
  return line.size() > 2 * kCellCount && std::ranges::any_of(kDelimiters, [&](char delimiter) {
           if (std::ranges::count(line, delimiter) < kCellCount - 1) return false;
           // The index has no name, and a delimiter may end the line.
           const Words names = split(line.substr(0, line.find_last_not_of(delimiter) + 1), delimiter);
           return names.size() >= kCellCount && std::set(names.begin(), names.end()).size() == names.size();
         });
}

std::optional<Table> Table::headed_by(std::string_view line, Context context) {
  const bool is_comment = line.starts_with("# ");
  std::optional<Table> widest;
  for (const char delimiter : kDelimiters) {
    if (line.find(delimiter) == kNowhere && (delimiter != '|' || context.column().empty() || widest))
      continue;
    Table table(line, delimiter, context);
    const std::vector<std::string>& names = table.names_;
    if (!context.column().empty()) table.column_ = place_named(context.column(), names);
    // `Puzzle 12, hard`, `Sudoku, hard` and `Sudoku,,,` are titles.
    const auto named = std::ranges::count_if(names, [&](const std::string& name) {
      const Role role = context.meaning_of(name).role;
      return std::ranges::none_of(name, is_digit) &&
             (role == Role::solution || role == Role::board || role > Role::givens);
    });
    const bool spaced = line.find(std::string{delimiter, ' '}) != kNowhere;
    const bool alone = std::ranges::count(names, "") + 1 >= std::ssize(names);
    const bool has_cells = std::ranges::any_of(
        names, [](auto& name) { return name.size() >= 9 && 2 * count_cells(name) > name.size(); });
    // A semicolon that only ends the line divides no columns.
    const bool only_ends = names.size() > 1 && !table.column_ &&
                           std::all_of(names.begin() + 1, names.end(), std::mem_fn(&std::string::empty));
    if (has_cells || only_ends || (!context.column().empty() && !table.column_)) continue;
    const bool by_name = table.column_ && !std::ranges::all_of(context.column(), is_digit);
    table.certain_ = by_name || (names.size() >= kCellCount && is_wide_header(line)) ||
                     (!is_comment && (named > 1 || (named == 1 && !spaced && !alone)));
    if (table.certain_) return table;
    if (!widest || names.size() > widest->names_.size()) widest = std::move(table);
  }
  return widest;
}

std::optional<Table> Table::without_header(std::string_view line, Context context) {
  const char delimiter =
      *std::ranges::max_element(kDelimiters, {}, [&](char each) { return std::ranges::count(line, each); });
  Table table(line, delimiter, context);
  table.number_columns();
  table.certain_ = true;
  return table.column_ ? std::optional(std::move(table)) : std::nullopt;
}

std::optional<Table> Table::starting_with(std::string_view line, Context context) {
  const auto may_hold_grid = [](std::string_view text) {
    return count_cells(text) >= kCellCount || (text.find('[') != kNowhere && count_cells(text) >= 16);
  };
  if (!may_hold_grid(line)) return std::nullopt;
  const bool is_marked = CharSet("#/%")(trim(line)[0]);
  for (const char delimiter : kDelimiters) {
    Table table(line, delimiter, context);
    const std::string& first = table.names_.front();
    const bool is_remark = is_marked && (first[0] != '#' || first.find(' ') != kNowhere);
    if (is_remark || table.names_.size() < 2 || std::ranges::none_of(table.names_, may_hold_grid)) continue;
    table.number_columns();
    const Fields fields = fields_of(line, delimiter);
    if (!fields.open && !std::ranges::all_of(table.read(fields, 1), &Entry::failed)) return table;
  }
  return std::nullopt;
}

std::optional<Table> Table::of_attempts(std::string_view line, Context context) {
  for (const char delimiter : kDelimiters) {
    Table table(line, delimiter, context);
    if (table.names_.size() < 2 || std::ranges::none_of(table.names_, is_bare_grid)) continue;
    table.number_columns();
    table.certain_ = true;
    return table;
  }
  return std::nullopt;
}

void Table::trust_plain_names() {
  const auto is_word = [](const std::string& name) { return name.find_first_of(" .!?") == kNowhere; };
  certain_ = certain_ || (std::ranges::all_of(names_, is_word) && std::ranges::none_of(names_[0], is_digit));
}

void Table::number_columns() {
  header_.clear();
  for (std::size_t i = 0; i < names_.size(); ++i) names_[i] = field_name(i);
  column_ = place_named(context_.column(), names_);
}

bool Table::is_plainly_row(std::string_view line) const {
  return delimiter_ != ',' && names_.size() > 1 &&
         std::ranges::count(line, delimiter_) + 1 == std::ssize(names_);
}

Entries Table::read(const Fields& fields, std::uint64_t number) {
  Tree row(number);
  row.open(NodeKind::object, number);
  for (std::size_t i = 0; i < fields.values.size(); ++i) {
    // A delimiter may end each line.
    const bool is_spare = i >= names_.size() || (i + 1 == names_.size() && names_[i].empty());
    if (is_spare && trim(fields.values[i]).empty()) continue;
    row.key(i < names_.size() ? names_[i] : field_name(i));
    row.add(NodeKind::string, fields.values[i], number);
  }
  row.close();
  Found found = find_in_row(row.at(0), column_, context_);
  if (!layout_ && found.chosen && !found.entries.front().failed() && fields.values.size() == names_.size())
    learn(*found.chosen, found.entries.front(), fields);
  return std::move(found.entries);
}

/// The column of one row's puzzle is that of the rest, which may then take the direct path.
void Table::learn(std::size_t column, const Entry& entry, const Fields& fields) {
  bool has_rival = false, has_rule = false;
  for (std::size_t i = 0; i < names_.size(); ++i) {
    const Meaning& meaning = context_.meaning_of(names_[i]);
    has_rival = has_rival || (i != column && (meaning.says != Says::nothing || meaning.role > Role::other));
    has_rule = has_rule || (meaning.says >= Says::rule && meaning.says != Says::title) ||
               is_mask_text(fields.values[i]);
  }
  // A full grid may have been chosen only because this row lacks its puzzle.
  const bool is_wanted = entry.full() == (context_.prefer != Prefer::puzzles);
  if (!column_ && !is_wanted && (!entry.full() || has_rival)) return;
  column_ = column;
  if (has_rule) return;
  layout_ = {.in_table = true, .column = column, .delimiter = delimiter_};
  if (entry.origin && !entry.origin->ignored.empty())
    layout_->origin = std::make_shared<Origin>(Origin{.ignored = entry.origin->ignored});
}

/// Whether a line as wide as the header, with no puzzle in it, is a comment, a row of a grid or a new header.
bool Table::is_ended_by(std::string_view text, const Fields& fields) const {
  const std::optional<Row> row = read_row(text);
  const auto is_readable = [](const std::string& word) { return token_of(word).is_cell(); };
  if (text.starts_with("# ") ||
      (row && row->cells.size() >= 9 && std::ranges::all_of(row->cells, is_readable)))
    return true;
  const std::optional<Table> next = headed_by(text, context_);
  return next && next->certain_ && !context_.lists_columns() && !is_digit(text[0]) &&
         std::ranges::count(fields.values, "") < 2;
}

bool Table::take_row(std::string_view text, const Fields& fields, std::uint64_t number, Entries& out) {
  const std::size_t width = fields.values.size();
  const bool fits = width == names_.size() || (certain_ && width == names_.size() + 1);
  // In a row that is put out of use, the mark stands before the puzzle.
  const bool is_disused = text.starts_with('#') && (!fits || fields.values[0].size() >= kCellCount);
  if ((!fits && (width == 1 || !certain_)) || is_disused || (is_frame(text) && count_cells(text) < 16))
    return false;
  if (text == header_ || (width > 1 && text.find_first_not_of(",;\t|-: ") == kNowhere)) return certain_;
  Entries found = read(fields, number);
  const auto is_long = [](const std::string& value) { return count_cells(value) >= kCellCount - 9; };
  const bool has_puzzle = width >= kCellCount || !std::ranges::all_of(found, &Entry::failed) ||
                          (!found.empty() && std::ranges::any_of(fields.values, is_long));
  // A row with none still holds its place.
  if (!has_puzzle && (!certain_ || !fits || is_ended_by(text, fields))) return false;
  if (width >= kCellCount && !fits) {
    if (names_.size() < kCellCount) return false;
    found = {{Error{"expected " + std::to_string(names_.size()) + " fields, found " + std::to_string(width)},
              number}};
  }
  if (found.empty()) found.push_back({Error{"no column of this row holds a puzzle"}, number});
  certain_ = true;
  for (Entry& entry : found) {
    entry.first_line = entry.last_line = 0;
    if (!context_.options().with_text) continue;
    entry.beside().text = std::string(text) + '\n';
    entry.beside().header = header_.empty() ? "" : header_ + '\n';
  }
  out.splice(out.end(), found);
  return true;
}

bool Table::take(std::string_view line, std::uint64_t number, Entries& out) {
  const Fields fields = fields_of(line, delimiter_);
  if (in_field() && context_.lists_columns()) {
    // A reply may be long and have any kind of line, so only a quote ends it.
    constexpr std::size_t kLongestReply = 4 << 20;
    if (open_.size() > kLongestReply) {
      out.splice(out.end(), finish());
    } else if (std::ranges::count(line, '"') % 2 == 0) {
      return open_.append("\n").append(line), true;
    }
  } else if (in_field()) {
    // A stray quote must not swallow the rows after it.
    const bool is_row = fields.values.size() >= names_.size() && !fields.open &&
                        std::ranges::count(line, '"') % 2 == 0 && names_.size() > 1 &&
                        !std::ranges::all_of(read(fields, number), &Entry::failed);
    if (is_row || ++open_lines_ > kMostLinesInRow || open_.size() + line.size() > kLongestField)
      out.splice(out.end(), finish());
  }
  if (!in_field()) {
    if (!fields.open || (!certain_ && fields.values.size() == 1)) return take_row(line, fields, number, out);
    open_ = line;
    open_line_ = number;
    open_lines_ = 1;
    return certain_ = true;
  }
  open_.append("\n").append(line);
  const Fields joined = fields_of(open_, delimiter_);
  if (joined.open) return true;
  if (!take_row(open_, joined, open_line_, out))
    out.push_back({Error{"no column of this row holds a puzzle"}, open_line_});
  open_.clear();
  return true;
}

Entries Table::finish() {
  if (std::exchange(open_, {}).empty()) return {};
  return {{Error{"a quote is never closed"}, open_line_}};
}

}  // namespace pencilmark::read
