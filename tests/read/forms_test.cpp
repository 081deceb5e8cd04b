// Lines, grids and sheets, their relatives, and the ways in which each goes wrong.

#include <algorithm>

#include "pencilmark/variants_text.hpp"
#include "read/checks.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace {

using namespace pencilmark;
using namespace spelling;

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
  refuses(replaced(sheet, ",7,", ",#DIV/0!,"), "'#DIV/0!'", 2);
  refuses(replaced(sheet, ",7,", ",about 7,"), "'about 7'", 2);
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
  reads("12345678-90ab-4123-8456-789012345678," + kA, {kA});
  reads("…" + kA.substr(3), {kA});
  reads(lay_out("@ @ @ @ @ @ @ @ @\n", kA, "\x96"), {kA});
  const std::string western = lay_out("@\xa0@\xa0@ @ @ @ @ @ @\n", kA, "\xb7");
  CHECK(transcript::read(western, 1, {.encoding = "WINDOWS-1252"}).at(0).value == kA);
}

/// Nine rows under `top`, each after its label.
std::string headed(const std::string& top, std::string_view labels, const std::string& row,
                   const std::string& puzzle, const char* blank) {
  std::string text = top;
  for (std::size_t i = 0; i < 9; ++i)
    text += (labels.empty() ? "" : std::string(1, labels[i])) + lay_out(row, puzzle.substr(9 * i, 9), blank);
  return text;
}

TEST_CASE("letters that head rows and columns do not make a grid larger") {
  for (const char* title : {"", "DIABOLICAL\n", "HARD 2012\n\n"}) {
    for (const std::string& text : {
             headed("\tA\tB\tC\tD\tE\tF\tG\tH\tI\n", "123456789", repeat("\t@", 9) + "\n", kA, ""),
             headed(",a,b,c,d,e,f,g,h,i\n", "ABCDEFGHI", repeat(",@", 9) + "\n", kA, "0"),
             headed("A,B,C,D,E,F,G,H,I,\n", "", repeat("@,", 9) + "\n", kA, "."),
             headed(";1;2;3;4;5;6;7;8;9\n", "abcdefghi", repeat(";@", 9) + "\n", kA, ""),
             lay_out("Row 1" + repeat(",@", 9) + "\n", kA, ""),
             headed("", "ABCDEFGHJ", repeat(" @", 9) + "\n", kA, "-"),
         }) {
      reads(title + text + "2024-01-05\n", {kA});
      reads(title + text + "\n" + title + text, {kA, kA});
    }
  }
  const std::string empty_rows = repeat(repeat(". ", 10) + "\n", 8);
  reads("A . . . . . . . . 1\n" + empty_rows + ". . 2 . . . . . . .\n", {"variant"});
  reads(". . 2 . A . . . . 1\n" + empty_rows + ". 2 . . . . . . . .\n", {"variant"});
}

TEST_CASE("the column numbers of pandas never stand in for an empty row") {
  const std::string puzzle = std::string(9, '.') + kA.substr(9);
  reads(headed("0,1,2,3,4,5,6,7,8\n", "", repeat("@,", 8) + "@\n", puzzle, ""), {puzzle});
  reads(headed(",,0,1,2,3,4,5,6,7,8\n", "", "," + repeat(",@", 9) + "\n", kA, ""), {kA});
}

