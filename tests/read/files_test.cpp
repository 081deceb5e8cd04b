// The project's cases, and real files from the corpus.

#include <algorithm>
#include <sstream>

#include "pencilmark/variants_batch.hpp"
#include "read/transcript.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/samples.hpp"

namespace {

using transcript::Item;
using transcript::Items;

Items read_file(const std::string& path) {
  const std::string bytes = files::contents(path);
  Items items = transcript::read(bytes);
  for (const std::size_t chunk : {1, 83}) CHECK(transcript::read(bytes, chunk) == items);
  return items;
}

/// A record as a puzzle: of candidates, the cells that have one.
std::string givens_of(const Item& item) {
  if (item.value.size() != 729) return item.value;
  std::string givens;
  for (int cell = 0; cell < 81; ++cell) {
    std::string digits = item.value.substr(9 * cell, 9);
    std::erase(digits, '.');
    givens += digits.size() == 1 ? digits[0] : '.';
  }
  return givens;
}

/// What `solve --format line` prints for a record, by the oracle. Its message is added to `messages`.
std::string answer(const Item& item, std::string& messages) {
  messages += ":" + std::to_string(item.line) + ": " + item.cause;
  if (!item.cause.empty()) return "invalid";
  const std::string givens = givens_of(item);
  const pencilmark::Puzzle puzzle = samples::puzzle(givens);
  messages += to_string(check(pencilmark::variants::document_of({&puzzle}).puzzle));
  if (!oracle::consistent(givens)) return "invalid";
  std::vector<std::string> solutions = oracle::solutions(givens, 2);
  std::erase_if(solutions, [&](const std::string& solution) {
    for (int cell = 0; item.value.size() == 729 && cell < 81; ++cell) {
      if (item.value[9 * cell + solution[cell] - '1'] == '.') return true;
    }
    return false;
  });
  messages += solutions.empty() ? "no solution" : solutions.size() > 1 ? "more than one" : "";
  return solutions.empty() ? "no solution" : solutions[0];
}

TEST_CASE("every row of expected.tsv holds") {
  const std::vector<std::string> rows = files::lines(files::testdata("cases/expected.tsv"));
  REQUIRE(rows.size() >= 40);
  for (const std::string& row : std::span(rows).subspan(1)) {
    std::istringstream fields(row);
    std::array<std::string, 4> columns;
    for (std::string& column : columns) std::getline(fields, column, '\t');
    const Items items = read_file(files::testdata("cases/" + columns[0]));
    // The oracle knows only 9x9; the program's own tests hold this row.
    if (columns[0] == "six-by-six.txt") {
      CHECK(items.at(0).value == "variant");
      continue;
    }
    std::string answers;
    std::string messages = items.empty() ? "no puzzle" : "";
    for (const Item& item : items) answers += (answers.empty() ? "" : " | ") + answer(item, messages);
    CAPTURE(row, messages);
    CHECK(answers == columns[2]);
    CHECK(messages.find(columns[3]) != std::string::npos);
  }
}

struct RealFile {
  const char* name;
  std::size_t records;
  /// The first row of the first record's givens.
  const char* top;
};

constexpr RealFile kRealFiles[] = {
    {"csv9/gomazarashi.csv", 1, "8.....6.2"},
    {"csv9/keksboter.csv", 1, "7....48.."},
    {"csv9/rafaelpadilla.csv", 1, "5..24..17"},
    {"euler96/dimitri_sudoku.txt", 50, "..3.2.6.."},
    {"euler96/p096_spaced.txt", 49, "2...8.3.."},
    {"euler96/p096_sudoku.txt", 52, "4.....8.5"},
    {"go_challenge/copeland_unsolvable.txt", 1, ".8...9743"},
    {"go_challenge/dtn_test.in", 1, "1.3..6.8."},
    {"go_challenge/husobee_evil.txt", 1, ".3...8..."},
    {"go_challenge/official.txt", 1, "1.3..6.8."},
    {"go_challenge/shaposhnikov_puzzle_and_solution.txt", 1, ".....285."},
    {"go_challenge/white_xwing.txt", 1, ".9......."},
    {"go_challenge/yong_multiple_solution.txt", 1, "1.3..6.8."},
    {"hodoku/generator_output_head.txt", 20, ".5......3"},
    {"hodoku/library_lines.txt", 11, "634289..."},
    {"json/keyed_strings_head.json", 3, "..43..2.9"},
    {"json/rows_null.json", 1, ".8....2.."},
    {"json/sudoku_null.json", 1, "........."},
    {"json/table_zero.json", 1, "1234.6789"},
    {"kaggle_csv/headerless_head.csv", 20, "..43..2.9"},
    {"kaggle_csv/kyubyong_test.csv", 30, ".8..32..1"},
    {"kaggle_csv/puzzle_solution_head.csv", 50, ".7.....43"},
    {"kaggle_csv/quizzes_solutions_head.csv", 50, "..43..2.9"},
    {"lines/dated_gazette.txt", 4, "19.3.7.45"},
    {"lines/top95.txt", 95, "4.....8.5"},
    {"lines/url_header_head.txt", 20, ".94...13."},
    {"opensudoku/gs6-medium.opensudoku", 100, "...81523."},
    {"opensudoku/ogarcia_easy.opensudoku", 100, "379....14"},
    {"pencilmarks/csp_rules_bang.txt", 1, "...13...."},
    {"pencilmarks/forum_sukaku.txt", 1, "........."},
    {"pencilmarks/forum_with_stars.txt", 1, "6.23.5487"},
    {"pencilmarks/simple_sudoku_style.txt", 1, "8..4....."},
    {"pencilmarks/sukaku729_midsolve.txt", 6, "12.3....."},
    {"pencilmarks/unicode_box.txt", 1, ".92..175."},
    {"qqwing/compact.txt", 2, ".29.1.5.7"},
    {"qqwing/csv_solution_stats.csv", 2, ".29.1.5.7"},
    {"qqwing/one_line.txt", 2, ".29.1.5.7"},
    {"qqwing/readable.txt", 2, ".29.1.5.7"},
    {"qqwing/readable_solution_stats.txt", 4, ".29.1.5.7"},
    {"sdk/jkomoros_one_line.sdk", 1, ".57...38."},
    {"sdk/jkomoros_pipes.sdk", 1, ".57...38."},
    {"sdk/sadman_hiddenpair1.sdk", 1, ".6..9...."},
    {"sdk/sadman_xwing.sdk", 1, ".8.7.52.3"},
    {"sdm/learningcurve_head.sdm", 50, "....1...."},
    {"sdm/snow2005.sdm", 100, "..4...2.."},
    {"sdx/sudocue_doc_example.sdx", 1, "2..1.5.93"},
    {"ss/advanced001.ss", 1, "........."},
    {"ss/easy.ss", 1, ".6.....1."},
    {"ss/poulpogaz_multi.ss", 2, ".1.3....."},
};

TEST_CASE("real files are read whole", "[corpus]") {
  for (const auto& [name, records, top] : kRealFiles) {
    CAPTURE(name);
    const Items items = read_file(files::corpus(std::string("formats/") + name));
    REQUIRE(items.size() == records);
    CHECK(givens_of(items[0]).substr(0, 9) == top);
    for (const Item& item : items) {
      REQUIRE(item.cause.empty());
      // That file does give 4 twice in column 6.
      CHECK(oracle::consistent(givens_of(item)) == (name != std::string("ss/easy.ss")));
    }
  }
}

TEST_CASE("real solutions solve the puzzles beside them", "[corpus]") {
  for (const char* name : {"kaggle_csv/headerless_head.csv", "kaggle_csv/kyubyong_test.csv",
                           "kaggle_csv/puzzle_solution_head.csv", "qqwing/csv_solution_stats.csv"}) {
    const std::string bytes = files::contents(files::corpus(std::string("formats/") + name));
    const auto puzzles = transcript::values(bytes);
    const auto solutions = transcript::values(bytes, transcript::Prefer::solutions);
    REQUIRE(puzzles != solutions);
    CHECK(std::ranges::equal(solutions, puzzles, oracle::solves));
  }
}

TEST_CASE("damaged real files are refused with their cause", "[corpus]") {
  const auto messages_for = [](const std::string& name) {
    std::string messages;
    for (const Item& item : read_file(files::corpus("formats/" + name)))
      CHECK(answer(item, messages) == "invalid");
    return messages;
  };
  CHECK(messages_for("go_challenge/copeland_missing_row.txt") == ":1: expected 9 rows, found 8");
  CHECK(messages_for("go_challenge/yong_duplicate.txt").starts_with(":1: 1 is given twice in row 9"));
  CHECK(messages_for("csv9/muehlpfordt_ragged.csv") == ":2: row 2: expected 9 cells, found 8");
  CHECK(messages_for("kaggle_csv/ruined_by_excel.csv").find("spreadsheet") != std::string::npos);
}

TEST_CASE("HoDoKu's library is read as candidates", "[corpus]") {
  const Items items = read_file(files::corpus("techniques/reglib-1.3.txt"));
  CHECK(items.size() == 1112);
  CHECK(std::ranges::all_of(items, [](const Item& item) { return item.value.size() == 729; }));
}

}  // namespace
