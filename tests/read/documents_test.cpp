// Tables, JSON, XML, candidates, and what the program itself writes.

#include "formats/grid_text.hpp"
#include "pencilmark/text.hpp"
#include "read/checks.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace {

using namespace pencilmark;
using namespace spelling;

TEST_CASE("a table's header names the column to read") {
  reads("solution,puzzle\n" + kSolved + "," + kA + "\n", {kA});
  reads("solution;start\n" + kSolved + ";" + kA + "\n", {kA});
  reads("id,solution\n1," + kSolved + "\n", {kSolved});
  reads("Puzzle\tGrid\n1\t" + kA + "\n2\t" + kB + "\n", {kA, kB});
  reads("sep=;\n\"Solution\"; \"Quizzes\"\n\"" + kSolved + "\"; \"" + zeros(kA) + "\"\n;\n", {kA});
  reads("Hard, Sudoku\n" + kA + "," + kSolved + "\n", {kA});
  reads(repeat(",puzzle,solution\n0," + kA + "," + kSolved + "\n", 2), {kA, kA});
  reads("note,puzzle\n\"two\nlines, \"\"quoted\"\"\"," + kA + "\n,\"" + grid(kB) + "\"\n", {kA, kB});
  reads("id,puzzle\n1,\"" + json_rows(kA) + "\"\n", {kA});
  reads("puzzle,solution\n," + kSolved + "\n12," + kSolved + "\n" + kB + ",\n", {kBad, kBad, kB});
  reads("puzzle,note\n" + kA + ",\"open\n" + kB + ",shut\n", {kBad, kB});
  reads("id,puzzle\n1," + kA + "\n" + grid(kB), {kA, kB});
}

TEST_CASE("JSON and pasted arrays") {
  const std::string rows = json_rows(kA);
  for (const std::string& text :
       {rows,
        json_rows(kA, "null"),
        json_rows(kA, "\"\""),
        "[" + lay_out("@, ", kA, "0") + "]",
        "\"" + kA + "\"",
        "{\"solution\":" + json_rows(kSolved) + ",\"value\":" + rows + ",\"size\":[9,9]}",
        "{\"puzzle\":\"Daily 12\",\"data\":{\"cells\":" + rows + "}}",
        "{\"board\":\"" + kB + "\",\"puzzle\":\"" + kA + "\"}",
        "{\"puzzle\":\"" + lay_out("@@@@@@@@@\\n", kA, "\\u00b7") + "\"}",
        "// saved\n{board: " + rows + ",}",
        "board = [\n" + lay_out("  [@, @, @, @, @, @, @, @, @],  # row\n", kA, "None") + "]\nprint(board)\n",
        "board = [" + lay_out("['@','@','@','@','@','@','@','@','@'],", kA) + "]",
        "grid = np.array(" + rows + ", dtype=int)",
        "[" + lay_out("[@. @. @. @. @. @. @. @. @.]\n", kA, "0") + "]",
        "rows = [" + lay_out("\"@@@@@@@@@\", ", kA) + "]",
        "g = (" + lay_out("(@,@,@,@,@,@,@,@,@),\n", kA, "0") + ")",
        "b := [9][9]int{" + lay_out("{@,@,@,@,@,@,@,@,@},", kA, "0") + "}",
        "int g[81] =\n{ /* easy\n */\n" + lay_out("@, @, @, @, @, @, @, @, @,\n", kA, "0") + "};",
        "int[][] b = new int[][] {\n" + lay_out("{ @,@,@, @,@,@, @,@,@ },\n", kA, "0") + "};",
        "```json\n" + replaced(rows, "3", "3.0") + "\n```\n"}) {
    reads(text, {kA});
  }
  reads("[" + lay_out("\"@@@@@@@@@\",", kSolved) + "]", {kSolved});
  reads("[\"" + kA + "\",\"" + kB + "\"]", {kA, kB});
  reads("[null,\"" + kA + "\",\"" + kB.substr(1) + "\",{}]", {kBad, kA, kBad, kBad});
  reads("{\"easy\":[" + rows + "],\n\"hard\":[" + json_rows(kB) + "]}", {kA, kB});
  const std::string good = "{\"puzzle\":\"" + kA + "\"}\n";
  for (const char* broken : {"{\"puzzle\":\"..3", "{\"puzzle\":12", "{\"puzzle\":12,", "{}",
                             "{\"puzzle\":\"abc\"}", "{\"a\" 1}"}) {
    reads(good + broken + "\n" + good, {kA, kBad, kA});
  }
  refuses(replaced(rows, "0,0],[0", "0],[0,0"), "row 1: expected 9 cells, found 8");
  refuses(replaced(rows, "3", "10"), "'10'");
  refuses(replaced(rows, "3", "-1"), "r1c4");
  reads(json_rows(kA, "-1"), {kA});
  refuses(replaced(rows, "3", "3.5"), "'3.5'");
  refuses(replaced(rows, "3", "NaN"), "'NaN'");
  refuses(replaced(rows, "3", "[3]"), "row 1");
  refuses(replaced(rows, "3,", "3,,"), "unexpected ','");
  refuses(rows.substr(0, rows.size() - 1), "never closed");
  refuses(json_rows(kA.substr(9)), "expected 9 rows, found 8");
  refuses("{\"board\":[],\"solution\":" + json_rows(kSolved) + "}", "'board'");
  refuses("{\"sudoku\":" + rows + ",\"anti_king\":true}", "anti_king");
  refuses("{\"data_type\":\"boxes\",\"data\":" + rows + "}", "boxes");
}

