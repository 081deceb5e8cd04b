// The results of solve, count, check, convert and marks.

#include "formats/check_columns.hpp"
#include "formats/grid_lines.hpp"
#include "pencilmark/variants_batch.hpp"
#include "text/write.hpp"

namespace pencilmark {
namespace formats {

template <>
struct Form<Solution> : Plain<Solution> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<Solution>{{"solution", Type::grid, "The solution; of several, the smallest"},
                       [](Row& row, auto& of) { row.grid(of.result.grid); }},
  };

  static void text(Page& page, const Record& record, const Solution& result) {
    page.grid(record, result.grid);
  }

  /// The usual big job: every puzzle solved, and answered on a bare line.
  static bool at_once(Page page, const Batch& batch, std::span<const Solution> results) {
    return write_grid_lines(page, batch, results, &Solution::grid);
  }
};

template <>
struct Form<Count> : Counting<Count> {};

void put_repairs(Row& row, const Check& check) {
  Json& json = *row.json();
  json.array(check.repairs, [&](Repair repair) {
    json.StartObject();
    json.string("cell").string(row.name_of(repair.cell)).string("digit").Int(repair.digit);
    json.EndObject();
  });
}

void put_breaches(Row& row, const Record& record, const Check& check) {
  Json& json = *row.json();
  json.StartArray();
  if (!check.conflicts.empty()) {
    const variants::Puzzle puzzle = variants::document_of(record).puzzle;
    for (const variants::Breach& breach : variants::check(puzzle)) {
      // The message of a row, column or region starts with that word.
      const std::string_view unit = std::string_view(breach.message).substr(0, breach.message.find(' '));
      json.StartObject();
      json.string("rule").string(breach.rule ? name_of(puzzle.rules().list()[*breach.rule].kind) : unit);
      json.string("cells");
      row.cells(breach.cells);
      json.string("text").string(breach.message).EndObject();
    }
  }
  json.EndArray();
}

template <>
struct Form<Check> : Checking<Check> {};

template <>
struct Form<Copy> : Unsearched<Copy> {
  static constexpr std::array<Column<Copy>, 0> kColumns{};

  static void text(Page& page, const Record& record, const Copy& /*result*/) {
    record.visit([&](const auto& puzzle) { page.grid(record, puzzle); });
  }
};

static void put_marks(Row& row, const Subject<Marked>& of) {
  Json* json = row.json();
  if (json == nullptr) return row.grid(of.result.marks);
  json->StartArray();
  for (int cell = 0; cell < kCellCount; ++cell) {
    const bool given = of.record.puzzle != nullptr && !(*of.record.puzzle)[cell].blank();
    json->string(given ? "" : text::spell(of.result.marks[cell]));
  }
  json->EndArray();
}

template <>
struct Form<Marked> : Unsearched<Marked> {
  static constexpr std::array kColumns = {
      Column<Marked>{{"marks", Type::marks, "Each cell's candidates, and nothing for a given"}, put_marks},
  };

  static void text(Page& page, const Record& record, const Marked& result) {
    page.grid(record, result.marks);
  }
};

}  // namespace formats

template class Writer<Solution>;
template class Writer<Count>;
template class Writer<Check>;
template class Writer<Copy>;
template class Writer<Marked>;

}  // namespace pencilmark
