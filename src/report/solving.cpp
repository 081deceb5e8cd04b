// The results of solve, convert and marks.

#include "report/form.hpp"
#include "report/grid_lines.hpp"

namespace pencilmark {
namespace report {

template <typename Outcome>
struct Solved : Plain<Outcome> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<Outcome>{{"solution", Type::grid, "The solution; of several, the smallest"},
                      [](Row& row, auto& of) { row.grid(of.result.grid); }},
  };

  static void text(Page& page, const Record& record, const Outcome& result) {
    page.grid(record, result.grid);
  }
};

template <>
struct Form<variants::Solution> : Solved<variants::Solution> {};

template <>
struct Form<Solution> : Solved<Solution> {
  /// The usual big job: every puzzle solved, and answered on a bare line.
  static bool at_once(const Page& page, const Batch& batch, std::span<const Solution> results) {
    return write_grid_lines(page, batch, results, &Solution::grid);
  }
};

template <>
struct Form<Copy> : Unsearched<Copy> {
  static constexpr std::array kColumns = {
      Column<Copy>{
          {"definition", Type::definition, "The puzzle as data, which reads back as the same", false},
          [](Row& row, auto& /*of*/) { row.definition(); },
          Survives::all,
          [](auto& of) { return of.record.error == nullptr; }},
  };

  static void text(Page& page, const Record& record, const Copy& /*result*/) { page.copy(record); }
};

template <>
struct Form<Marked> : Unsearched<Marked> {
  static constexpr std::array kColumns = {
      Column<Marked>{{"marks", Type::marks, "Each cell's candidates, and nothing for a given"},
                     [](Row& row, auto& of) { row.marks(of.result.marks); }},
  };

  static void text(Page& page, const Record& record, const Marked& result) {
    page.marks(record, result.marks);
  }
};

}  // namespace report

template class Writer<Solution>;
template class Writer<variants::Solution>;
template class Writer<Copy>;
template class Writer<Marked>;

}  // namespace pencilmark
