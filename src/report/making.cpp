// The results of generate and minimize.

#include "report/rating_columns.hpp"

namespace pencilmark {
namespace report {

static GridView solution_of(const NewPuzzle& made) {
  return made.variant ? GridView(made.variant->solution) : made.solution;
}

/// Its record is the new puzzle.
template <>
struct Form<NewPuzzle> : Plain<NewPuzzle> {
  static constexpr auto kColumns = [] {
    std::array<Column<NewPuzzle>, 3 + kRatingColumns<NewPuzzle>.size()> columns = {
        Column<NewPuzzle>{{"solution", Type::grid, "Its only one"},
                          [](Row& row, auto& of) { row.grid(solution_of(of.result)); }},
        Column<NewPuzzle>{{"seed", Type::integer, "The seed of the run"},
                          [](Row& row, auto& of) { row.integer(of.result.seed); },
                          Survives::all},
    };
    std::ranges::copy(kRatingColumns<NewPuzzle>, columns.begin() + 2);
    columns.back() = {{"definition", Type::definition, "The puzzle as data, unless it is classic", false},
                      [](Row& row, auto& /*of*/) { row.definition(); },
                      Survives::none,
                      [](auto& of) { return of.record.variant != nullptr; }};
    return columns;
  }();

  static Status status(const NewPuzzle& /*result*/) { return Status::unique; }
  static std::optional<Error> failure(const Record& /*record*/, const NewPuzzle& /*result*/) { return {}; }

  static void text(Page& page, const Record& record, const NewPuzzle& result) {
    const bool echoed = page.style.echo && page.style.format_of(record) == Format::line;
    echoed ? page.grid(record, solution_of(result)) : page.copy(record);
  }
};

template <typename Outcome, auto kGivens>
struct Minimized : OfUnique<Outcome> {
  static constexpr std::array kColumns = {
      Column<Outcome>{
          {"minimal", Type::puzzle, "Some of the givens, with the same solution and none to spare"},
          [](Row& row, auto& of) { row.puzzle(of.result.*kGivens); }},
  };

  static void text(Page& page, const Record& record, const Outcome& result) {
    page.puzzle(record, result.*kGivens);
  }
};

template <>
struct Form<Minimal> : Minimized<Minimal, &Minimal::puzzle> {};
template <>
struct Form<variants::Minimal> : Minimized<variants::Minimal, &variants::Minimal::givens> {};

}  // namespace report

template class Writer<NewPuzzle>;
template class Writer<Minimal>;
template class Writer<variants::Minimal>;

}  // namespace pencilmark
