#include "read/detector.hpp"

#include <algorithm>
#include <utility>

#include "read/finder.hpp"
#include "read/line.hpp"
#include "read/sizes.hpp"
#include "read/unicode.hpp"

namespace pencilmark::text {
namespace {

using enum InputFormat;

/// A table may hold a JSON array of strings, but nothing is looked for deeper than that.
constexpr int kDeepestField = 2;
/// After this many wrong guesses about some lines, no statement is looked for among them.
constexpr std::size_t kMostGuesses = 4;

bool is_comment(std::string_view text) {
  text = trim(text);
  if (text.starts_with('#')) {
    // In `#12,003020600...` the mark belongs to an id.
    const std::size_t end = text.find_first_of(",;\t :", 1);
    const bool is_id = end > 1 && end < 16 && (is_digit(text[1]) || (text[end] != ' ' && text[end] != ':'));
    std::string_view rest = text.substr(is_id ? end : text.size());
    const std::string_view word = take_word(rest, CharSet(",;\t :\""));
    return word.size() != kCellCount || !all_cells(word);
  }
  return text.starts_with("//") || text.starts_with('%');
}

/// Such as `if x in [1, 2, 3]:` or `BOXES = [(0, 0), (0, 3)]`.
bool is_statement(std::string_view text) {
  text = trim(text);
  const bool assigns = text.find('=') < text.find_first_of("[{(") && text.find_first_of("[{(") != kNowhere;
  return !text.empty() && is_letter(text[0]) && !is_blank(text[0]) &&
         (assigns || CharSet(":{")(text.back()) || text.ends_with(");"));
}

/// With --keep, the other fields of a line that has no header.
std::vector<Member> fields_beside(std::string_view line) {
  const std::size_t mark = line.find_first_of("\t,;");
  const std::vector<std::string> values = fields_of(trim(line), mark == kNowhere ? ' ' : line[mark]).values;
  const auto puzzle =
      std::ranges::find_if(values, [](const std::string& value) { return value.size() >= kCellCount; });
  std::vector<Member> members;
  for (auto value = values.begin(); puzzle != values.end() && value != values.end(); ++value) {
    if (value != puzzle) members.push_back({"field_" + std::to_string(value - values.begin() + 1), *value});
  }
  return members;
}

/// The columns of a line that has several grids with spaces between. What follows them is one more.
std::vector<Member> spaced_columns(std::string_view line) {
  std::vector<Member> columns;
  std::size_t grids = 0;
  while (!(line = trim(line)).empty()) {
    std::string_view value = line.substr(0, line.find(' '));
    if (is_bare_grid(value)) {
      ++grids;
    } else if (!columns.empty()) {
      value = line;
    }
    columns.push_back({"field_" + std::to_string(columns.size() + 1), std::string(value)});
    line.remove_prefix(value.size());
  }
  return grids > 1 ? columns : std::vector<Member>();
}

/// What a named format of plain text has against a record.
const char* misfit(const Entry& entry, InputFormat format) {
  const bool has_marks = std::holds_alternative<Candidates>(entry.content);
  if (entry.failed()) return nullptr;
  if (format == candidates) return has_marks ? nullptr : "expected pencil marks, found a puzzle";
  if (format != line && format != grid) return nullptr;
  if (has_marks || !lacks_rules(entry)) return "expected plain givens; --input-format auto reads this";
  if (entry.one_line == (format == line)) return nullptr;
  return format == line ? "expected a puzzle on one line, found a grid"
                        : "expected a grid, found a puzzle on one line";
}

}  // namespace

std::optional<CleanLayout> Detector::clean_layout() const {
  const ReadOptions& options = context_.options();
  if (!grids_.idle() || block_ || !held_.empty() || rows_to_skip_ > 0 || objection_ || possible_table_)
    return std::nullopt;
  const bool wants_more = options.keep || options.with_solution || options.with_text;
  if (!table_) {
    if ((options.format != automatic && options.format != line) || !options.column.empty())
      return std::nullopt;
    // Where a solution is wanted, a note may hold it.
    return CleanLayout{.notes = context_.prefer == Prefer::puzzles && !wants_more,
                       .same_blank = options.with_text};
  }
  return table_->in_field() || wants_more ? std::nullopt : table_->layout();
}

bool Detector::holds_record() const {
  return block_ ? block_->may_end() : grids_.idle() ? !held_.empty() : grids_.complete();
}

void Detector::take(std::string_view text, std::uint64_t number) {
  while (block_ && !block_->admits(text)) end_block();
  if (block_) return feed_block(text, number);
  route(text, number);
  after_empty_line_ = after_empty_line_ || text.empty();
}

void Detector::release() {
  if (block_) return end_block();
  Entries found;
  grids_.release(found);
  pass_on(found, false);
  out_.splice(out_.end(), held_);
}

void Detector::finish() {
  while (block_) end_block();
  Entries found;
  if (table_) table_->finish(found);
  add(std::move(found));
  // A rule that no puzzle follows belongs to the one before it.
  if (objection_ && !objection_was_met_ && unheeded_line_ != 0 && (context_.depth == 0 || !held_.empty()))
    held_ = {{Error{*objection_}, unheeded_line_, held_.empty()}};
  out_.splice(out_.end(), held_);
}

void Detector::route(std::string_view raw, std::uint64_t number) {
  const InputFormat format = context_.format();
  if (take_named(raw, number)) return;
  const bool guesses = format == automatic && context_.depth < kDeepestField;
  if (raw.size() > kLongestLine) {
    if (!guesses || !(start_block(start_xml, raw, number) || start_block(start_brackets, raw, number)))
      add({{Error{"the line is longer than 1 MiB"}, number}});
    return;
  }
  if (table_ && table_->in_field() && take_table(raw, number)) return;
  if (auto row = rows_to_skip_ > 0 || format == csv ? std::nullopt : read_plain_row(raw)) {
    row->line = number;
    possible_table_.reset();
    Entries found;
    grids_.add(std::move(*row), found);
    return pass_on(found, false);
  }
  std::string scratch;
  const std::string_view text = fold(raw, scratch);
  if (skip_section(trim(text))) return;
  const bool is_bracketed = trim(text).starts_with('{') || trim(text).starts_with('[');
  if ((!is_bracketed || (table_ && table_->is_plainly_row(raw))) && take_table(raw, number)) return;
  if (is_comment(text)) return take_title(raw, text, number);
  if (format != automatic &&
      (trim(text).starts_with("{\"") || trim(text).starts_with("[[") || trim(text).starts_with('<')))
    return add({{Error{"this is not in the format that --input-format names"}, number}});
  // Dashes may be a rule or blanks of the grid in hand.
  if (guesses && (start_block(start_xml, raw, number) ||
                  (context_.depth == 0 && (grids_.idle() || !raw.starts_with('-')) &&
                   start_block(start_yaml, raw, number)) ||
                  start_block(start_brackets, raw, number)))
    return;
  if (context_.depth == 0 && Table::is_wide_header(text)) return take_title(raw, text, number);
  if (auto content = text.size() < 5 ? std::nullopt : read_variant_line(text, context_))
    return add_line(*std::move(content), raw, text, number);
  if (!grids_.idle() || !start_block(start_sized, raw, number)) take_text(raw, text, number);
}

/// A named format that is not plain text leaves nothing to detect.
bool Detector::take_named(std::string_view text, std::uint64_t number) {
  const InputFormat format = context_.format();
  if (format < json) return false;
  const bool is_json = format == fpuzzles && trim(text).starts_with('{');
  if (format <= code || is_json) {
    const bool started = start_block(format == yaml  ? start_yaml
                                     : format == xml ? start_xml
                                                     : start_brackets,
                                     text, number);
    if (!started && format == code) take_title(text, text, number);
    return true;
  }
  // Further columns hold a solution or notes.
  const std::string_view field = trim(text).substr(0, trim(text).find('\t'));
  if (!field.empty() && field[0] != '#') add_line(read_variant(field, format, context_), text, {}, number);
  return true;
}

bool Detector::take_table(std::string_view text, std::uint64_t number) {
  if (!table_ && !possible_table_) return false;
  Entries found;
  std::optional<Table> possible = text.empty() ? std::nullopt : std::exchange(possible_table_, std::nullopt);
  const bool is_new = possible && possible->take(text, number, found);
  if (is_new) table_ = std::move(possible);
  const bool taken = is_new || (table_ && table_->take(text, number, found));
  if (taken || !found.empty()) add(std::move(found));
  return taken;
}

/// Takes a line that no other reader can as the first row of a table with no header, if it is one.
bool Detector::start_table(std::string_view text, std::uint64_t number) {
  const InputFormat format = context_.format();
  if (context_.depth > 0 || (format != automatic && format != csv)) return false;
  possible_table_ = Table::starting_with(text, context_);
  return possible_table_ && take_table(text, number);
}

/// A `.sdk` file may go on with the player's progress, which is not another puzzle; nor is a rule's data.
bool Detector::skip_section(std::string_view text) {
  if (text.size() < 24 && text.starts_with('[') && text.ends_with(']') && has_prose(text)) {
    rows_to_skip_ = context_.meaning_of(text).role == Role::aside ? 9 : 0;
    if (rows_to_skip_ > 0) add();
    return rows_to_skip_ > 0;
  }
  if (rows_to_skip_ > 0 && (text.empty() || has_prose(text) || read_compact_line(text, Prefer::puzzles)))
    rows_to_skip_ = 0;
  if (rows_to_skip_ == 0) return false;
  const std::optional<Row> row = read_row(text);
  rows_to_skip_ -= row && row->slots.size() == 9 ? 1 : 0;
  return true;
}

void Detector::take_text(std::string_view raw, std::string_view folded, std::uint64_t number) {
  std::string scratch;
  const std::string_view text = without_markup(without_quoting(folded), scratch);
  if (std::optional<Content> content = read_compact_line(text, context_.prefer))
    return add_line(*std::move(content), raw, text, number);
  Entries found;
  const bool spread_blanks = count_cells(text) == kCellCount && text.find_first_of("-*=~+") == kNowhere;
  const bool is_prose = count_cell_names(text) > 1 || text.starts_with('\\');
  std::optional<Row> row = is_prose ? std::nullopt : read_row(text);
  if (row && !row->whole() && is_statement(text)) return take_title(raw, text, number);
  if (row) {
    row->line = number;
    if (context_.format() == csv && text.find_first_of(",;\t|") == kNowhere) row->fault = "this is not CSV";
    grids_.add(std::move(*row), found);
  } else if (!is_prose && is_rule(text) && !spread_blanks &&
             std::ranges::count(text, ',') != kCellCount - 1) {
    grids_.add_gap(trim(text).empty() ? GridReader::kEmptyLineGap : GridReader::kRuleGap, found);
  } else if (std::optional<Content> content = is_prose ? std::nullopt : read_spread_line(text)) {
    if (std::holds_alternative<Error>(*content) && start_table(raw, number)) return;
    return add_line(*std::move(content), raw, text, number);
  } else {
    return take_title(raw, text, number);
  }
  pass_on(found, false);
}

void Detector::add_line(Content content, std::string_view raw, std::string_view text, std::uint64_t number) {
  const ReadOptions& options = context_.options();
  if (!context_.column().empty() && !table_ && context_.format() < json) {
    table_ = Table::without_header(raw, context_);
    if (table_ && take_table(raw, number)) return;
    return give_up("--column " + in_quotes(options.column) + " names no column of this input", number);
  }
  if (context_.lists_columns()) {
    possible_table_ = Table::of_attempts(raw, context_);
    if (possible_table_ && take_table(raw, number)) return;
  }
  Entry entry{std::move(content), number};
  if (context_.lists_columns()) entry.beside().members = spaced_columns(text);
  if (options.with_solution && !entry.full()) {
    if (std::optional<Content> other = read_compact_line(text, Prefer::solutions))
      entry.add_solution({*std::move(other)});
  }
  if (options.keep && context_.depth == 0) entry.beside().members = fields_beside(raw);
  if (options.with_text) entry.beside().text = std::string(raw) + '\n';
  // `puzzle = ...` and `solution = ...` belong together, in a program or in a file of settings.
  const std::size_t mark = text.substr(0, 40).find_first_of("=/");
  const bool is_setting = mark != kNowhere && text[mark] == '=';
  assigns_aside_ = is_setting && context_.meaning_of(text.substr(0, mark)).role == Role::aside;
  add({std::move(entry)}, is_setting);
}

void Detector::take_title(std::string_view raw, std::string_view text, std::uint64_t number) {
  const InputFormat format = context_.format();
  const bool is_remark = is_comment(text);
  if (number == 1 && text.starts_with("version https://git-lfs"))
    return give_up("this is a Git LFS pointer, not the file itself; git lfs pull fetches that", number);
  if (start_table(raw, number)) return;
  if (!is_remark) add();
  if (std::optional<Heading> heading = heading_of(text, context_)) {
    const bool has_data = heading->scope == Heading::Scope::section && (!held_.empty() || !grids_.idle());
    if (has_data && !is_remark && text.find_first_of("0123456789") == kNowhere) rows_to_skip_ = 9;
    apply(*std::move(heading), number);
  }
  if (context_.depth > 0 || format == code) return;
  std::optional<Table> table =
      format == automatic || format == csv ? Table::headed_by(raw, context_) : std::nullopt;
  if (table && !table_ && !is_remark && context_.lists_columns()) table->trust_plain_names();
  if (table && table->certain()) {
    table_ = std::move(table);
    return;
  }
  const bool is_answer = context_.options().prefer >= Prefer::answers;
  if (!is_remark && (is_answer || format == line)) {
    Entry entry{Error{in_quotes(trim(text)) + " is not a " + (is_answer ? "grid" : "puzzle")}, number};
    entry.beside().maybe_title = is_answer;
    entry.origin->text = std::string(raw) + '\n';
    // An answer in prose has commas too.
    if (is_answer && raw.find(", ") != kNowhere) table.reset();
    add({std::move(entry)});
  }
  possible_table_ = std::move(table);
}

void Detector::apply(Heading heading, std::uint64_t number) {
  using enum Heading::Scope;
  if (heading.scope == section || grids_.complete()) add();
  const bool looks_back =
      !held_.empty() && (heading.scope == section || (heading.scope == setting && !after_empty_line_));
  if (looks_back && heading.objection && lacks_rules(held_.front())) {
    held_.front().content = Error{*heading.objection};
    held_.front().line = number;
  }
  // Headings that stand together add up, so `diagonal: no` does not undo `killer: yes`.
  if ((heading.scope == section && looks_back) || (objection_ && !objection_was_met_)) return;
  unheeded_line_ = looks_back || heading.scope == title ? 0 : number;
  objection_ = std::move(heading.objection);
  objection_was_met_ = false;
}

bool Detector::start_block(Starter starter, std::string_view text, std::uint64_t number) {
  if (number <= ruled_out_[starter]) return false;
  block_ = starter(text, number, context_);
  if (!block_) return false;
  starter_ = starter;
  // The cages of a program are no puzzle.
  const bool is_assignment =
      starter == start_brackets && text.find_first_of("=<") < text.find_first_of("{(\"");
  std::optional<Heading> heading = is_assignment ? heading_of(text, context_) : std::nullopt;
  block_is_muted_ = heading && heading->scope != Heading::Scope::title;
  if (heading) apply(*std::move(heading), number);
  assigns_aside_ =
      is_assignment && context_.meaning_of(text.substr(0, text.find_first_of("=<"))).role == Role::aside;
  feed_block(text, number);
  return true;
}

void Detector::feed_block(std::string_view text, std::uint64_t number) {
  if (block_->text.size() + text.size() > kLongestDocument) {
    const std::uint64_t first = std::exchange(block_, nullptr)->first_line;
    return give_up("this document is larger than 16 MiB; the rest of the input is not read", first);
  }
  if (block_->last_line != 0) block_->text += '\n';
  block_->text += text;
  block_->last_line = number;
  Entries found;
  const bool ended = block_->take(text, found);
  if (!found.empty()) add(std::move(found));
  if (ended) end_block();
}

void Detector::end_block() {
  const std::unique_ptr<Block> block = std::move(block_);
  if (block_is_muted_) return;
  Entries found;
  bool is_read = true;
  try {
    is_read = block->finish(found);
  } catch (const Malformed& fault) {
    found.push_back(
        {Error{fault.cause}, std::min(fault.line, block->last_line), block->first_line == block->last_line});
  }
  if (is_read) return add(std::move(found), block->is_code);
  // A later line may open a statement of its own, where the first opened none.
  wrong_guesses_ = block->first_line <= reread_through_ ? wrong_guesses_ + 1 : 1;
  reread_through_ = std::max(reread_through_, block->last_line);
  const bool may_restart =
      starter_ == start_brackets && (wrong_guesses_ < kMostGuesses || block->last_line == block->first_line);
  ruled_out_[starter_] = may_restart ? block->first_line : block->last_line;
  std::uint64_t number = block->first_line;
  const std::string_view text = block->text;
  for (std::size_t start = 0, end = 0; end != kNowhere && !gave_up_; start = end + 1) {
    end = text.find('\n', start);
    take(text.substr(start, end - start), number++);
  }
}

void Detector::add(Entries entries, bool are_code) {
  Entries grids;
  grids_.finish(grids);
  pass_on(grids, false);
  pass_on(entries, are_code);
}

void Detector::pass_on(Entries& entries, bool are_code) {
  if (entries.empty() || gave_up_) return;
  for (Entry& entry : entries) {
    if (const char* cause = misfit(entry, context_.format())) entry.content = Error{cause};
    if (objection_ && lacks_rules(entry)) entry.content = Error{*objection_};
    objection_was_met_ = objection_was_met_ || !entry.origin || !entry.origin->maybe_title;
  }
  const bool may_pair = are_code && held_is_code_ && !held_.empty();
  // A player's progress only adds to the puzzle before it.
  if (may_pair && assigns_aside_ && entries.size() == 1 && !entries.front().full() &&
      entries.front().extends(held_.back()))
    entries.clear();
  held_.splice(held_.end(), entries);
  if (may_pair) pair_with_solution(held_, context_);
  const bool holds_last = are_code || held_.back().last_line != 0;
  out_.splice(out_.end(), held_, held_.begin(), holds_last ? std::prev(held_.end()) : held_.end());
  held_is_code_ = are_code;
  after_empty_line_ = false;
}

void Detector::give_up(std::string cause, std::uint64_t number) {
  add({{Error{std::move(cause)}, number}});
  gave_up_ = true;
}

Entries read_field(std::string_view field, std::uint64_t number, Context context) {
  if (field.size() == kCellCount && all_cells(field)) return {{read_run(field), number}};
  const bool is_link = field.find("N4") < 100 && field.size() <= kLongestLine;
  if (field.size() > kLongestField && !is_link) return {{Error{"this field is longer than 64 KiB"}, number}};
  Entries found;
  Detector detector({context.session, Prefer::puzzles, context.depth + 1}, found);
  std::uint64_t own_number = 0;
  for (const std::string_view piece : split(field, field.find('\n') == kNowhere ? '\r' : '\n'))
    detector.take(trim(piece, CharSet("\r")), ++own_number);
  detector.finish();
  pair_with_solution(found, context);
  for (Entry& entry : found) {
    entry.line = number;
    entry.first_line = entry.last_line = 0;
    if (entry.origin) entry.origin->text.clear();
  }
  return found;
}

}  // namespace pencilmark::text
