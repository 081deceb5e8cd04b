#include "read/segment/segmenter.hpp"

#include <algorithm>
#include <utility>

#include "read/attempts/reply.hpp"
#include "read/bytes/unicode.hpp"
#include "read/parse/line.hpp"
#include "read/select/finder.hpp"

namespace pencilmark::read {
namespace {

/// A table may hold a JSON array of strings, but nothing is looked for deeper than that.
constexpr int kDeepestField = 2;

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

/// A line with no digit is a frame, unless it has a blank for each cell.
bool is_gap(std::string_view text) {
  const bool is_blank_grid = (count_cells(text) == kCellCount && text.find_first_of("-*=~+") == kNowhere) ||
                             std::ranges::count(text, ',') == kCellCount - 1;
  return is_frame(text) && !is_blank_grid;
}

}  // namespace

const CleanLayout* Segmenter::clean_layout() {
  const ReadOptions& options = context_.options();
  if (!text_.grids().idle() || in_block() || text_.is_skipping() || possible_table_ ||
      !text_.sequence().is_settled())
    return nullptr;
  const bool wants_more = options.keep || options.with_solution || options.with_text;
  if (table_) return table_->in_field() || wants_more || !table_->layout() ? nullptr : &*table_->layout();
  clean_.lines = options.column.empty() && context_.allows(InputFormat::line);
  clean_.grids = options.column.empty() && context_.allows(InputFormat::grid) && !options.with_text &&
                 !context_.keeps_titles();
  clean_.json = blocks_.json_layout();
  // Where a solution is wanted, a note may hold it.
  clean_.notes = context_.prefer == Prefer::puzzles && !wants_more;
  clean_.same_blank = options.with_text;
  return &clean_;
}

std::optional<std::chrono::milliseconds> Segmenter::patience() const {
  if (!in_block()) return text_.patience();
  return blocks_.open()->may_end() ? std::optional(kPatience) : std::nullopt;
}

bool Segmenter::release() { return in_block() ? blocks_.close(), true : text_.release(); }

void Segmenter::finish() {
  while (in_block()) blocks_.close();
  if (table_) text_.add_document(table_->finish());
  text_.finish();
}

/// Each line goes to the first of these that takes it, and what none takes is a title.
void Segmenter::route(std::string_view raw, std::uint64_t number) {
  using enum Statement::Type;
  Line line{raw, raw, number};
  if (context_.format() >= InputFormat::json && context_.format() != InputFormat::typed)
    return take_named(line);
  if (raw.size() > kLongestLine) {
    const bool guesses = context_.format() == InputFormat::automatic && context_.depth < kDeepestField;
    if (!guesses || !(blocks_.start(start_xml, raw, number) || blocks_.start(start_brackets, raw, number)))
      text_.add_line({Error::of(Code::limit, "the line is longer than 1 MiB"), number});
    return;
  }
  std::optional<Table> new_table = raw.empty() ? std::nullopt : std::exchange(possible_table_, std::nullopt);
  if (table_ && table_->in_field() && take_table(line)) return;
  if (auto row = text_.is_skipping() || text_.sequence().wants_map() ? std::nullopt : read_plain_row(raw))
    return text_.add_row(*std::move(row), line);
  std::string scratch;
  line.text = fold(raw, scratch);
  const std::string_view text = trim(line.text);
  if (text_.skip(text)) return;
  const bool is_bracketed = text.starts_with('{') || text.starts_with('[');
  if ((!is_bracketed || (table_ && table_->is_plainly_row(raw))) && take_table(line, std::move(new_table)))
    return;
  if (take_reply(line)) return;
  if (is_comment(text) || (context_.depth == 0 && !is_bracketed && Table::is_wide_header(text)))
    return take_title(line);
  // A heading such as `title:` may start YAML, unless the typed form has begun.
  if (text_.take_statement(line, text_.sequence().is_typed() ? opening : rule)) return;
  if (!is_bracketed && has_quoted_list(text) && start_table(line)) return;
  if (!take_document(line)) take_text(line);
}

/// A named format that is not plain text leaves nothing to detect.
void Segmenter::take_named(const Line& line) {
  const InputFormat format = context_.format();
  if (format <= InputFormat::code || (format == InputFormat::fpuzzles && trim(line.raw).starts_with('{'))) {
    const Blocks::Starter starter = format == InputFormat::yaml  ? start_yaml
                                    : format == InputFormat::xml ? start_xml
                                                                 : start_brackets;
    if (!blocks_.start(starter, line.raw, line.number) && format == InputFormat::code) take_title(line);
    return;
  }
  constexpr variants::Form kForms[] = {variants::Form::killer, variants::Form::jigsaw, variants::Form::solo,
                                       variants::Form::fpuzzles};
  // Further columns hold a solution or notes.
  const std::string_view field = trim(line.raw).substr(0, trim(line.raw).find('\t'));
  if (!field.empty() && field[0] != '#')
    take_puzzle(read_encoded(field, kForms[static_cast<int>(format) - static_cast<int>(InputFormat::killer)],
                             context_),
                {line.raw, {}, line.number});
}

/// The first line of a document, or of a puzzle in the typed form.
bool Segmenter::take_document(const Line& line) {
  const std::string_view text = trim(line.text);
  const bool is_named = context_.format() != InputFormat::automatic;
  if (is_named && (text.starts_with("{\"") || text.starts_with("[[") || text.starts_with('<'))) {
    text_.add_line({Error::of(Code::malformed, "this is not in the format that was named",
                              {{"input-format", "auto", "reads any"}}),
                    line.number});
    return true;
  }
  const auto starts = [&](Blocks::Starter starter) { return blocks_.start(starter, line.raw, line.number); };
  const bool guesses = !is_named && context_.depth < kDeepestField;
  // Dashes may be a frame, or blanks of the grid in hand.
  const bool may_be_yaml = context_.depth == 0 && (text_.grids().idle() || !line.raw.starts_with('-'));
  return (guesses && (starts(start_xml) || (may_be_yaml && starts(start_yaml)))) ||
         text_.take_statement(line, Statement::Type::opening) || (guesses && starts(start_brackets)) ||
         (context_.depth == 0 && context_.format() <= InputFormat::csv && starts(start_clues));
}

/// A row of the new table, which then replaces the one in hand, or else of that one.
bool Segmenter::take_table(const Line& line, std::optional<Table> new_table) {
  Entries found;
  const bool is_new = new_table && new_table->take(line.raw, line.number, found);
  if (is_new) table_ = std::move(new_table);
  const bool is_taken = is_new || (table_ && table_->take(line.raw, line.number, found));
  if (is_taken || !found.empty()) text_.add_document(std::move(found));
  return is_taken;
}

/// The first row of a table with no header.
bool Segmenter::start_table(const Line& line) {
  std::optional<Table> table = context_.depth == 0 && context_.allows(InputFormat::csv)
                                   ? Table::starting_with(line.raw, context_)
                                   : std::nullopt;
  return table && take_table(line, std::move(table));
}

/// Among attempts, a line that has a whole grid among other things is one record.
bool Segmenter::take_reply(const Line& line) {
  if (!context_.lists_columns() || context_.format() != InputFormat::automatic) return false;
  std::optional<Entry> reply = read_reply(trim(line.text), context_);
  if (!reply || Table::of_attempts(line.raw, context_)) return false;
  reply->line = line.number;
  text_.add_line(*std::move(reply));
  return true;
}

void Segmenter::take_text(Line line) {
  if (std::optional<Content> content = read_encoded_line(line.text, context_))
    return take_puzzle(*std::move(content), line);
  std::string scratch;
  const std::string_view text = line.text = without_markup(line.text, scratch);
  if (std::optional<Content> content = read_compact_line(text, context_, !text_.grids().idle()))
    return take_puzzle(*std::move(content), line);
  const bool is_prose = count_cell_names(text) > 1 || text.starts_with('\\');
  std::optional<Row> row = is_prose || text.empty()            ? std::nullopt
                           : context_.outline().layout.empty() ? read_row(text)
                                                               : read_row(text, variants::kWidestLayout);
  if (row && is_code(text) && row->cells.size() != 9) return take_title(line);
  if (row && text_.grids().admits(*row)) return text_.add_row(*std::move(row), line);
  if (trim(text).empty() && context_.lists_columns() && text_.among_lines() && !possible_table_)
    return take_title(line);
  if (is_gap(text)) return text_.add_gap(line);
  std::optional<Content> content = read_foreign_link(text);
  if (!content && !is_prose) content = read_spread_line(text, context_);
  if (!content) return take_title(line);
  if (!std::holds_alternative<Error>(*content) || !start_table(line)) take_puzzle(*std::move(content), line);
}

/// A line that holds a puzzle, or nearly does. Where its columns matter, it starts a table.
void Segmenter::take_puzzle(Content content, const Line& line) {
  const ReadOptions& options = context_.options();
  if (!context_.column().empty() && !table_ && context_.format() < InputFormat::json) {
    if (!take_table(line, Table::without_header(line.raw, context_)))
      text_.give_up(Error::of(Code::usage, "no column of this input is named " + in_quotes(options.column)),
                    line.number);
    return;
  }
  std::optional<Table> attempts =
      context_.lists_columns() ? Table::of_attempts(line.raw, context_) : std::nullopt;
  if (attempts && take_table(line, std::move(attempts))) return;
  Entry entry{std::move(content), line.number};
  if (options.with_solution && !entry.full()) {
    const Context other{context_.session, Prefer::solutions, context_.depth};
    std::optional<Content> solution = read_encoded_line(line.text, other);
    if (solution || (solution = read_compact_line(line.text, other)))
      entry.add_solution({*std::move(solution)});
  }
  if (context_.lists_columns()) {
    entry.beside().members = columns_of_grids(line.raw);
  } else if (options.keep && context_.depth == 0) {
    entry.beside().members = fields_beside_puzzle(line.raw);
  }
  if (options.with_text) entry.beside().text = std::string(line.raw) + '\n';
  // `puzzle = ...` and `solution = ...` belong together, in a program or in a file of settings.
  const std::size_t mark = line.text.substr(0, 40).find_first_of("=/:");
  const std::string_view name = line.text.substr(0, mark == kNowhere ? 0 : mark);
  const bool is_setting = mark != kNowhere && line.text[mark] == '=' && count_cells(name) < 16;
  text_.add_line(std::move(entry), is_setting ? Setting::program : Setting::text,
                 context_.meaning_of(name).role);
}

/// A line that holds no puzzle: a title or a comment, which may also be a table's header or a lost answer.
void Segmenter::take_title(const Line& line) {
  if (line.number == 1 && line.text.starts_with("version https://git-lfs"))
    return text_.give_up({"this is a Git LFS pointer, not the file itself; git lfs pull fetches that"},
                         line.number);
  if (start_table(line)) return;
  const bool is_remark = is_comment(line.text);
  text_.add_title(line, is_remark);
  if (context_.depth > 0 || context_.format() == InputFormat::code || text_.sequence().is_typed()) return;
  std::optional<Table> table =
      context_.allows(InputFormat::csv) ? Table::headed_by(line.raw, context_) : std::nullopt;
  if (table && !table_ && !is_remark && context_.lists_columns()) table->trust_plain_names();
  if (table && table->certain()) return void(table_ = std::move(table));
  if (!is_remark && (context_.keeps_titles() || context_.format() == InputFormat::line)) {
    Entry entry{
        Error{in_quotes(trim(line.text)) + " is not a " + (context_.keeps_titles() ? "grid" : "puzzle")},
        line.number};
    entry.beside().text = std::string(line.raw) + '\n';
    text_.add_line(std::move(entry));
    // An answer in prose has commas too.
    if (context_.keeps_titles() && line.raw.find(", ") != kNowhere) return;
  }
  possible_table_ = std::move(table);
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
