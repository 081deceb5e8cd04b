// The results for other sizes and variants. Each has the fields of the classic result beside which it is
// written, so that both may stand in one table.

#include "formats/check_columns.hpp"
#include "formats/variant_text.hpp"
#include "pencilmark/variants_answers.hpp"

namespace pencilmark {
namespace formats {

/// The record's `error` only says that it is not classic, which is no fault here.
static std::string variant_cause(const Record& record, Status status) {
  if (status != Status::invalid || record.variant == nullptr) return cause_of(record, status);
  return variants::to_string(variants::check(record.variant->puzzle));
}

/// Of the statuses, `kFine` are no failure.
template <typename Outcome, Status... kFine>
struct OfVariant : Plain<Outcome> {
  static std::string failure(const Record& record, const Outcome& result) {
    if (record.variant == nullptr && record.error == nullptr)
      throw std::invalid_argument("this result is for a record that is a variant");
    return ((result.status == kFine) || ...) ? std::string() : variant_cause(record, result.status);
  }
};

template <typename Outcome>
using SearchedVariant = OfVariant<Outcome, Status::multiple>;
template <typename Outcome>
using UnsearchedVariant = OfVariant<Outcome, Status::multiple, Status::unsolvable>;

static void put_symbols(Row& row, const Record& record, const variants::Grid& grid) {
  row.text(variants::to_string(grid, record.variant->alphabet));
}

static void put_variant_marks(Row& row, const Subject<variants::Marked>& of) {
  const variants::Document& document = *of.record.variant;
  Json* json = row.json();
  if (json == nullptr) return row.text(marks_line(document, of.result.marks));
  std::vector<std::string> cells = spell_marks(document, of.result.marks);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (document.puzzle.givens()[cell] != 0) cells[cell].clear();
  }
  json->array(cells, [&](const std::string& marks) { json->string(marks); });
}

static void put_minimal(Row& row, const Subject<variants::Minimal>& of) {
  const Result<std::string> line = one_line(with_givens(*of.record.variant, of.result.givens));
  row.text(line ? *line : variants::to_string(of.result.givens, of.record.variant->alphabet));
}

/// Only classic puzzles are rated.
constexpr Column<variants::Made> unrated(std::string_view name, Type type) {
  return {{name, type, ""}, nullptr, Survives::none, [](const variants::Made& /*made*/) { return false; }};
}

template <>
struct Form<variants::Solution> : SearchedVariant<variants::Solution> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {Column<variants::Solution>{
      {"solution", Type::grid, ""}, [](Row& row, auto& of) { put_symbols(row, of.record, of.result.grid); }}};

  static void text(Page& page, const Record& record, const variants::Solution& result) {
    write_solution(page, record, result.grid);
  }
};

template <>
struct Form<variants::Counted> : Counting<variants::Counted> {
  static std::string failure(const Record& record, const variants::Counted& result) {
    return result.status == Status::invalid ? variant_cause(record, result.status)
                                            : Counting::failure(record, result);
  }
};

template <>
struct Form<variants::Diagnosis> : Checking<variants::Diagnosis> {
  static std::string failure(const Record& record, const variants::Diagnosis& result) {
    return variant_cause(record, result.status);
  }
};

template <>
struct Form<variants::Copied> : UnsearchedVariant<variants::Copied> {
  static constexpr std::array<Column<variants::Copied>, 0> kColumns{};

  static void text(Page& page, const Record& record, const variants::Copied& /*result*/) {
    write_puzzle(page, record, *record.variant);
  }
};

template <>
struct Form<variants::Marked> : UnsearchedVariant<variants::Marked> {
  static constexpr std::array kColumns = {
      Column<variants::Marked>{{"marks", Type::marks, ""}, put_variant_marks}};

  static void text(Page& page, const Record& record, const variants::Marked& result) {
    write_marks(page, record, result.marks);
  }
};

template <>
struct Form<variants::Minimal> : OfVariant<variants::Minimal> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<variants::Minimal>{{"minimal", Type::puzzle, ""}, put_minimal}};

  static void text(Page& page, const Record& record, const variants::Minimal& result) {
    write_puzzle(page, record, with_givens(*record.variant, result.givens));
  }
};

template <>
struct Form<variants::Made> : OfVariant<variants::Made> {
  using Made = variants::Made;
  static constexpr std::array kColumns = {
      Column<Made>{{"solution", Type::grid, ""},
                   [](Row& row, auto& of) { put_symbols(row, of.record, of.result.solution); }},
      Column<Made>{{"seed", Type::integer, ""},
                   [](Row& row, auto& of) { row.integer(of.result.seed); },
                   Survives::all},
      unrated("er", Type::rating),
      unrated("ep", Type::rating),
      unrated("ed", Type::rating),
      Column<Made>{{"level", Type::level, ""},
                   [](Row& row, auto& of) { row.text(to_string(*of.result.level)); },
                   Survives::none,
                   [](const Made& made) { return made.level.has_value(); }},
      unrated("effort", Type::integer),
      unrated("technique", Type::technique),
  };

  static void text(Page& page, const Record& record, const Made& result) {
    if (!page.style.echo || page.style.format_of(record) != Format::line)
      return write_puzzle(page, record, *record.variant);
    page.line(record, variants::to_string(result.solution, record.variant->alphabet));
  }
};

}  // namespace formats

template class Writer<variants::Solution>;
template class Writer<variants::Counted>;
template class Writer<variants::Diagnosis>;
template class Writer<variants::Copied>;
template class Writer<variants::Marked>;
template class Writer<variants::Minimal>;
template class Writer<variants::Made>;

}  // namespace pencilmark
