// The results of generate, minimize and canon.

#include "formats/rating_columns.hpp"

namespace pencilmark {
namespace formats {

/// Its record is the new puzzle.
template <>
struct Form<NewPuzzle> : Plain<NewPuzzle> {
  static constexpr auto kColumns = [] {
    std::array<Column<NewPuzzle>, 2 + kRatingColumns<NewPuzzle>.size()> columns = {
        Column<NewPuzzle>{{"solution", Type::grid, "Its only one"},
                          [](Row& row, auto& of) { row.grid(of.result.solution); }},
        Column<NewPuzzle>{{"seed", Type::integer, "The seed of the run"},
                          [](Row& row, auto& of) { row.integer(of.result.seed); },
                          Survives::timeout},
    };
    std::ranges::copy(kRatingColumns<NewPuzzle>, columns.begin() + 2);
    return columns;
  }();

  static Status status(const NewPuzzle& /*result*/) { return Status::unique; }
  static std::string failure(const Record& /*record*/, const NewPuzzle& /*result*/) { return {}; }

  static void text(Page& page, const Record& record, const NewPuzzle& result) {
    const bool echoed = page.style.echo && page.style.format_of(record) == Format::line;
    page.grid(record, echoed ? result.solution : result.puzzle);
  }
};

template <>
struct Form<Minimal> : Plain<Minimal> {
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<Minimal>{
          {"minimal", Type::puzzle, "Some of the givens, with the same solution and none to spare"},
          [](Row& row, auto& of) { row.grid(of.result.puzzle); }},
  };

  static std::string failure(const Record& record, const Minimal& result) {
    return record.candidates != nullptr ? needs_givens("minimize") : cause_of(record, result.status);
  }
  static void text(Page& page, const Record& record, const Minimal& result) {
    page.grid(record, result.puzzle);
  }
};

template <>
struct Form<Canonical> : Unsearched<Canonical> {
  static constexpr std::array kColumns = {
      Column<Canonical>{{"canonical", Type::grid, "The smallest equivalent puzzle"},
                        [](Row& row, auto& of) { row.grid(of.result.form); }},
  };

  static std::string failure(const Record& record, const Canonical& result) {
    return record.candidates != nullptr ? needs_givens("canon") : Unsearched::failure(record, result);
  }
  static void text(Page& page, const Record& record, const Canonical& result) {
    page.grid(record, result.form);
  }
};

}  // namespace formats

template class Writer<NewPuzzle>;
template class Writer<Minimal>;
template class Writer<Canonical>;

}  // namespace pencilmark
