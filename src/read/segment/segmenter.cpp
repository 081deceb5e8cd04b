#include "read/segment/segmenter.hpp"

#include <algorithm>
#include <utility>

#include "read/bytes/unicode.hpp"
#include "read/parse/line.hpp"
#include "read/segment/reply.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

/// A table may hold a JSON array of strings, but nothing is looked for deeper than that.
constexpr int kDeepestField = 2;
/// After this many wrong guesses about some lines, no statement is looked for among them.
constexpr std::size_t kMostGuesses = 4;
/// How long a finished grid waits for a tenth row, or a rule.
constexpr std::chrono::milliseconds kPatience(20);

bool is_comment(std::string_view text) {
  text = trim(text);
  if (!text.starts_with('#')) return text.starts_with("//") || text.starts_with('%');
  // In `#12,003020600...` the mark belongs to an id.
  const std::size_t end = text.find_first_of(",;\t :", 1);
  const bool is_id = end > 1 && end < 16 && (is_digit(text[1]) || (text[end] != ' ' && text[end] != ':'));
  std::string_view rest = text.substr(is_id ? end : text.size());
  return !is_bare_grid(take_word(rest, CharSet(",;\t :\"")));
}

/// Such as `if x in [1, 2, 3]:` or `BOXES = [(0, 0), (0, 3)]`.
bool is_code(std::string_view text) {
  text = trim(text);
  const bool assigns = text.find('=') < text.find_first_of("[{(") && text.find_first_of("[{(") != kNowhere;
  return !text.empty() && is_letter(text[0]) && !is_blank(text[0]) &&
         (assigns || CharSet(":{")(text.back()) || text.ends_with(");"));
}

/// Whether a field of the line is a list in quotes, as in a table that a program wrote.
bool has_quoted_list(std::string_view text) {
  for (std::size_t at = text.find('"'); at != kNowhere && at + 1 < text.size(); at = text.find('"', at + 1)) {
    if ((at == 0 || CharSet(",;\t")(text[at - 1])) && CharSet("[({")(text[at + 1])) return true;
  }
  return false;
}

/// The other fields of a line that has no header. With `all`, those of a line that has several grids.
std::vector<Member> fields_beside(std::string_view line, bool all) {
  const std::size_t mark = all ? kNowhere : line.find_first_of("\t,;");
  std::vector<std::string> values = fields_of(trim(line), mark == kNowhere ? ' ' : line[mark]).values;
  const auto is_long = [](const std::string& value) {
    return value.size() >= kCellCount || is_bare_grid(value);
  };
  const auto puzzle = std::ranges::find_if(values, is_long);
  if (puzzle == values.end() || (all && std::ranges::count_if(values, is_bare_grid) < 2)) return {};
  std::vector<Member> members;
  for (auto value = values.begin(); value != values.end(); ++value) {
    if (all ? value->empty() : value == puzzle) continue;
    // Words after the grids are one column.
    if (all && !members.empty() && !is_bare_grid(*value) && !is_bare_grid(members.back().value)) {
      members.back().value += ' ' + *value;
    } else {
      members.push_back(
          {"field_" + std::to_string(1 + (all ? std::ssize(members) : value - values.begin())), *value});
    }
  }
  return members;
}

}  // namespace

const CleanLayout* Segmenter::clean_layout() {
  const ReadOptions& options = context_.options();
  if (!grids_.idle() || block_ || rows_to_skip_ > 0 || possible_table_ || !sequence_.is_settled())
    return nullptr;
  const bool wants_more = options.keep || options.with_solution || options.with_text;
  if (table_) return table_->in_field() || wants_more || !table_->layout() ? nullptr : &*table_->layout();
  const auto allows = [&](InputFormat format) {
    return options.column.empty() && (options.format == InputFormat::automatic || options.format == format);
  };
  clean_.lines = allows(InputFormat::line);
  clean_.grids = allows(InputFormat::grid) && !options.with_text && !context_.keeps_titles();
  // Where a solution is wanted, a note may hold it.
  clean_.notes = context_.prefer == Prefer::puzzles && !wants_more;
  clean_.same_blank = options.with_text;
  return &clean_;
}

std::optional<std::chrono::milliseconds> Segmenter::patience() const {
  if (block_) return block_->may_end() ? std::optional(kPatience) : std::nullopt;
  if (sequence_.is_typed() || (grids_.idle() && !holds_record())) return std::nullopt;
  return grids_.idle() && sequence_.held()->one_line ? std::chrono::milliseconds() : kPatience;
}

