// Each form, its relatives, and the ways in which each goes wrong.

#include <algorithm>

#include "pencilmark/text.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"
#include "text/spelling.hpp"
#include "text/transcript.hpp"
#include "text/write.hpp"

namespace {

using namespace pencilmark;
using namespace spelling;
using transcript::Prefer;
using transcript::Values;

const std::string kA(kFirst);
const std::string kB(kSecond);
const std::string kSolved(kFirstSolution);
const std::string kBad = "invalid";

void reads(const std::string& text, const Values& expected, Prefer prefer = Prefer::puzzles) {
  CAPTURE(text);
  CHECK(transcript::values(text, prefer) == expected);
  CHECK(transcript::read(text, 1, prefer) == transcript::read(text, SIZE_MAX, prefer));
}

void refuses(const std::string& text, const std::string& cause, std::uint64_t line = 1) {
  const auto items = transcript::read(text);
  CAPTURE(text, cause, items.empty() ? "" : items[0].cause);
  reads(text, {kBad});
  CHECK((!items.empty() && items[0].cause.find(cause) != std::string::npos && items[0].line == line));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

std::string zeros(const std::string& cells) { return lay_out("@", cells, "0"); }

/// Seeded puzzles, and some whose blank rows and edges look like frames and margins.
Values awkward_puzzles() {
  samples::Maker maker(5);
  const std::string row(9, '.');
  Values puzzles{kA,
                 kSolved,
                 row + kA.substr(9),
                 kA.substr(0, 72) + row,
                 row + kSolved.substr(9),
                 kA.substr(0, 27) + row + row + row + kA.substr(54),
                 repeat(row, 8) + "........5"};
  for (int i = 0; i < 40; ++i) puzzles.push_back(maker.with_givens(4 + 2 * i % 76));
  return puzzles;
}

TEST_CASE("every layout reads with every blank, alone and in company") {
  const std::string boxed = repeat("| @ @ @ | @ @ @ | @ @ @ |\n", 3);
  const Values patterns{
      "@@@@@@@@@\n",
      "@ @ @ @ @ @ @ @ @\n",
      "@@@ @@@ @@@\r\n",
      "@,@,@,@,@,@,@,@,@\n",
      "@, @, @, @, @, @, @, @, @,\n",
      "@;@;@;@;@;@;@;@;@\r",
      "\t@\t@\t@\t@\t@\t@\t@\t@\t@\n",
      "|@|@|@|@|@|@|@|@|@|\n",
      "[@, @, @, @, @, @, @, @, @]\n",
      "\"@@@@@@@@@\",\n",
      "@ @ @ @ @ @ @ @ @  // a row\n",
      "@ @ @ @ @ @ @ @ @\r\r\n",
      repeat("@ @ @  @ @ @  @ @ @\n", 3) + "\n",
      "+-------+-------+-------+\n" + boxed,
      "╔═══╤═══╗\n║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n",
      repeat("@@@|@@@|@@@\n", 3) + "---+---+---\n",
      repeat("@", 81) + "\n",
      repeat("@ ", 81) + "\n",
      repeat("@,", 80) + "@\n",
      repeat("@@@@@@@@@ ", 9) + "\n",
      repeat("@@@@@@@@@/", 8) + "@@@@@@@@@ hard\n",
      repeat("@ @ @ | ", 27) + "\n",
      "Puzzle 12: " + repeat("@", 81) + " # 7.1\n",
  };
  const Values puzzles = awkward_puzzles();
  for (const std::string& pattern : patterns) {
    for (const char* blank : {".", "0", "_", "x", "X", "*", "-", "·"}) {
      std::string together;
      std::string titled;
      for (const std::string& puzzle : puzzles) {
        together += lay_out(pattern, puzzle, blank);
        titled += "Grid 7\n" + lay_out(pattern, puzzle, blank);
      }
      CAPTURE(pattern, blank);
      CHECK(transcript::values(together) == puzzles);
      CHECK(transcript::values(titled) == puzzles);
    }
  }
}

TEST_CASE("a sheet's empty fields are blanks, and its margins are not") {
  const Values patterns{"@,@,@,@,@,@,@,@,@\n",           "@;@;@;@;@;@;@;@;@\n",
                        "@\t@\t@\t@\t@\t@\t@\t@\t@\r\n", "@,@,@,@,@,@,@,@,@,\n",
                        "@|@|@|@|@|@|@|@|@\n",           "|@|@|@|@|@|@|@|@|@|\n",
                        "@, @, @, @, @, @, @, @, @\n",   repeat("@,", 80) + "@\n"};
  for (const std::string& pattern : patterns) {
    for (const std::string& puzzle : awkward_puzzles()) {
      const std::string text = lay_out(pattern, puzzle, "");
      // With a margin on one side and an empty column on the other, either could be the margin.
      const bool ambiguous = pattern.ends_with(",\n") && text.starts_with(',') &&
                             std::ranges::none_of(text.begin(), text.end(), [&, last = '\n'](char c) mutable {
                               return std::exchange(last, c) == '\n' && c != ',';
                             });
      if (!ambiguous) reads(text, {puzzle});
    }
  }
  const std::string sheet = lay_out("@,@,@,@,@,@,@,@,@\n", kA, "");
  const std::string spacer = ",,,,,,,,\n";
  reads("Sudoku,,,,,,,,\n" + spacer + sheet, {kA});
  reads(sheet + spacer + spacer, {kA});
  reads(repeat(sheet + spacer, 9), Values(9, kA));
  const std::string hollow = kA.substr(0, 9) + std::string(9, '.') + kA.substr(18);
  reads(repeat(lay_out("@,@,@,@,@,@,@,@,@\n", hollow, "") + spacer, 9), Values(9, hollow));
  reads(lay_out(",,@,@,@,@,@,@,@,@,@,,\n", kA, ""), {kA});
  reads(repeat(spacer, 9), {std::string(81, '.')});
  reads("| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" + lay_out("|@|@|@|@|@|@|@|@|@|\n", kA, " "), {kA});
  reads(replaced(sheet, "3,", "3.0,"), {kA});
  refuses(replaced(sheet, ",2,,", ",2,,,"), "row 2: expected 9 cells, found 10", 2);
  refuses(replaced(sheet, ",3,", ",#N/A,"), "'#N/A'");
  refuses(replaced(lay_out("@,@,@,@,@,@,@,@,@,\n", kA, "0"), "0,", ""), "found 8");
  refuses(lay_out("@,@,@,@,@,@,@,@,@,\n", std::string(80, '.') + "5", ""), "found 10");
}

TEST_CASE("titles, dates, labels and remarks are skipped") {
  for (const char* title : {"1",
                            "50",
                            "49158",
                            "12.",
                            "2026-03-03",
                            "3.3.2026",
                            "19-1-2015",
                            "03/03/26",
                            "20260303",
                            "2026-03-03 10:30:45",
                            "9x9",
                            "9 9",
                            "7.1/1.2/1.2",
                            "11.9",
                            "Seed: 123456789",
                            "No. 12345",
                            "Sudoku, hard",
                            "[Puzzle]",
                            "[code]",
                            "```",
                            "...",
                            "---------",
                            "=========",
                            "#Aauthor",
                            "数独 第12問",
                            "Caf\xe9 1",
                            "A B C D E F G H I",
                            "invalid puzzles follow",
                            "% note",
                            "---------------------------------Puzzle 12---------------------------------",
                            "d41d8cd98f00b204e9800998ecf8427e",
                            "http://example.org/sudoku?id=12345"}) {
    const std::string line = title + std::string("\n");
    reads(line + grid(kA) + line, {kA});
    reads(line + kA + "\n" + line + kB, {kA, kB});
  }
  reads(std::string(81, '-') + "\n" + kA, {kA});
  reads(lay_out("Row 1: @ @ @ @ @ @ @ @ @\n", kA), {kA});
  reads("    1 2 3   4 5 6   7 8 9\n  +-------+\n" + lay_out("A | @ @ @ | @ @ @ | @ @ @ |\n", kA), {kA});
  reads(replaced(grid(kA), "\n", "  <- from the paper\n"), {kA});
  reads(replaced(grid(kA), "\n", "\n  \n"), {kA});
  std::string numbered = ",0,1,2,3,4,5,6,7,8\n";
  for (int row = 0; row < 9; ++row)
    numbered += std::to_string(row) + lay_out(",@", kA.substr(9 * row, 9), "0") + "\n";
  reads(numbered, {kA});
  reads("[Puzzle]\n" + lay_out("@@@@@@@@@\n", kA) + "[State]\n" + lay_out("@@@@@@@@@\n", kSolved), {kA});
  reads("https://example.org/play?bd=" + zeros(kA) + "&level=2", {kA});
  reads("…" + kA.substr(3), {kA});
  reads(lay_out("@ @ @ @ @ @ @ @ @\n", kA, "\x96"), {kA});
  reads(lay_out("@\xa0@\xa0@ @ @ @ @ @ @\n", kA, "\xb7"), {kA});
}

TEST_CASE("a line that is nearly a puzzle holds its place") {
  for (const std::string& line :
       {kB.substr(1),
        kB + "5",
        kB.substr(0, 40),
        kB.substr(0, 20),
        kB.substr(0, 9),
        kB + kB,
        kB + "k",
        replaced(kB, "7", " "),
        replaced(kB, "7", "/"),
        replaced(kB, "7", "é"),
        replaced(kB, "7", "\x1b[31m"),
        replaced(kB, "7", std::string(1, '\0')),
        lay_out("@", kB, "?"),
        lay_out("@", kB, "o"),
        lay_out("@ ", kB.substr(1)),
        lay_out("@ ", kB + "5"),
        lay_out("@ ", kB, "?"),
        lay_out("@,", kB.substr(2), ""),
        kB.substr(1) + "," + kSolved,
        kB.substr(0, 20) + "," + kSolved,
        "7," + kB.substr(1),
        kB + " " + kB + " " + kB,
        repeat(kB, 9),
        lay_out("@@@@@@@@@ ", kB.substr(0, 72)),
        kB.substr(0, 10) + " " + kB.substr(10, 8) + lay_out(" @@@@@@@@@", kB.substr(18)),
        repeat("1...", 64),
        std::string(80, '.'),
        std::string("4.3E+78"),
        std::string("4,3E+78;8,6E+80")}) {
    reads(kA + "\n" + line + "\n" + kA + "\n", {kA, kBad, kA});
  }
  refuses(replaced(kB, "7", "\x1b"), "'\\x1b'");
  refuses(repeat("1...", 64), "9x9");
}

TEST_CASE("a damaged grid never borrows rows from the next") {
  const std::string eight = grid(kA.substr(9));
  reads(eight + "\n" + eight + "\n" + grid(kB), {kBad, kBad, kB});
  reads(eight + grid(kB), {kBad, kBad});
  reads(eight + "========\n" + grid(kB), {kBad, kB});
  reads(eight + "Grid 2\n" + grid(kB), {kBad, kB});
  reads(eight + kB, {kBad, kB});
  reads(grid(kA) + "\n" + grid(kA.substr(0, 9)) + "\n" + grid(kB), {kA, kBad, kB});
  reads(replaced(grid(kA), "7", "k") + grid(kB), {kBad, kB});
  const std::string bands = repeat("@@@|@@@|@@@\n", 3) + "\n";
  reads(lay_out(bands, kA.substr(27)) + lay_out(bands, kB), {kBad, kBad});
  reads(replaced(lay_out(bands, kA), "...|3.9|...\n", "") + lay_out(bands, kB), {kBad, kB});
  reads(lay_out("@@@@@@@@@\n\n", kA.substr(9) + kB), {kBad, kBad});
  refuses(replaced(grid(kA), "7", "77"), "'77'", 2);
  refuses(replaced(grid(kA), "7", "10"), "'10'", 2);
  refuses(replaced(grid(kA), "7", "78"), "r2c4", 2);
  refuses(replaced(grid(kA), "7 ", ""), "found 8", 2);
  refuses(replaced(lay_out("@@@@@@@@@\n", kA), "7", "O"), "'O'", 2);
  refuses(repeat("1 . A . . . 3 . . . B . . . . 5\n", 16), "9x9");
  refuses("1 2 . .\n. . 1 2\n2 . . .\n. . . 1\n", "9x9");
  refuses("1 2 3 4 5 6 7 8 9\n" + grid(kA), "found 10");
}

TEST_CASE("junk in place of any one cell is never read as a puzzle") {
  const std::vector<std::pair<std::string, std::string>> layouts{
      {"@,@,@,@,@,@,@,@,@\n", ""},
      {"@,@,@, @,@,@, @,@,@\n", "0"},
      {"@\t@\t@\t@\t@\t@\t@\t@\t@\n", ""},
      {"\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\"\n", ""},
      {"@|@|@|@|@|@|@|@|@\n", ""},
      {"| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n", " "},
      {"@ @ @ @ @ @ @ @ @\n", "_"},
      {"@@@@@@@@@\n", "."},
      {repeat("@", 81), "."},
      {repeat("@ ", 81), "."},
      {repeat("@,", 80) + "@", ""}};
  for (const auto& [pattern, blank] : layouts) {
    for (const char* junk : {"k", "NaN", "n/a", "#N/A", "7E+00", "about 7", "10", "?"}) {
      for (const int cell : {0, 4, 8, 36, 44, 72, 80}) {
        const std::string text =
            replaced(lay_out(pattern, std::string(kA).replace(cell, 1, "~"), blank), "~", junk);
        if (text.starts_with('#') && text.find('\n') == std::string::npos) continue;
        const Values found = transcript::values(text);
        CAPTURE(text, found);
        // Beside a 7 that stays in its cell, `about` is only a label.
        const bool labelled = junk[0] == 'a' && found == Values{std::string(kA).replace(cell, 1, "7")};
        CHECK((labelled || (!found.empty() && found == Values(found.size(), kBad))));
      }
    }
  }
}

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
  text::write_line(texts[0], value);
  text::write_grid(texts[1], value);
  text::write_pretty(texts[2], value);
  return texts;
}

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
  CHECK((*parse_candidates(kA))[0] == DigitSet::all());
  CHECK((*parse_candidates(kA))[3] == DigitSet::of(3));
  CHECK(parse_puzzle("").error().message == "no puzzle found");
  CHECK(parse_puzzle("\n" + kA.substr(1)).error().message == "line 2: expected 81 cells, found 80");
  CHECK(parse_puzzle(kA + "\n" + kB).error().message == "line 2: expected one puzzle, found a second");
  CHECK(parse_puzzle(repeat("123456789", 81)).error().message ==
        "line 1: expected givens, found pencil marks");
}

TEST_CASE("printable escapes what could steer a terminal") {
  CHECK(text::printable("a\x1b[0m\n\x7f") == "a\\x1b[0m\\x0a\\x7f");
  CHECK(text::printable("é数\xff\xc2\x9b\xe2\x80\xa8\xed\xa0\x80") ==
        "é数\\xff\\u009b\\u2028\\xed\\xa0\\x80");
}

}  // namespace
