// The results of shuffle, score and split, and of canon on other sizes.

#include "pencilmark/datasets.hpp"

#include "pencilmark/canon.hpp"
#include "report/form.hpp"
#include "report/grid_lines.hpp"

namespace pencilmark {
namespace report {

constexpr ResultField kShuffledField{"shuffled", Type::puzzle,
                                     "A random equivalent of the source; the same as puzzle"};
constexpr ResultField kShuffledSolutionField{
    "solution", Type::grid, "The solution that came with the puzzle, if one did, changed alike"};
constexpr ResultField kShuffledSourceField{"source", Type::puzzle, "The puzzle as it came"};

template <>
struct Form<Shuffled> : Unsearched<Shuffled> {
  static constexpr std::array kColumns = {
      Column<Shuffled>{kShuffledField, [](Row& row, auto& of) { row.grid(of.result.puzzle); }},
      Column<Shuffled>{kShuffledSolutionField, [](Row& row, auto& of) { row.grid(*of.result.solution); },
                       Survives::none, [](auto& of) { return of.result.solution.has_value(); }},
      Column<Shuffled>{kShuffledSourceField, [](Row& row, auto& of) { row.grid(*of.record.puzzle); }},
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
struct Form<variants::Shuffled> : Unsearched<variants::Shuffled> {
  using Outcome = variants::Shuffled;
  static constexpr bool kNeedsEveryRule = true;
  static constexpr std::array kColumns = {
      Column<Outcome>{kShuffledField,
                      [](Row& row, auto& of) { row.puzzle(of.result.document->puzzle.givens()); }},
      Column<Outcome>{kShuffledSolutionField, [](Row& row, auto& of) { row.grid(of.result.solution); },
                      Survives::none, [](auto& of) { return !of.result.solution.empty(); }},
      Column<Outcome>{kShuffledSourceField,
                      [](Row& row, auto& of) {
                        std::string line;
                        write_puzzle_line(line, of.record);
                        row.text(line);
                      }},
  };

  /// The record with the shuffled puzzle in place of its own.
  static Record shown(Record record, const Outcome& result, std::optional<Origin>& scratch) {
    scratch.emplace(record.origin != nullptr ? *record.origin : Origin());
    if (!scratch->members.empty())
      scratch->members = shuffle_members(*scratch, variants::document_of(record), result);
    return in_place_of(record, result, *scratch);
  }

  static void text(Page& page, const Record& record, const Outcome& result) {
    Origin origin;
    const Record shuffled = in_place_of(record, result, origin);
    if (!page.style.echo || page.style.format_of(record) != Format::line) return page.copy(shuffled);
    // It is the source that is echoed.
    Style style = page.style;
    style.echo = false;
    write_puzzle_line(page.text, record);
    Page plain{page.text += ' ', style};
    plain.copy(shuffled);
    page.fault = plain.fault;
  }

  static Record in_place_of(Record record, const Outcome& result, Origin& origin) {
    origin.document = std::make_shared<const variants::Document>(*result.document);
    record.origin = &origin;
    if (record.variant != nullptr) {
      record.variant = origin.document.get();
    } else {
      record.puzzle = &*result.classic;
    }
    return record;
  }
};

template <typename Outcome>
struct Canonised : Unsearched<Outcome> {
  static constexpr std::array kColumns = {
      Column<Outcome>{{"canonical", Type::puzzle, "The smallest equivalent puzzle"},
                      [](Row& row, auto& of) { row.puzzle(of.result.form); }},
  };

  static std::optional<Error> failure(const Record& record, const Outcome& result) {
    const variants::Rules& rules = variants::rules_of(record);
    if (has_canonical(rules)) return Unsearched<Outcome>::failure(record, result);
    return Error::of(
        Code::unsupported,
        "only plain 4x4, 6x6 and 9x9 have a canonical form, and this puzzle is " + describe(rules));
  }

  static void text(Page& page, const Record& record, const Outcome& result) {
    page.puzzle(record, result.form);
  }
};

template <>
struct Form<Canonical> : Canonised<Canonical> {};
template <>
struct Form<variants::Canonical> : Canonised<variants::Canonical> {};

template <>
struct Form<Placed> : Unsearched<Placed> {
  static constexpr std::array kColumns = {
      Column<Placed>{{"part", Type::text, "The name of the part that it belongs to"},
                     [](Row& row, auto& of) { row.text(of.result.name); }},
  };

  static void text(Page& page, const Record& record, const Placed& result) { page.line(record, result.name); }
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
      Column<Score>{
          {"conflicts", Type::integer, "Its cells that repeat a digit in a house, or break another rule"},
          [](Row& row, auto& of) { row.integer(of.result.conflicts); }},
      Column<Score>{{"malformed", Type::boolean, "Whether the attempt is missing or could not be read"},
                    [](Row& row, auto& of) { row.boolean(of.result.malformed); }},
  };

  static void text(Page& page, const Record& record, const Score& result) {
    const char* verdict = result.correct ? "correct " : result.malformed ? "malformed " : "wrong ";
    const auto blanks = std::ranges::count(variants::givens_of(record), 0);
    page.line(record, verdict + std::to_string(result.cells_right) + '/' + std::to_string(blanks));
  }
};

}  // namespace report

template class Writer<Shuffled>;
template class Writer<variants::Shuffled>;
template class Writer<Canonical>;
template class Writer<variants::Canonical>;
template class Writer<Placed>;
template class Writer<Score>;

}  // namespace pencilmark