void Segmenter::take(std::string_view line, std::uint64_t number) {
  for (bool is_taken = false; !is_taken && !gave_up_; take_returned()) is_taken = offer(line, number);
}

/// Returns false if the line only ended a block, and must come again.
bool Segmenter::offer(std::string_view line, std::uint64_t number) {
  if (block_ && !block_->admits(line)) return end_block(), false;
  block_ ? feed_block(line, number) : route(line, number);
  return true;
}

void Segmenter::take_returned() {
  while (!returned_.empty() && !gave_up_) {
    Returned& lines = returned_.back();
    const std::size_t end = std::min(lines.text.find('\n', lines.at), lines.text.size());
    if (lines.at > end) {
      returned_.pop_back();
    } else if (offer(std::string_view(lines.text).substr(lines.at, end - lines.at), lines.number)) {
      lines.at = end + 1;
      ++lines.number;
    }
  }
}

bool Segmenter::release() {
  if (block_) return end_block(), take_returned(), true;
  if (!grids_.idle() && !grids_.complete()) return false;
  Entries found;
  grids_.finish(found, true);
  sequence_.add(std::move(found), Setting::text);
  sequence_.release();
  return true;
}

void Segmenter::finish() {
  while (block_) end_block(), take_returned();
  Entries found;
  if (table_) table_->finish(found);
  add(std::move(found));
  sequence_.release(true);
}

void Segmenter::route(std::string_view raw, std::uint64_t number) {
  const InputFormat format = context_.format();
  if (take_named(raw, number)) return;
  const bool guesses = format == InputFormat::automatic && context_.depth < kDeepestField;
  if (raw.size() > kLongestLine) {
    if (!guesses || !(start_block(start_xml, raw, number) || start_block(start_brackets, raw, number)))
      add({{Error::of(Code::limit, "the line is longer than 1 MiB"), number}});
    return;
  }
  if (table_ && table_->in_field() && take_table(raw, number)) return;
  if (auto row = rows_to_skip_ > 0 || sequence_.wants_map() ? std::nullopt : read_plain_row(raw))
    return take_row(*std::move(row), {raw, raw, number});
  std::string scratch;
  const Line line{raw, fold(raw, scratch), number};
  const std::string_view text = trim(line.text);
  if (skip_section(text)) return;
  const bool is_bracketed = text.starts_with('{') || text.starts_with('[');
  if ((!is_bracketed || (table_ && table_->is_plainly_row(raw))) && take_table(raw, number)) return;
  if (context_.lists_columns() && format == InputFormat::automatic && take_reply(line)) return;
  if (is_comment(text) || (context_.depth == 0 && !is_bracketed && Table::is_wide_header(text)))
    return take_title(line);
  // A heading such as `title:` may start YAML, unless the typed form has begun.
  if (take_statement(line, sequence_.is_typed() ? Statement::Type::opening : Statement::Type::rule)) return;
  if (format != InputFormat::automatic &&
      (text.starts_with("{\"") || text.starts_with("[[") || text.starts_with('<')))
    return add({{Error::of(Code::malformed, "this is not in the format that was named",
                           {{"input-format", "auto", "reads any"}}),
                 number}});
  if (!is_bracketed && has_quoted_list(text) && start_table(raw, number)) return;
  // Dashes may be a frame, or blanks of the grid in hand.
  const bool may_be_yaml = context_.depth == 0 && (grids_.idle() || !raw.starts_with('-'));
  if (guesses &&
      (start_block(start_xml, raw, number) || (may_be_yaml && start_block(start_yaml, raw, number))))
    return;
  if (take_statement(line, Statement::Type::opening)) return;
  if (guesses && start_block(start_brackets, raw, number)) return;
  if (context_.depth == 0 && format <= InputFormat::csv && start_block(start_clues, raw, number)) return;
  take_text(line);
}

/// A named format that is not plain text leaves nothing to detect.
bool Segmenter::take_named(std::string_view text, std::uint64_t number) {
  using enum InputFormat;
  const InputFormat format = context_.format();
  if (format < json || format == typed) return false;
  if (format <= code || (format == fpuzzles && trim(text).starts_with('{'))) {
    const bool started = start_block(format == yaml  ? start_yaml
                                     : format == xml ? start_xml
                                                     : start_brackets,
                                     text, number);
    if (!started && format == code) take_title({text, text, number});
    return true;
  }
  constexpr variants::Form kForms[] = {variants::Form::killer, variants::Form::jigsaw, variants::Form::solo,
                                       variants::Form::fpuzzles};
  // Further columns hold a solution or notes.
  const std::string_view field = trim(text).substr(0, trim(text).find('\t'));
  if (!field.empty() && field[0] != '#')
    add_line(read_encoded(field, kForms[static_cast<int>(format) - static_cast<int>(killer)], context_),
             {text, {}, number});
  return true;
}

