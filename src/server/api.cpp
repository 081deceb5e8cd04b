#include "server/api.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "operations/json_input.hpp"
#include "server/limits.hpp"

namespace pencilmark::server {
namespace {

/// Other keys are passed over.
Result<Puzzle> read_board(std::string_view body) {
  rapidjson::Document object;
  if (std::optional<Error> error = operations::parse_object(body, object)) return *error;
  if (!object.HasMember("board"))
    return Error{"the body needs board: 9 rows of 9 integers, with 0 for a blank"};
  return operations::board_in("board", object["board"]);
}

Reply board_reply(const Puzzle& board, const Solution& solution) {
  const bool solved = solution.status == Status::unique || solution.status == Status::multiple;
  const Puzzle& grid = solved ? solution.grid : board;
  rapidjson::StringBuffer text;
  rapidjson::Writer<rapidjson::StringBuffer> json(text);
  json.StartObject();
  json.Key("board");
  json.StartArray();
  for (int row = 0; row < 9; ++row) {
    json.StartArray();
    for (int column = 0; column < 9; ++column) json.Int(grid[row * 9 + column].digit());
    json.EndArray();
  }
  json.EndArray();
  json.Key("status");
  json.String(std::string(to_string(solution.status)).c_str());
  json.EndObject();
  return {std::string(text.GetString()) + '\n'};
}

}  // namespace

std::vector<Attempt> solve_boards(std::span<const std::string_view> bodies, const Control& control) {
  std::vector<Attempt> attempts(bodies.size());
  std::vector<Puzzle> boards;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (const Result<Puzzle> board = read_board(bodies[i])) {
      boards.push_back(*board);
      places.push_back(i);
    } else {
      attempts[i].reply = refusal(400, board.error());
    }
  }
  const std::vector<Solution> solutions = solve(boards, {.control = &control});
  for (std::size_t i = 0; i < boards.size(); ++i) {
    attempts[places[i]] = {board_reply(boards[i], solutions[i]), solutions[i].status == Status::timeout};
  }
  return attempts;
}

Attempt run_operation(const Endpoint& endpoint, std::string_view body, const Control& control, bool quick) {
  const operations::Terms terms{.shape = endpoint.shape,
                                .most_records = kMostInBatch,
                                .most_bytes = kLargestBatchAnswer,
                                .options = {.control = &control},
                                .defer_variants = quick && endpoint.searches()};
  Result<operations::Answer> answer = call(*endpoint.operation, body, terms);
  if (!answer) return {refusal(400, answer.error())};
  return {{std::move(answer->json)}, answer->timed_out, answer->deferred};
}

}  // namespace pencilmark::server
