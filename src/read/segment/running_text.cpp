#include "read/segment/running_text.hpp"

#include "read/parse/line.hpp"

namespace pencilmark::read {

std::optional<std::chrono::milliseconds> RunningText::patience() const {
  if (sequence_.is_typed() || (grids_.idle() && sequence_.held() == nullptr)) return std::nullopt;
  return grids_.idle() && sequence_.held()->one_line ? std::chrono::milliseconds() : kPatience;
}

/// A `.sdk` file may go on with the player's progress, which is not another puzzle; nor is a rule's data.
bool RunningText::skip(std::string_view text) {
  if (text.size() < 24 && text.starts_with('[') && text.ends_with(']') && has_prose(text)) {
    rows_to_skip_ = context_.meaning_of(text).role == Role::aside ? 9 : 0;
    if (is_skipping()) end_grid();
    return is_skipping();
  }
  if (is_skipping() && (text.empty() || has_prose(text) || read_compact_line(text, context_)))
    rows_to_skip_ = 0;
  if (!is_skipping()) return false;
  const std::optional<Row> row = read_row(text);
  rows_to_skip_ -= row && row->cells.size() == 9 ? 1 : 0;
  return true;
}

bool RunningText::take_statement(const Line& line, Statement::Type least) {
  using enum Statement::Type;
  if (line.text.empty() || !(context_.reads_typed || context_.keeps_titles())) return false;
  Statement::Type type = type_of(line.text, sequence_.has_map());
  if (type == other && sequence_.wants_map() && !(is_frame(line.text) && line.text.find('.') == kNowhere))
    type = map;
  // Among answers, a layout only tells how to read the next.
  if (!context_.reads_typed && type == layout) {
    end_grid();
    context_.session->outline.take({type, std::string(line.text)});
  }
  const bool is_words = type >= title && type <= prose;
  const bool labels_puzzle =
      is_words && !sequence_.is_typed() && type != prose && count_cells(line.text) >= kCellCount;
  if (type < least || !context_.reads_typed || labels_puzzle) return false;
  end_grid();
  sequence_.add({type, std::string(is_words ? line.raw : line.text), line.number});
  return true;
}

void RunningText::add_row(Row row, const Line& line) {
  row.line = line.number;
  if (context_.format() == InputFormat::csv && line.text.find_first_of(",;\t|") == kNowhere)
    row.cells.assign(row.cells.size(), std::string(line.text));
  among_lines_ = row.cells.size() >= 16 && !row.is_spaced;
  sequence_.add(grids_.add(std::move(row)), Setting::text);
}

void RunningText::add_gap(const Line& line) {
  const bool is_empty = trim(line.text).empty();
  sequence_.add(grids_.add_gap(is_empty ? kEmptyLineGap : kFrameGap), Setting::text);
  if (is_empty && grids_.idle()) sequence_.add({Statement::Type::empty, {}, line.number});
}

void RunningText::add_title(const Line& line, bool is_comment) {
  if (!is_comment || grids_.complete()) end_grid();
  if (!is_comment && sequence_.held() != nullptr && line.text.find_first_of("0123456789") == kNowhere) {
    const std::optional<Heading> heading = heading_of(line.text, context_);
    if (heading && heading->scope == Heading::Scope::section) rows_to_skip_ = 9;
  }
  sequence_.take_title(line.text, line.number);
  if (!is_comment) sequence_.add({Statement::Type::other, std::string(line.text), line.number});
}

void RunningText::add_heading(Heading heading, std::uint64_t number) {
  end_grid();
  sequence_.apply(std::move(heading), number);
}

void RunningText::add_line(Entry entry, Setting setting, Role label) {
  const bool is_title = entry.failed() && setting == Setting::document, was_among_lines = among_lines_;
  add_document({std::move(entry)}, setting, label);
  among_lines_ = !is_title || was_among_lines;
}

void RunningText::add_document(Entries entries, Setting setting, Role label) {
  end_grid();
  if (!gave_up_) sequence_.add(std::move(entries), setting, label);
  among_lines_ = false;
}

void RunningText::give_up(Error cause, std::uint64_t number) {
  add_line({std::move(cause), number});
  gave_up_ = true;
}

bool RunningText::release() {
  if (!grids_.idle() && !grids_.complete()) return false;
  sequence_.add(grids_.finish(true), Setting::text);
  sequence_.release();
  return true;
}

void RunningText::finish() {
  end_grid();
  sequence_.release(true);
}

void RunningText::end_grid() {
  if (!gave_up_) sequence_.add(grids_.finish(), Setting::text);
}

}  // namespace pencilmark::read
