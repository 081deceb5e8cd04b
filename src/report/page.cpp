#include "report/page.hpp"

#include <algorithm>
#include <cmath>

#include "formats/choice.hpp"

namespace pencilmark {

std::string note_of(const Record& record, Status status) {
  if (status == Status::timeout || record.origin == nullptr || record.error != nullptr) return {};
  if (status == Status::unique && !variants::missing_rules(record, status)) return {};
  const Origin& origin = *record.origin;
  std::string note = origin.document ? variants::caveat(*origin.document).value_or("") : "";
  if (!note.empty() && origin.document->may_hide_rules())
    note.insert(0, "this is for the entered rules alone: ");
  if (!origin.ignored.empty())
    note +=
        (note.empty() ? "these members were ignored: " : "; these members were ignored: ") + origin.ignored;
  return note;
}

namespace report {
namespace {

using variants::Document;

/// The record's rules, title and prose, with other givens.
Document with_givens(const Record& record, GridView givens) {
  Document document = variants::document_of(record);
  document.puzzle = *variants::Puzzle::make(variants::rules_of(record), copy_of(givens));
  return document;
}

Result<std::string> as_link(Document document) {
  return write_as(variants::Form::fpuzzles, std::move(document));
}

/// The puzzle with each blank held to its marks.
Result<std::string> link_with_marks(const Record& record, const variants::Marks& marks) {
  variants::Grid givens = copy_of(variants::givens_of(record));
  givens.resize(marks.size());
  std::vector<variants::Rule> held;
  for (int cell = 0; cell < std::ssize(marks); ++cell) {
    if (givens[cell] != 0) continue;
    held.push_back({variants::Kind::candidates, {cell}});
    for (int digit = 1; marks[cell] >> (digit - 1) != 0; ++digit) {
      if ((marks[cell] >> (digit - 1) & 1) != 0) held.back().digits.push_back(digit);
    }
  }
  Result<Document> document = with_rules(with_givens(record, givens), held);
  if (!document)
    return Error::of(Code::unsupported, "a link cannot hold these marks: " + document.error().message);
  return as_link(*std::move(document));
}

std::string commented(std::string_view rows) {
  std::string out;
  for (const char letter : rows) out.append(out.empty() || out.back() == '\n' ? "# " : "") += letter;
  return out;
}

}  // namespace

void write_rating(std::string& out, double rating) {
  const long tenths = std::lround(std::max(rating, 0.0) * 10);
  out.append(std::to_string(tenths / 10)).append({'.', static_cast<char>('0' + tenths % 10)});
}

text::Notation notation_of(const Record& record) {
  return {variants::rules_of(record).geometry(),
          record.variant != nullptr ? record.variant->alphabet : variants::Alphabet::digits};
}

bool write_puzzle_line(std::string& out, const Record& record, std::optional<GridView> givens) {
  if (record.variant != nullptr) {
    const Result<std::string> line = one_line(givens ? with_givens(record, *givens) : *record.variant);
    if (line) out += *line;
    return static_cast<bool>(line);
  }
  if (givens || record.puzzle != nullptr) {
    text::write_line(out, givens ? *givens : *record.puzzle);
  } else if (record.candidates != nullptr) {
    text::write_line(out, variants::marks_of(*record.candidates));
  }
  return record.classic();
}

void Page::echo(const Record& record) {
  if (style.echo && style.format_of(record) == Format::line && write_puzzle_line(text, record)) text += ' ';
}

template <typename Cells>
void Page::cells(const Record& record, const Cells& result) {
  const Format format = style.format_of(record);
  if (format == Format::line) {
    echo(record);
    text::write_line(text, result, notation_of(record));
    text += '\n';
  } else {
    begin_block();
    text::write_rows(text, result, format == Format::pretty, notation_of(record));
  }
}

void Page::grid(const Record& record, GridView digits) {
  style.format == Format::fpuzzles ? attempt(record, as_link(with_givens(record, digits)))
                                   : cells(record, digits);
}

void Page::marks(const Record& record, const variants::Marks& marks) {
  style.format == Format::fpuzzles ? attempt(record, link_with_marks(record, marks)) : cells(record, marks);
}

void Page::copy(const Record& record) {
  if (record.candidates == nullptr) return puzzle(record, variants::givens_of(record));
  if (style.format == Format::fpuzzles) return attempt(record, as_link(variants::document_of(record)));
  cells(record, variants::marks_of(*record.candidates));
}

void Page::puzzle(const Record& record, GridView givens) {
  if (record.variant == nullptr || style.format == Format::fpuzzles) return grid(record, givens);
  const Document document = with_givens(record, givens);
  const Format format = style.format_of(record);
  if (format == Format::line)
    return attempt(record, style.format == Format::line ? plainest_line(document) : one_line(document));
  const bool framed = format == Format::pretty;
  // The symbols of a line are chosen so that they read back, and so must those of its rows be.
  const Result<std::string> plain = write_as(variants::Form::line, document);
  if (plain && !document.puzzle.geometry().overlapping()) {
    begin_block();
    return text::write_rows(text, givens, framed,
                            {document.puzzle.geometry(), variants::read(*plain)->alphabet});
  }
  const Result<std::string> whole = one_line(document);
  if (!whole) return attempt(record, whole);
  begin_block();
  text += *whole + '\n';
  std::string rows;
  if (style.format != Format::automatic) text::write_rows(rows, givens, framed, notation_of(record));
  text += commented(rows);
}

void Page::line(const Record& record, std::string_view result) {
  echo(record);
  text += result;
  text += '\n';
}

void Page::attempt(const Record& record, const Result<std::string>& result) {
  if (result) return line(record, *result);
  fault = result.error();
  failure(record, Status::invalid);
}

void Page::begin_block() {
  if (style.continues) text += '\n';
}

void Page::failure(const Record& record, Status status) {
  if (style.format_of(record) == Format::line)
    line(record, status == Status::unsolvable ? "no solution" : to_string(status));
}

}  // namespace report
}  // namespace pencilmark
