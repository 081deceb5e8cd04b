// The text forms, and the public corpus.

#include <algorithm>
#include <sstream>
#include <tuple>

#include "formats/forms.hpp"
#include "pencilmark/variants_text.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "variants/planter.hpp"
#include "variants/referee.hpp"

namespace pencilmark::variants {
namespace {

using formats::compress, formats::decompress;

constexpr std::array kForms{Form::line, Form::killer,   Form::jigsaw,
                            Form::solo, Form::fpuzzles, Form::sudokupad};

std::string refusal_of(const std::string& text, const Reading& reading = {}) {
  const auto document = read(text, reading);
  return document ? "accepted" : to_string(document.error(), pencilmark::Spelling::flag);
}

/// An empty 4x4 with more members.
std::string json_with(const std::string& members) {
  return R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],)" + members + "}";
}

/// Forms list rules, and the cells of a cage, in orders of their own.
std::vector<Rule> in_order(std::vector<Rule> rules) {
  for (Rule& rule : rules) {
    if (rule.kind == Kind::cage) std::sort(rule.cells.begin(), rule.cells.end());
  }
  std::ranges::sort(rules, {}, [](const Rule& r) { return std::tie(r.kind, r.cells, r.value, r.digits); });
  return rules;
}

/// Each form either refuses the puzzle or gives it back. Returns those that gave it back.
std::vector<Form> round_trips(Document document) {
  std::vector<Form> held;
  for (const Form form : kForms) {
    document.form = form;
    const auto text = write(document);
    if (!text) continue;
    INFO(*text);
    // Regions that are in pieces cannot be told from a solution.
    const auto back = read(*text, {.form = form == Form::jigsaw ? std::optional(form) : std::nullopt});
    REQUIRE(back);
    CHECK(back->form == form);
    CHECK(back->puzzle.givens() == document.puzzle.givens());
    CHECK(back->puzzle.rules().regions() == document.puzzle.rules().regions());
    CHECK(in_order(back->puzzle.rules().list()) == in_order(document.puzzle.rules().list()));
    held.push_back(form);
  }
  return held;
}

struct Row {
  std::string puzzle, solution, notes;
};

std::vector<Row> rows_of(const std::string& name) {
  std::vector<Row> rows;
  for (const std::string& line : files::lines(files::corpus("variants/" + name + ".tsv"))) {
    std::istringstream fields(line);
    Row& row = rows.emplace_back();
    for (std::string* field : {&row.puzzle, &row.solution, &row.notes}) std::getline(fields, *field, '\t');
    if (const std::size_t at = row.notes.find("computed="); row.solution.empty() && at != std::string::npos)
      row.solution = row.notes.substr(at + 9);
  }
  REQUIRE(!rows.empty());
  return rows;
}

TEST_CASE("a link holds every rule") {
  planter::Planter planter(400);
  for (const Kind kind : planter::kinds()) {
    for (const int size : {4, 6, kind < Kind::cage ? 4 : 10}) {
      const planter::Case planted = planter.plant(size, {kind});
      const auto text = write({planted.puzzle, Form::fpuzzles});
      INFO(to_string(kind));
      // Two lists of candidates for one cell may have nothing in common.
      if (!text && kind == Kind::candidates && planted.solutions.empty()) continue;
      REQUIRE(text);
      INFO(*text);
      CHECK_FALSE(read(*text)->may_hide_rules());
      for (const Form form : {Form::typed, Form::definition})
        CHECK(read(*write({planted.puzzle, form}))->puzzle == planted.puzzle);
      const Puzzle back = read(*text)->puzzle;
      CHECK(referee::solutions(back, planted.fillings.size()) == planted.solutions);
      if (kind != Kind::windoku && kind != Kind::candidates) CHECK(back == planted.puzzle);
    }
  }
}