TEST_CASE("OpenSudoku") {
  const auto game = [](const std::string& cells) {
    return "<game\n state='1' data=\"" + zeros(cells) + "\"/>";
  };
  const std::string head = "<?xml version=\"1.0\"?><opensudoku><comment>\n123456789\n</comment>";
  reads(head + game(kA) + "<!--" + game(kA) + "-->" + game(kB.substr(1)) + game(kB) + "</opensudoku>",
        {kA, kBad, kB});
  reads(head + game(kA) + game(kB).substr(0, 50), {kA, kBad});
  std::string saved = "<opensudoku version='2'><game data='version: 1&#10;";
  for (int cell = 0; cell < 81; ++cell)
    saved += kSolved[cell] + std::string(kA[cell] == '.' ? "|1,2,|1|" : "|-|0|");
  reads(saved + "'/></opensudoku>", {kA});
}

TEST_CASE("candidates") {
  std::string marks;
  std::string flagged;
  std::string unsettled;
  for (int cell = 0; cell < 81; ++cell) {
    marks += cell % 2 == 0 ? "1...5...9" : "..3......";
    flagged += std::string(cell % 2 == 1   ? "u3"
                           : cell % 4 == 0 ? "*159"
                                           : "19-5") +
               (cell % 9 == 8 ? "\n" : " ");
    unsettled += cell % 2 == 0 ? "159 " : "3 ";
  }
  reads(marks, {marks});
  reads(zeros(marks) + " 11.7", {marks});
  reads(flagged, {marks});
  reads(unsettled, {marks});
  refuses(marks.substr(1), "729");
  refuses(replaced(marks, "5", "6"), "r1c1");

  // A 5 in r1c1, with 1 deleted from r1c2 and 9 from r9c9.
  const auto library = parse_candidates(":0100:5:+5" + std::string(80, '.') + ":112 999:::");
  REQUIRE(library);
  CHECK((*library)[0] == DigitSet::of(5));
  CHECK((*library)[1] == DigitSet::all() - DigitSet::of(5) - DigitSet::of(1));
  CHECK((*library)[80] == DigitSet::all() - DigitSet::of(9));
  CHECK((*library)[40] == DigitSet::all());
  refuses(":0100:5:" + kA + ":110:::", "'110'");
  refuses(":0100:5:" + kA.substr(1) + "::::", "found 80");
}

