// The results of `marks --counts` and `minimize --rules`.

#include "report/clues.hpp"
#include "report/form.hpp"

namespace pencilmark {
namespace report {

using variants::CandidateCounts;
using variants::MinimalClues;

/// "2:4,3:8" for a cell where four solutions have a 2 and eight have a 3. A count that reached the limit ends
/// in a plus.
static std::string counts_of_cell(const CandidateCounts& result, std::size_t cell, std::string_view between) {
  std::string text;
  for (std::size_t i = 0; i < result.counts[cell].size(); ++i) {
    const std::uint64_t count = result.counts[cell][i];
    if (count == 0) continue;
    text.append(text.empty() ? "" : between).append(std::to_string(i + 1) + ':' + std::to_string(count));
    if (!result.complete && count == result.solutions) text += '+';
  }
  return text;
}

static std::string counts_line(const CandidateCounts& result) {
  std::string line;
  for (std::size_t cell = 0; cell < result.counts.size(); ++cell)
    line.append(cell == 0 ? "" : " ").append(counts_of_cell(result, cell, ","));
  return line;
}

static void put_counts(Row& row, const CandidateCounts& result) {
  Json* json = row.json();
  if (json == nullptr) return row.text(counts_line(result));
  json->array(result.counts, [&](const std::vector<std::uint64_t>& digits) {
    json->StartObject();
    for (std::size_t i = 0; i < digits.size(); ++i) {
      if (digits[i] > 0) json->string(std::to_string(i + 1)).Uint64(digits[i]);
    }
    json->EndObject();
  });
}

template <>
struct Form<CandidateCounts> : Plain<CandidateCounts> {
  static constexpr std::array kColumns = {
      Column<CandidateCounts>{{"marks", Type::marks, "Each cell's candidates, and nothing for a given"},
                              [](Row& row, auto& of) { row.marks(of.result.marks()); }},
      Column<CandidateCounts>{
          {"counts", Type::list,
           "With counts: for each cell, an object from a digit to its number of solutions, "
           "up to the limit"},
          [](Row& row, auto& of) { put_counts(row, of.result); }},
      Column<CandidateCounts>{{"count", Type::integer, "With counts: the solutions, up to the limit"},
                              [](Row& row, auto& of) { row.integer(of.result.solutions); }},
      Column<CandidateCounts>{{"complete", Type::boolean, "With counts: false when they reach the limit"},
                              [](Row& row, auto& of) { row.boolean(of.result.complete); }},
  };

  static void text(Page& page, const Record& record, const CandidateCounts& result) {
    if (page.style.format == Format::fpuzzles) return page.marks(record, result.marks());
    if (page.style.format_of(record) == Format::line) return page.line(record, counts_line(result));
    page.begin_block();
    page.text += std::to_string(result.solutions) + (result.complete ? "" : "+") +
                 (result.status == Status::unique ? " solution\n" : " solutions\n");
    const GridView givens = variants::givens_of(record);
    for (int cell = 0; cell < std::ssize(result.counts); ++cell) {
      if (givens.empty() || givens[cell] == 0)
        page.text += notation_of(record).geometry.name(cell) + ' ' + counts_of_cell(result, cell, " ") + '\n';
    }
  }
};

/// A batch whose one record is the minimal puzzle, with the title and form of the original.
static Batch as_record(const Record& original, const MinimalClues& result) {
  variants::Document document = variants::document_of(original);
  document.puzzle = *result.puzzle;
  Batch batch;
  add_to(batch, std::move(document), original.line, original.one_line);
  return batch;
}

static void put_minimal(Row& row, const Record& record, const MinimalClues& result) {
  std::string line;
  write_puzzle_line(line, as_record(record, result)[0]);
  row.text(line);
}

template <>
struct Form<MinimalClues> : OfUnique<MinimalClues> {
  static constexpr std::array kColumns = {
      Column<MinimalClues>{
          {"minimal", Type::puzzle, "Some of the clues, with the same solution and none to spare"},
          [](Row& row, auto& of) { put_minimal(row, of.record, of.result); }},
      Column<MinimalClues>{
          {"removed", Type::object,
           "With rules: the givens, as cells, and the rules, as indexes, that were taken out", false},
          [](Row& row, auto& of) { put_clues(row, of.result.removed); }},
  };

  static void text(Page& page, const Record& record, const MinimalClues& result) {
    // The echo is of the original, which has other rules.
    Style silent = page.style;
    if (std::exchange(silent.echo, false) && silent.format_of(record) == Format::line &&
        write_puzzle_line(page.text, record))
      page.text += ' ';
    Page rest{page.text, silent};
    rest.copy(as_record(record, result)[0]);
    page.fault = rest.fault;
  }
};

}  // namespace report

template class Writer<variants::CandidateCounts>;
template class Writer<variants::MinimalClues>;

}  // namespace pencilmark