TEST_CASE("every form gives back what it can hold") {
  planter::Planter planter(500);
  for (int size = kSmallestSize; size <= kLargestSize; ++size) {
    const Puzzle plain = planter.plant(size, {}).puzzle;
    for (const Alphabet alphabet : {Alphabet::digits, Alphabet::letters, Alphabet::hexadecimal})
      CHECK(round_trips({plain, Form::line, alphabet}).size() >= 2);
    CHECK(round_trips({planter.plant_killer(size, {}).puzzle}).size() >= 2);
  }
  const Puzzle caged = *Puzzle::make(*Rules::make(Box{}, {{Kind::cage, {0, 10}, 5}}), Grid(81));
  CHECK(round_trips({caged}) == std::vector{Form::killer, Form::fpuzzles, Form::sudokupad});
  CHECK(round_trips(*read("2x2k:p,_a______abaa_aaa,7_6a3a5_5a6b8d")).front() == Form::solo);
  std::string rows;
  for (int row = 0; row < 9; ++row) rows += row == 4 ? "0<<<<<<<<" : "j<<<<<<<<";
  CHECK(*write(*read(rows)) == rows);

  const Document titled{caged,   Form::fpuzzles, Alphabet::digits, "Caf\xC3\xA9 \xF0\x9F\x8C\x9F",
                        "\"A\"", "One\ntwo"};
  const Document back = *read(*write(titled));
  CHECK(std::tie(back.title, back.author, back.prose) == std::tie(titled.title, titled.author, titled.prose));
}

TEST_CASE("lz-string is written as other programs write it", "[quick]") {
  CHECK(compress(R"({"size":9,"grid":[[)").starts_with("N4IgzglgXgpiBcBOANCA5gJwgEwQbT"));
  for (const std::string& text : {std::string("a"), std::string(1000, 'a'), std::string("abababcabcd")})
    CHECK(decompress(compress(text)) == text);
  const std::string bomb = compress("{\"" + std::string(200000, 'a'));
  CHECK(refusal_of(bomb) ==
        "the link expands to more than " + std::to_string(65536 + 64 * bomb.size()) + " characters");
}

TEST_CASE("each form means what its makers say", "[quick]") {
  CHECK(to_string(read("2x2:a2c1d1c3a")->puzzle.givens()) == ".2...1....1...3.");
  CHECK(read("3x2:zj")->puzzle.rules().box()->rows == 3);
  CHECK(read("..43...1.2...... 1112122233443344")->puzzle.rules().regions() ==
        std::vector{0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3});
  CHECK(read("0F" + std::string(254, '.'))->puzzle.givens()[1] == 16);
  CHECK(read("AP" + std::string(254, '.'))->puzzle.givens()[1] == 16);
  CHECK(read("1A" + std::string(254, '0'))->puzzle.givens()[1] == 10);
  const auto rules_of = [](const std::string& members) {
    return read(json_with(members))->puzzle.rules().list();
  };
  CHECK(rules_of(R"("arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"],["R1C1","R2C1","R3C1"]]}])") ==
        std::vector<Rule>{{Kind::arrow, {0, 1}, 1}, {Kind::arrow, {0, 4, 8}, 1}});
  CHECK(
      rules_of(
          R"("sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R1C0"}],"xv":[{"cells":["R1C1","R1C2"]}])") ==
      std::vector<Rule>{{Kind::sandwich, {1, 5, 9, 13}, 0}});
  CHECK(
      rules_of(
          R"("littlekillersum":[{"cell":"R5C4","direction":"UL","value":"6"}],"antiking":false,"future":[])") ==
      std::vector<Rule>{{Kind::little_killer, {14, 9, 4}, 6}});
}