TEST_CASE("the program's own outputs read back") {
  const std::string lines =
      kA + " " + kSolved + "\ninvalid\nno solution\ntimeout\nmultiple\n" + kB + " no solution\n";
  reads(lines, {kA, kBad, kBad, kBad, kBad, kB});
  reads(lines, {kSolved, kBad, kBad, kBad, kBad, kBad}, Prefer::solutions);
  reads(kSolved + "\n" + grid(kSolved), {kSolved, kSolved}, Prefer::solutions);
  const std::string csv = "puzzle,solution,status,error\n" + kA + "," + kSolved +
                          ",unique,\n,,invalid,\"expected 81 cells, found 80\"\n" + kB +
                          ",,unsolvable,no solution\n";
  reads(csv, {kA, kBad, kB});
  reads(csv, {kSolved, kBad, kBad}, Prefer::solutions);
  reads("puzzle,er,ep,ed,level,effort,technique,status,error\n,,,,,,,invalid,x\n", {kBad});
  const std::string json =
      "{\"status\":\"unique\",\"marks\":[" + repeat("\"12\",\"\",", 40) + "\"3\"],\"puzzle\":\"" + kA +
      "\",\"solution\":\"" + kSolved + "\"}\n{\"status\":\"invalid\",\"error\":\"found 80\"}\n" +
      "{\"status\":\"unsolvable\",\"puzzle\":\"" + kB + "\",\"error\":\"no solution\"}\n";
  reads(json, {kA, kBad, kB});
  reads(json, {kSolved, kBad, kBad}, Prefer::solutions);
}

template <typename Grid>
Values written(const Grid& value) {
  Values texts(3);
  formats::write_line(texts[0], value);
  formats::write_rows(texts[1], value, false);
  formats::write_rows(texts[2], value, true);
  return texts;
}

Values written(const Candidates& marks) { return written(variants::marks_of(marks)); }

TEST_CASE("what is written reads back exactly") {
  Values puzzles = awkward_puzzles();
  puzzles.emplace_back(81, '.');
  for (const std::string& puzzle : puzzles) {
    const Values texts = written(samples::puzzle(puzzle));
    CHECK(texts[0] == puzzle);
    CHECK(texts[1] == grid(puzzle));
    for (const std::string& text : texts) reads(text + "\n" + text, {puzzle, puzzle});
  }
  samples::Maker maker(9);
  for (int round = 0; round < 200; ++round) {
    std::array<DigitSet, kCellCount> sets;
    for (DigitSet& set : sets) {
      const std::array kinds{DigitSet(), DigitSet::all(), DigitSet::of(1 + maker.below(9)),
                             DigitSet::from_bits(maker.below(512))};
      set = kinds[maker.below(round % 40 + 1) < 30 && round < 120 ? round % 4 : maker.below(4)];
    }
    const Values texts = written(Candidates(sets));
    for (const std::string& text : texts) reads(text + "\n" + text, {texts[0], texts[0]});
  }
}

TEST_CASE("parse_puzzle and parse_candidates take exactly one puzzle") {
  CHECK(*parse_puzzle(grid(kA)) == samples::puzzle(kA));
  CHECK(*parse_puzzle(grid(kA) + "\n" + kA) == samples::puzzle(kA));
  CHECK(!parse_puzzle(grid(kA) + "\n" + kB));
  CHECK((*parse_candidates(kA))[0] == DigitSet::all());
  CHECK((*parse_candidates(kA))[3] == DigitSet::of(3));
  CHECK(parse_puzzle("").error().message == "no puzzle found");
  CHECK(parse_puzzle("\n" + kA.substr(1)).error().message == "line 2: expected 81 cells, found 80");
  CHECK(parse_puzzle(kA + "\n" + kB).error().message == "line 2: expected one puzzle, found a second");
  CHECK(parse_puzzle(repeat("123456789", 81)).error().message ==
        "line 1: this needs a puzzle's givens, and it is a grid of pencil marks");
}

TEST_CASE("printable escapes what could steer a terminal") {
  CHECK(printable("a\x1b[0m\n\x7f") == "a\\x1b[0m\\x0a\\x7f");
  CHECK(printable("é数\xff\xc2\x9b\xe2\x80\xa8\xed\xa0\x80") == "é数\\xff\\u009b\\u2028\\xed\\xa0\\x80");
}

}  // namespace
// NOLINTEND(performance-inefficient-string-concatenation)
