// The JSON call. The server's tests compare its single records with the program's.

#include "operations/call.hpp"

#include "support/catch.hpp"
#include "support/samples.hpp"

using namespace pencilmark;
using namespace pencilmark::operations;

namespace {

const std::string kPuzzle = '"' + std::string(samples::kTest1) + '"';
constexpr Terms kMany{.shape = Terms::Shape::many, .most_records = 3, .most_bytes = 100'000};

std::string answer(std::string_view name, const std::string& json, const Terms& terms = {}) {
  const Result<Answer> result = call(*find_operation(name), json, terms);
  return result ? result->json : "refused: " + result.error().message;
}

}  // namespace

TEST_CASE("an item that is no puzzle keeps its place among many") {
  const std::string counted =
      R"({"status":"multiple","puzzle":)" + kPuzzle + R"(,"count":4,"complete":true})";
  CHECK(answer("count", R"({"puzzle":)" + kPuzzle + "}") == counted + '\n');
  CHECK(
      answer("count", R"({"puzzles":[)" + kPuzzle + ",7," + kPuzzle + "]}", kMany) ==
      R"({"records":[)" + counted +
          R"(,{"status":"invalid","error":"puzzles[1] takes text, a definition or rows of integers, not 7","code":"malformed"},)" +
          counted + "]}\n");
  CHECK(answer("count", R"({"puzzles":[]})", kMany) == "{\"records\":[]}\n");
}

TEST_CASE("the setter's options are keys") {
  const auto gives = [](std::string_view name, const std::string& keys, std::string_view part) {
    return answer(name, R"({"size":4,"variant":"diagonal",)" + keys + '}').find(part) != std::string::npos;
  };
  const std::string full = R"("puzzle":"1234341243212143")", empty = R"("puzzle":"................")";
  CHECK(gives("check", full + R"(,"redundant":true)", R"("r4c4"],"rules":[0,1]})"));
  CHECK(gives("check", R"("puzzle":"1.........1.....","breaches":true)", R"("index":0)"));
  CHECK(
      gives("marks", empty + R"(,"counts":true,"limit":20)", R"({"1":12,"2":12,"3":12,"4":12}],"count":20)"));
  CHECK(gives("minimize", full + R"(,"rules":true)", R"("removed":{"givens":["r)"));
}

TEST_CASE("a call past its limits is refused") {
  CHECK(answer("solve", R"({"puzzles":[1,2,3,4]})", kMany) == "refused: puzzles: a request takes at most 3");
  CHECK(answer("generate", R"({"count":4})", kMany) == "refused: count: a request makes at most 3");
  CHECK(answer("generate", R"({"count":2})").starts_with("refused: count takes only 1"));
  CHECK(answer("solve", R"({"all":true,"puzzles":")" + std::string(81, '.') + "\"}", kMany)
            .starts_with("refused: the answer is longer"));
  CHECK(answer("solve", "{\"a\":" + std::string(100'000, '[')) ==
        "refused: the JSON nests more than 16 deep");
}

TEST_CASE("a value is checked against its field") {
  const auto with = [](const std::string& member) {
    return answer("hint", R"({"puzzle":)" + kPuzzle + ',' + member + '}');
  };
  CHECK(with(R"("detail":2.0)") == with(R"("detail":2)"));
  CHECK(with(R"("detail":4)") == "refused: detail takes a whole number from 1 to 3, not 4");
  CHECK(with(R"("detail":"2")") == "refused: detail takes a whole number from 1 to 3, not \"2\"");
  CHECK(with(R"("time_limit":0)") == "refused: time_limit takes a number of seconds above 0, not 0");
  CHECK(with(R"("givens":true)") == "refused: givens takes a puzzle as text or as a board, not true");
  CHECK(with(R"("colour":1)")
            .starts_with(
                "refused: hint takes no 'colour'; its keys are board, puzzle, definition, givens, detail, "));
}

TEST_CASE("a count that runs out of time says so, and keeps what it found") {
  const Answer timed = *call(*find_operation("count"),
                             R"({"limit":0,"time_limit":0.01,"puzzle":")" + std::string(81, '.') + "\"}");
  CHECK(timed.timed_out);
  CHECK(timed.json.find(R"("complete":false,"error":"the time limit ran out after )") != std::string::npos);
}

TEST_CASE("cells of any size take the options that text does") {
  const std::string blank = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";
  const auto counts = [](const std::string& members, const std::string& count) {
    return answer("count", '{' + members + '}').find(R"("count":)" + count + ',') != std::string::npos;
  };
  CHECK(counts(R"("board":)" + blank, "288"));
  CHECK(counts(R"("board":)" + blank + R"(,"variant":"diagonal")", "48"));
  CHECK(counts(R"("puzzle":[1,2,3,4,0,0,0,0,0,0,0,0,0,0,0,0])", "12"));
  CHECK(counts(R"("definition":{"size":4,"givens":[1,2,3,4,0,0,0,0,0,0,0,0,0,0,0,0]})", "12"));
  CHECK(answer("count", R"({"size":6,"board":)" + blank + '}') ==
        "refused: board: expected an array of 6 rows, found 4");
  CHECK(answer("count", R"({"puzzle":[1,2,3,5,0,0,0,0,0,0,0,0,0,0,0,0]})") ==
        "refused: puzzle, r1c4: expected an integer from 0 to 4, found 5");
}

TEST_CASE("a range may be a pair, and answers a list") {
  CHECK(answer("generate", R"({"seed":1,"clues":[30,null]})") ==
        answer("generate", R"({"seed":1,"clues":"30-"})"));
  CHECK(answer("generate", R"({"clues":-22})").starts_with("refused: clues takes"));
  const std::string scores = answer(
      "score",
      R"({"puzzles":[)" + kPuzzle + ',' + kPuzzle + R"(],"answers":["No.\n\nI cannot.",)" + kPuzzle + "]}",
      kMany);
  CHECK(scores.find(R"("malformed":true)") < scores.find(R"("malformed":false}]})"));
  CHECK(scores.ends_with("false}]}\n"));
}