TEST_CASE("a puzzle is never read as a different one", "[quick]") {
  for (const auto& [text, unknown] : std::vector<std::pair<std::string, std::string>>{
           {json_with(R"("fortress":[{"cell":"R1C1"}])"), R"(unknown rule "fortress")"},
           {json_with(R"("negative":["difference"])"), R"(unknown negative rule "difference")"},
           {json_with(R"("killercage":[{"cells":["R1C1","R1C2"],"value":"4","product":true}])"),
            R"(unknown setting "product" of "killercage")"},
           {"https://sudokupad.app/scf1*q", R"(unknown rule "q" in an scf link)"}}) {
    CHECK(refusal_of(text) == unknown + "; --ignore-rules reads the puzzle without it");
    const Document without = *read(text, {.ignore_unknown_rules = true});
    CHECK(without.puzzle.rules().list().empty());
    CHECK(caveat(without) == "the " + unknown + " was ignored");
  }
  CHECK(refusal_of(json_with(R"("antiking":true,"antiking":false)")) ==
        "the JSON repeats the key \"antiking\"");
  CHECK(refusal_of(json_with(R"("killercage":[{"cells":["R1C1"],"value":"<4"}])")).ends_with("not \"<4\""));
  CHECK(refusal_of(json_with(R"("odd":[{"cell":"R5C1"}])")).ends_with("which is outside the grid"));
  for (const char* link :
       {"https://f-puzzles.com/?id=yabcdefg", "https://tinyurl.com/abc", "sudokupad.app/RPBnQFRLR8"})
    CHECK(refusal_of(link).find("a short link needs a network") != std::string::npos);
  CHECK(refusal_of("3x3#12345").starts_with("a Solo random seed holds no puzzle"));
  CHECK(refusal_of("><" + std::string(79, '1')) == "the pointers from r1c1 go round in a circle");
  CHECK(refusal_of("^" + std::string(80, '1')) == "r1c1 points off the grid");
  CHECK(refusal_of("5" + std::string(15, '.')) == "'5' is not a digit from 1 to 4 or a blank (r1c1)");
  CHECK(refusal_of(std::string(16, '.'), {.box = Box{2, 3}}) != "accepted");
  const std::string link = *write(*read(json_with(R"("antiking":true)")));
  CHECK(refusal_of(link.substr(0, link.size() - 10)) == "the link is cut short; copy the whole of it");

  CHECK(!caveat(*read(json_with(R"("line":[{"fromConstraint":"Renban"}])"))));
  CHECK(caveat(*read(json_with(R"("line":[{}],"ruleset":"Lines are\nodd.")"))) ==
        "its drawings were ignored; rules that stand only in its prose were not applied: \"Lines are odd.\"");
  CHECK(caveat(*read(json_with(R"("cage":[{"value":"rules: No 1 is in a corner."}])"))) ==
        "rules that stand only in its prose were not applied: \"No 1 is in a corner.\"");
}

TEST_CASE("corpus puzzles have their published solutions, and are written back", "[corpus]") {
  for (const std::string name :
       {"fpuzzles", "sudokupad", "solo", "small", "jigsaw", "diagonal", "killer-ordinary", "killer-hard",
        "killer-hardest", "16x16-ordinary", "16x16-hard", "25x25"}) {
    std::vector<Row> rows = rows_of(name);
    // These take a second each.
    if (name == "killer-hardest" || name == "25x25") rows.erase(rows.begin(), rows.end() - 3);
    for (const Row& row : rows) {
      INFO(name << ": " << row.notes);
      Reading reading;
      if (name == "diagonal") reading.rules = *variant_named("diagonal");
      if (name == "jigsaw") reading.form = Form::jigsaw;
      if (row.notes.starts_with("box=")) reading.box = Box{row.notes[4] - '0', row.notes[6] - '0'};
      const auto document = read(row.puzzle, reading);
      REQUIRE(document);
      const Solution solution = solve(document->puzzle);
      CHECK(solution.status == Status::unique);
      CHECK(referee::solves(document->puzzle, solution.grid));
      if (!row.solution.empty()) CHECK(to_string(solution.grid, document->alphabet) == row.solution);
      CHECK(round_trips(*document).size() >= 2);
    }
  }
}

TEST_CASE("corpus puzzles whose keys leave rules out are not unique, and say why", "[corpus]") {
  for (const Row& row : rows_of("fpuzzles-traps")) {
    INFO(row.notes);
    const Document document = *read(row.puzzle);
    const Solution solution = solve(document.puzzle);
    if (row.notes.find("computed=") != std::string::npos) {
      CHECK(row.notes.ends_with(to_string(solution.grid)));
      CHECK(solution.status == Status::unique);
      continue;
    }
    CHECK(solution.status == (row.notes.ends_with("no solution") ? Status::unsolvable : Status::multiple));
    CHECK(caveat(document));
  }
}

}  // namespace
}  // namespace pencilmark::variants
