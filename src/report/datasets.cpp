// The results of shuffle and score.

#include "pencilmark/datasets.hpp"

#include "report/form.hpp"
#include "report/grid_lines.hpp"

namespace pencilmark {
namespace report {

template <>
struct Form<Shuffled> : Unsearched<Shuffled> {
  static constexpr std::array kColumns = {
      Column<Shuffled>{{"shuffled", Type::grid, "A random equivalent of the source; the same as puzzle"},
                       [](Row& row, auto& of) { row.grid(of.result.puzzle); }},
      Column<Shuffled>{
          {"solution", Type::grid, "The solution that came with the puzzle, if one did, changed alike"},
          [](Row& row, auto& of) { row.grid(*of.result.solution); },
          Survives::none,
          [](auto& of) { return of.result.solution.has_value(); }},
      Column<Shuffled>{{"source", Type::grid, "The puzzle as it came"},
                       [](Row& row, auto& of) { row.grid(*of.record.puzzle); }},
  };

  static Record shown(Record record, const Shuffled& result, std::optional<Origin>& scratch) {
    record.puzzle = &result.puzzle;
    if (record.origin == nullptr || record.origin->members.empty()) return record;
    scratch.emplace(*record.origin).members = shuffle_members(*record.origin, result);
    record.origin = &*scratch;
    return record;
  }

  static void text(Page& page, const Record& record, const Shuffled& result) {
    page.puzzle(record, result.puzzle);
  }
  static bool at_once(const Page& page, const Batch& batch, std::span<const Shuffled> results) {
    return write_grid_lines(page, batch, results, &Shuffled::puzzle);
  }
};

template <>
struct Form<Score> : Plain<Score> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<Score>{{"correct", Type::boolean, "Whether the attempt is a solution"},
                    [](Row& row, auto& of) { row.boolean(of.result.correct); }},
      Column<Score>{{"cells_right", Type::integer, "The puzzle's blanks that the attempt has right"},
                    [](Row& row, auto& of) { row.integer(of.result.cells_right); }},
      Column<Score>{{"cells_blank", Type::integer, "The puzzle's blanks that the attempt leaves blank"},
                    [](Row& row, auto& of) { row.integer(of.result.cells_blank); }},
      Column<Score>{{"givens_changed", Type::integer, "The givens that it alters or leaves out"},
                    [](Row& row, auto& of) { row.integer(of.result.givens_changed); }},
      Column<Score>{{"conflicts", Type::integer, "Its cells that repeat a digit in a row, column or box"},
                    [](Row& row, auto& of) { row.integer(of.result.conflicts); }},
      Column<Score>{{"malformed", Type::boolean, "Whether the attempt is missing or could not be read"},
                    [](Row& row, auto& of) { row.boolean(of.result.malformed); }},
  };

  static void text(Page& page, const Record& record, const Score& result) {
    const char* verdict = result.correct ? "correct " : result.malformed ? "malformed " : "wrong ";
    const int blanks = kCellCount - record.puzzle->given_count();
    page.line(record, verdict + std::to_string(result.cells_right) + '/' + std::to_string(blanks));
  }
};

}  // namespace report

template class Writer<Shuffled>;
template class Writer<Score>;

}  // namespace pencilmark