TEST_CASE("past the rows that are held, a missing row invents no puzzle") {
  samples::Maker maker(3);
  Values puzzles;
  std::string text;
  for (int i = 0; i < 50; ++i) puzzles.push_back(maker.with_givens(24));
  for (std::size_t i = 0; i < 1500; ++i) text += grid(puzzles[i % puzzles.size()]);
  CHECK(std::ranges::count(transcript::values(text), kBad) == 0);
  for (const std::size_t row : {100, 4000, 13'000}) {
    const Values found = transcript::values(std::string(text).erase(18 * row, 18));
    CHECK(std::ranges::count(found, kBad) > 0);
    for (std::size_t i = 0; i < found.size(); ++i)
      REQUIRE((found[i] == kBad || found[i] == puzzles[i % puzzles.size()]));
  }
}

TEST_CASE("the direct path reads what the four passes read") {
  const std::string regions =
      lay_out("@ @ @ @ @ @ @ @ @\n", repeat("111222333", 2) + "111223333444255666" + repeat("444555666", 2) +
                                         "777858999" + repeat("777888999", 2));
  const std::string object =
      "{\"id\": 12, \"puzzle\": \"" + kA + "\", \"solution\": \"" + kSolved + "\", \"kind\": \"easy\"}\n";
  const std::string row = "\"1\",\"" + kA + "\",\"a, b\"\n";
  const auto defined = [](const std::string& cells, const std::string& listed, const std::string& comma) {
    std::string givens = lay_out("@" + comma, listed, "0");
    givens.resize(givens.size() - comma.size());
    return R"({"status":"unique","puzzle":")" + cells + R"(","definition":{"size":9,"givens":[)" + givens +
           "],\"rules\":[]}}\n";
  };
  const auto definitions = [&](const std::string& comma) {
    const std::string a = defined(kA, kA, comma), b = defined(kB, kB, comma);
    return a + b + a + defined(kA, kB, comma) + b + a + replaced(b, "[]", R"([{"kind":"diagonal"}])") + a +
           b + defined(kA, kA + "1", comma) + a + b + replaced(a, comma + "0", comma + "10") + b + a;
  };
  for (std::string text :
       {definitions(","), definitions(", "),
        repeat(grid(kA) + "\n", 4) + regions + "\n" + repeat(grid(kB) + "\n", 3) + "odd r1c1\n",
        repeat(kA + "\n", 4) + "thermo r1c1 r1c2\npuzzle\n" + repeat(kB + "\n", 3),
        repeat(object, 3) + replaced(object, "easy", "killer") + replaced(object, "12", "012") +
            repeat(object, 2) + replaced(object, kSolved, kB) + replaced(object, kA, kSolved) + object,
        "id,puzzle,note\n" + repeat(row, 3) + replaced(row, "b", "\"\"b\"\"") + replaced(row, "a,", "a\n") +
            repeat(row, 2)}) {
    CAPTURE(text);
    const transcript::Items direct = transcript::read(text);
    // No line that ends in a lone CR is clean.
    std::ranges::replace(text, '\n', '\r');
    CHECK(transcript::read(text) == direct);
  }
}

TEST_CASE("every full grid of a text is listed") {
  const auto grids =
      full_grids_in("First\n" + grid(kA) + "then\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1\nSo it is " + kSolved);
  REQUIRE(grids.size() == 2);
  CHECK(variants::to_string(grids[0]) == "1234341221434321");
  CHECK(variants::to_string(grids[1]) == kSolved);
}

TEST_CASE("a delimiter may end each line of a table with an index and a column for each cell") {
  std::string header = ",";
  for (int cell = 0; cell < 81; ++cell) header += std::to_string(cell) + ",";
  for (const char* blank : {"0", ""}) reads(header + "\n0," + lay_out("@,", kA, blank) + "\n", {kA});
}

TEST_CASE("a variable that holds a player's progress is no record") {
  const std::string played = kSolved.substr(0, 9) + kA.substr(9);
  reads("[Game]\nGivens=" + kA + "\nCurrent=" + played + "\n", {kA});
  reads("start = " + json_rows(kA) + "\nprogress = " + json_rows(played) + "\n", {kA});
  reads("hard = " + json_rows(kA) + "\neasy = " + json_rows(played) + "\n", {kA, played});
  reads("start = " + json_rows(kB) + "\ncurrent = " + json_rows(played) + "\n", {kB, played});
}

TEST_CASE("no row of a table is taken for a header, a remark or JSON") {
  const auto listed = [](const std::string& cells) { return "[" + lay_out("@, ", cells, "0") + "]"; };
  reads("#1,easy," + kA + "\n#2,hard," + kB + "\n", {kA, kB});
  reads("# easy," + kA + "\n//1,easy," + kA + "\n" + kB + "\n", {kB});
  reads("#a,\"" + listed(kA) + "\"\n#b,\"" + listed(kB) + "\"\n", {kA, kB});
  reads("\"from a, b\",x,\"" + listed(kA) + "\"\n\"from c\",y,\"" + listed(kB) + "\"\n", {kA, kB});
  reads("solution\tcolor\tgivens\n" + listed(kSolved) + "\t#FA0\t" + listed(kA) + "\n", {kA});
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
        replaced(kB, ".", "?"),
        lay_out("@", kB, "o"),
        lay_out("@ ", kB.substr(1)),
        lay_out("@ ", kB + "5"),
        lay_out("@ ", kB, "o"),
        lay_out("@,", kB.substr(2), ""),
        kB.substr(1) + "," + kSolved,
        kB.substr(0, 20) + "," + kSolved,
        "7," + kB.substr(1),
        kB + " " + kB + " " + kB,
        repeat(kB, 9),
        lay_out("@@@@@@@@@ ", kB.substr(0, 72)),
        kB.substr(0, 10) + " " + kB.substr(10, 8) + lay_out(" @@@@@@@@@", kB.substr(18)),
        std::string(80, '.'),
        std::string("4.3E+78"),
        std::string("4,3E+78;8,6E+80")}) {
    reads(kA + "\n" + line + "\n" + kA + "\n", {kA, kBad, kA});
  }
  refuses(replaced(kB, "7", "\x1b"), "'\\x1b'");
  reads(repeat("1...", 64), {"variant"});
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
  reads(repeat("1 . A . . . 3 . . . B . . . . 5\n", 16), {"variant"});
  reads(kA + "\n1 2 . .\n. . 1 2\n2 . . .\n. . . 1\n", {kA, "variant"});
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
    for (const char* junk : {"k", "NaN", "n/a", "#N/A", "7E+01", "about 7", "10", "?"}) {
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

}  // namespace
// NOLINTEND(performance-inefficient-string-concatenation)