bool Segmenter::take_table(std::string_view text, std::uint64_t number) {
  if (!table_ && !possible_table_) return false;
  Entries found;
  std::optional<Table> possible = text.empty() ? std::nullopt : std::exchange(possible_table_, std::nullopt);
  const bool is_new = possible && possible->take(text, number, found);
  if (is_new) table_ = std::move(possible);
  const bool taken = is_new || (table_ && table_->take(text, number, found));
  if (taken || !found.empty()) add(std::move(found));
  among_lines_ = among_lines_ && !taken;
  return taken;
}

/// Takes the line as the first row of a table with no header, if it is one.
bool Segmenter::start_table(std::string_view text, std::uint64_t number) {
  const InputFormat format = context_.format();
  if (context_.depth > 0 || (format != InputFormat::automatic && format != InputFormat::csv)) return false;
  possible_table_ = Table::starting_with(text, context_);
  return possible_table_ && take_table(text, number);
}

/// Takes a line of the typed form, if its type is `least` or a later one.
bool Segmenter::take_statement(const Line& line, Statement::Type least) {
  using enum Statement::Type;
  if (line.text.empty() || !(context_.reads_typed || context_.keeps_titles())) return false;
  Statement::Type type = type_of(line.text, sequence_.has_map());
  if (type == other && sequence_.wants_map() && !(is_frame(line.text) && line.text.find('.') == kNowhere))
    type = map;
  // Among answers, a layout only tells how to read the next. A title that holds a puzzle is its label.
  if (!context_.reads_typed && type == layout)
    add(), context_.session->outline.take({type, std::string(line.text)});
  const bool is_words = type >= title && type <= prose;
  if (type < least || !context_.reads_typed ||
      (is_words && !sequence_.is_typed() && type != prose && count_cells(line.text) >= kCellCount))
    return false;
  add();
  possible_table_.reset();
  sequence_.add({type, std::string(is_words ? line.raw : line.text), line.number});
  return true;
}

/// A `.sdk` file may go on with the player's progress, which is not another puzzle; nor is a rule's data.
bool Segmenter::skip_section(std::string_view text) {
  if (text.size() < 24 && text.starts_with('[') && text.ends_with(']') && has_prose(text)) {
    rows_to_skip_ = context_.meaning_of(text).role == Role::aside ? 9 : 0;
    if (rows_to_skip_ > 0) add();
    return rows_to_skip_ > 0;
  }
  if (rows_to_skip_ > 0 && (text.empty() || has_prose(text) || read_compact_line(text, context_)))
    rows_to_skip_ = 0;
  if (rows_to_skip_ == 0) return false;
  const std::optional<Row> row = read_row(text);
  rows_to_skip_ -= row && row->cells.size() == 9 ? 1 : 0;
  return true;
}

/// Among attempts, a line that has a whole grid among other things is one record.
bool Segmenter::take_reply(const Line& line) {
  std::vector<Member> columns = columns_of_reply(trim(line.text));
  if (columns.empty() || Table::of_attempts(line.raw, context_)) return false;
  const variants::Grid grid = last_full_grid_in(line.text);
  if (grid.empty()) return false;
  Entry entry{read_run(variants::to_string(grid), context_), line.number};
  entry.beside().members = std::move(columns);
  possible_table_.reset();
  add({std::move(entry)});
  return among_lines_ = true;
}

