#include "report/page.hpp"

#include <algorithm>
#include <cmath>

#include "formats/choice.hpp"
#include "formats/symbols.hpp"
#include "pencilmark/scan.hpp"

namespace pencilmark {

std::string note_of(const Record& record, Status status) {
  if (status == Status::timeout || record.origin == nullptr || record.error != nullptr) return {};
  const Origin& origin = *record.origin;
  if (origin.scan) return note_of(*origin.scan);
  if (status == Status::unique && !variants::missing_rules(record, status)) return {};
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

/// A link that may hide rules keeps the solution that it came with, which is the evidence of them.
Result<std::string> with_solution(Document document, const Options& options) {
  if (!document.may_hide_rules() || document.stored_solution.empty()) {
    variants::Solution solved = solve(document.puzzle, options);
    if (solved.status == Status::timeout) return variants::error_of({}, solved.status);
    document.stored_solution = solved.status == Status::unique ? std::move(solved.grid) : variants::Grid();
  }
  return formats::write_as(variants::Form::sudokupad, std::move(document));
}

/// The puzzle with each blank held to its marks.
Result<Document> with_marks(const Record& record, const variants::Marks& marks) {
  variants::Grid givens = copy_of(variants::givens_of(record));
  givens.resize(marks.size());
  return variants::with_rules(with_givens(record, givens), formats::rules_of_marks(marks, givens));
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

formats::Notation notation_of(const Record& record) {
  return {variants::rules_of(record).geometry(),
          record.variant != nullptr ? record.variant->alphabet : variants::Alphabet::digits};
}

bool write_puzzle_line(std::string& out, const Record& record, std::optional<GridView> givens) {
  if (record.variant != nullptr) {
    const Result<std::string> line =
        formats::one_line(givens ? with_givens(record, *givens) : *record.variant);
    if (line) out += *line;
    return static_cast<bool>(line);
  }
  if (givens || record.puzzle != nullptr) {
    formats::write_line(out, givens ? *givens : *record.puzzle);
  } else if (record.candidates != nullptr) {
    formats::write_line(out, variants::marks_of(*record.candidates));
  }
  return record.classic();
}

void Page::echo(const Record& record) {
  if (style.echo && style.format_of(record) == Format::line && write_puzzle_line(text, record)) text += ' ';
}

template <typename Cells>
void Page::cells(const Record& record, const Cells& result) {
  const Format format = style.format_of(record);
  const variants::Geometry& geometry = variants::rules_of(record).geometry();
  const std::string layout = geometry.overlapping() ? to_string(geometry.layout()) : "";
  if (format == Format::line) {
    echo(record);
    formats::write_line(text, result, notation_of(record));
    // A layout that has a name is told from its solution, and from its marks.
    if (layout.find(',') != std::string::npos) text += " layout=" + layout;
    text += '\n';
  } else {
    begin_block();
    if (!layout.empty() && layout != "samurai") text += "layout " + layout + '\n';
    formats::write_rows(text, result, format == Format::pretty, notation_of(record));
  }
}

bool Page::writes_rules() const { return style.links() || style.format == Format::typed; }

void Page::with_rules(const Record& record, Result<Document> document) {
  if (!document) return attempt(record, document.error());
  if (style.format == Format::sudokupad)
    return attempt(record, with_solution(*std::move(document), style.solving));
  if (style.format == Format::fpuzzles)
    return attempt(record, formats::write_as(variants::Form::fpuzzles, *std::move(document)));
  begin_block();
  text += *formats::write_as(variants::Form::typed, *std::move(document)) + '\n';
}

void Page::grid(const Record& record, GridView digits) {
  writes_rules() ? with_rules(record, with_givens(record, digits)) : cells(record, digits);
}

void Page::marks(const Record& record, const variants::Marks& marks) {
  writes_rules() ? with_rules(record, with_marks(record, marks)) : cells(record, marks);
}

void Page::copy(const Record& record) {
  if (record.candidates == nullptr) return puzzle(record, variants::givens_of(record));
  writes_rules() ? with_rules(record, variants::document_of(record))
                 : cells(record, variants::marks_of(*record.candidates));
}

void Page::puzzle(const Record& record, GridView givens) {
  if (record.variant == nullptr || writes_rules()) return grid(record, givens);
  const Document document = with_givens(record, givens);
  const Format format = style.format_of(record);
  if (format == Format::line)
    return attempt(record, style.format == Format::line ? formats::plainest_line(document)
                                                        : formats::one_line(document));
  const bool framed = format == Format::pretty;
  if (formats::write_as(variants::Form::line, document)) {
    if (document.puzzle.geometry().overlapping()) return cells(record, givens);
    begin_block();
    return formats::write_rows(text, givens, framed,
                               {document.puzzle.geometry(), formats::readable_alphabet(document)});
  }
  const Result<std::string> whole = formats::one_line(document);
  if (!whole || whole->starts_with('{') || document.form == variants::Form::typed)
    return with_rules(record, document);
  begin_block();
  text += *whole + '\n';
  std::string rows;
  if (style.format != Format::automatic) formats::write_rows(rows, givens, framed, notation_of(record));
  text += commented(rows);
}

void Page::line(const Record& record, std::string_view result) {
  echo(record);
  text += result;
  text += '\n';
}

void Page::attempt(const Record& record, const Result<std::string>& result) {
  if (result) return line(record, *result);
  // The one limit here is on the search for the solution that a link stores.
  fault = {result.error(), result.error().code == Code::limit ? Status::timeout : Status::invalid};
  failure(record, fault->status);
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