void Segmenter::take_text(Line line) {
  std::string scratch;
  if (std::optional<Content> content = read_encoded_line(line.text, context_))
    return add_line(*std::move(content), line);
  const std::string_view text = line.text = without_markup(line.text, scratch);
  if (std::optional<Content> content = read_compact_line(text, context_, !grids_.idle()))
    return add_line(*std::move(content), line);
  const bool is_prose = count_cell_names(text) > 1 || text.starts_with('\\');
  std::optional<Row> row = is_prose || text.empty()            ? std::nullopt
                           : context_.outline().layout.empty() ? read_row(text)
                                                               : read_row(text, variants::kWidestLayout);
  if (row && is_code(text) && row->cells.size() != 9) return take_title(line);
  if (row && grids_.admits(*row)) return take_row(*std::move(row), line);
  const bool is_blank_grid = (count_cells(text) == kCellCount && text.find_first_of("-*=~+") == kNowhere) ||
                             std::ranges::count(text, ',') == kCellCount - 1;
  if (is_frame(text) && !is_blank_grid) {
    const bool is_empty = trim(text).empty();
    if (is_empty && context_.lists_columns() && among_lines_ && !possible_table_) return take_title(line);
    Entries found;
    grids_.add_gap(is_empty ? kEmptyLineGap : kFrameGap, found);
    if (!found.empty()) sequence_.add(std::move(found), Setting::text);
    if (is_empty && grids_.idle()) sequence_.add({Statement::Type::empty, {}, line.number});
    return;
  }
  std::optional<Content> content = read_foreign_link(text);
  if (!content && !is_prose) content = read_spread_line(text, context_);
  if (!content) return take_title(line);
  if (!std::holds_alternative<Error>(*content) || !start_table(line.raw, line.number))
    add_line(*std::move(content), line);
}

void Segmenter::take_row(Row row, const Line& line) {
  row.line = line.number;
  if (context_.format() == InputFormat::csv && line.text.find_first_of(",;\t|") == kNowhere)
    row.cells.assign(row.cells.size(), std::string(line.text));
  possible_table_.reset();
  among_lines_ = row.cells.size() >= 16 && !row.is_spaced;
  Entries found;
  grids_.add(std::move(row), found);
  if (!found.empty()) sequence_.add(std::move(found), Setting::text);
}

void Segmenter::add_line(Content content, const Line& line) {
  const ReadOptions& options = context_.options();
  if (!context_.column().empty() && !table_ && context_.format() < InputFormat::json) {
    table_ = Table::without_header(line.raw, context_);
    if (table_ && take_table(line.raw, line.number)) return;
    return give_up(Error::of(Code::usage, "no column of this input is named " + in_quotes(options.column)),
                   line.number);
  }
  if (context_.lists_columns()) {
    possible_table_ = Table::of_attempts(line.raw, context_);
    if (possible_table_ && take_table(line.raw, line.number)) return;
  }
  Entry entry{std::move(content), line.number};
  if (options.with_solution && !entry.full()) {
    const Context other{context_.session, Prefer::solutions, context_.depth};
    std::optional<Content> solution = read_encoded_line(line.text, other);
    if (solution || (solution = read_compact_line(line.text, other)))
      entry.add_solution({*std::move(solution)});
  }
  if (context_.lists_columns() || (options.keep && context_.depth == 0))
    entry.beside().members = fields_beside(line.raw, context_.lists_columns());
  if (options.with_text) entry.beside().text = std::string(line.raw) + '\n';
  // `puzzle = ...` and `solution = ...` belong together, in a program or in a file of settings.
  const std::size_t mark = line.text.substr(0, 40).find_first_of("=/:");
  const Role label = mark != kNowhere ? context_.meaning_of(line.text.substr(0, mark)).role : Role::other;
  const bool is_setting =
      mark != kNowhere && line.text[mark] == '=' && count_cells(line.text.substr(0, mark)) < 16;
  among_lines_ = true;
  add({std::move(entry)}, is_setting ? Setting::program : Setting::text, label);
}

void Segmenter::take_title(const Line& line) {
  const InputFormat format = context_.format();
  const std::string_view text = line.text;
  const bool is_remark = is_comment(text);
  if (line.number == 1 && text.starts_with("version https://git-lfs"))
    return give_up({"this is a Git LFS pointer, not the file itself; git lfs pull fetches that"},
                   line.number);
  if (start_table(line.raw, line.number)) return;
  if (!is_remark || grids_.complete()) add();
  if (!is_remark && holds_record() && text.find_first_of("0123456789") == kNowhere) {
    const std::optional<Heading> heading = heading_of(text, context_);
    if (heading && heading->scope == Heading::Scope::section) rows_to_skip_ = 9;
  }
  sequence_.take_title(text, line.number);
  if (!is_remark) sequence_.add({Statement::Type::other, std::string(text), line.number});
  if (context_.depth > 0 || format == InputFormat::code || sequence_.is_typed()) return;
  std::optional<Table> table = format == InputFormat::automatic || format == InputFormat::csv
                                   ? Table::headed_by(line.raw, context_)
                                   : std::nullopt;
  if (table && !table_ && !is_remark && context_.lists_columns()) table->trust_plain_names();
  if (table && table->certain()) {
    table_ = std::move(table);
    return;
  }
  if (!is_remark && (context_.keeps_titles() || format == InputFormat::line)) {
    Entry entry{Error{in_quotes(trim(text)) + " is not a " + (context_.keeps_titles() ? "grid" : "puzzle")},
                line.number};
    entry.beside().text = std::string(line.raw) + '\n';
    // An answer in prose has commas too.
    if (context_.keeps_titles() && line.raw.find(", ") != kNowhere) table.reset();
    add({std::move(entry)});
  }
  possible_table_ = std::move(table);
}

bool Segmenter::start_block(Starter starter, std::string_view text, std::uint64_t number) {
  if (number <= ruled_out_[starter]) return false;
  block_ = starter(text, number, context_);
  if (!block_) return false;
  starter_ = starter;
  // The cages of a program are no puzzle.
  const bool is_assignment =
      starter == start_brackets && text.find_first_of("=<") < text.find_first_of("{(\"");
  std::optional<Heading> heading = is_assignment ? heading_of(text, context_) : std::nullopt;
  block_is_muted_ = heading && heading->scope != Heading::Scope::title;
  if (heading) add(), sequence_.apply(*std::move(heading), number);
  block_label_ =
      is_assignment || starter == start_yaml
          ? context_.meaning_of(text.substr(0, text.find_first_of(is_assignment ? "=<" : ":"))).role
          : Role::other;
  feed_block(text, number);
  return true;
}

void Segmenter::feed_block(std::string_view text, std::uint64_t number) {
  if (block_->text.size() + text.size() > kLongestDocument) {
    const std::uint64_t first = std::exchange(block_, nullptr)->first_line;
    return give_up(
        Error::of(Code::limit, "this document is larger than 16 MiB; the rest of the input is not read"),
        first);
  }
  if (block_->last_line != 0) block_->text += '\n';
  block_->text += text;
  block_->last_line = number;
  Entries found;
  const bool ended = block_->take(text, found);
  if (!found.empty()) add(std::move(found));
  if (ended) end_block();
}

void Segmenter::end_block() {
  const std::unique_ptr<Block> block = std::move(block_);
  if (block_is_muted_) return;
  Entries found;
  bool is_read = true;
  try {
    is_read = block->finish(found);
  } catch (const Malformed& fault) {
    found.push_back({Error::of(fault.code, fault.cause), std::min(fault.line, block->last_line),
                     block->first_line == block->last_line});
  }
  if (is_read) {
    if (block->json_layout) clean_.json = std::move(block->json_layout);
    among_lines_ = false;
    return add(std::move(found), block->is_code ? Setting::program : Setting::document, block_label_);
  }
  // A later line may open a statement of its own, where the first opened none.
  wrong_guesses_ = block->first_line <= reread_through_ ? wrong_guesses_ + 1 : 1;
  reread_through_ = std::max(reread_through_, block->last_line);
  const bool may_restart =
      starter_ == start_brackets && (wrong_guesses_ < kMostGuesses || block->last_line == block->first_line);
  ruled_out_[starter_] = may_restart ? block->first_line : block->last_line;
  returned_.push_back({std::move(block->text), block->first_line});
}

void Segmenter::add(Entries entries, Setting setting, Role label) {
  Entries grids;
  grids_.finish(grids);
  if (!grids.empty() && !gave_up_) sequence_.add(std::move(grids), Setting::text);
  if (!entries.empty() && !gave_up_) sequence_.add(std::move(entries), setting, label);
}

void Segmenter::give_up(Error cause, std::uint64_t number) {
  add({{std::move(cause), number}});
  gave_up_ = true;
}

Entries read_field(std::string_view field, std::uint64_t number, Context context, bool may_be_typed) {
  if (field.size() == kCellCount && all_cells(field)) return {{read_run(field, context), number}};
  const bool is_link = field.find("N4") < 100 && field.size() <= kLongestLine;
  if (field.size() > kLongestField && !is_link)
    return {{Error::of(Code::limit, "this field is longer than 64 KiB"), number}};
  Entries found;
  const Outline outline = context.outline();
  Segmenter segmenter({context.session, Prefer::puzzles, context.depth + 1, may_be_typed}, found);
  std::uint64_t own_number = 0;
  for (const std::string_view piece : split(field, field.find('\n') == kNowhere ? '\r' : '\n'))
    segmenter.take(trim(piece, CharSet("\r")), ++own_number);
  segmenter.finish();
  context.session->outline = outline;
  pair_with_solution(found, context);
  for (Entry& entry : found) {
    entry.line = number;
    entry.first_line = entry.last_line = 0;
    if (entry.origin) entry.origin->text.clear();
  }
  return found;
}

}  // namespace pencilmark::read
