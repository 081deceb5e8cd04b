#include "server/api.hpp"

#include <algorithm>

#include "server/body.hpp"
#include "text/reader.hpp"

namespace pencilmark::server {
namespace {

/// Above zero even when the wait has used it all, so that the command writes its own record of the timeout.
Seconds time_left(const Allowance& allowance, std::optional<double> asked = {}) {
  const Seconds limit = asked ? std::min(allowance.limit, Seconds(*asked)) : allowance.limit;
  return std::max<Seconds>(limit - (Clock::now() - allowance.arrival), std::chrono::nanoseconds(1));
}

Result<text::Batch> one_record(std::string puzzle) {
  text::Reader reader(std::make_unique<text::MemorySource>(std::move(puzzle)));
  text::Batch batch;
  while (batch.records.size() < 2 && reader.read(batch, 1)) {
  }
  if (batch.records.empty()) return Error{"puzzle: the text holds no puzzle"};
  if (batch.records.size() == 1) return batch;
  for (std::size_t i = 0; i < batch.records.size(); ++i) {
    const commands::Entry entry = commands::Entry::of(batch, i);
    if (entry.error != nullptr)
      return Error{"puzzle, line " + std::to_string(entry.line) + ": " + *entry.error};
  }
  return Error{"puzzle, line " + std::to_string(batch.records[1].line) +
               ": a second puzzle starts here, but a request takes one"};
}

Reply board_reply(const Puzzle& board, const Solution& solution) {
  const bool solved = solution.status == Status::unique || solution.status == Status::multiple;
  const Puzzle& grid = solved ? solution.grid : board;
  Reply reply;
  reply.body.reserve(256);
  commands::Json json(reply.body);
  json.begin_object().key("board").begin_array();
  for (int row = 0; row < 9; ++row) {
    json.begin_array();
    for (int column = 0; column < 9; ++column) json.integer(grid[row * 9 + column].digit());
    json.end_array();
  }
  json.end_array().key("status").string(to_string(solution.status)).end_object();
  reply.body += '\n';
  return reply;
}

}  // namespace

std::vector<Reply> solve_boards(std::span<const std::string> bodies, const Allowance& allowance) {
  std::vector<Reply> replies(bodies.size());
  std::vector<Puzzle> boards;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    if (const Result<Puzzle> board = read_board(bodies[i])) {
      boards.push_back(*board);
      places.push_back(i);
    } else {
      replies[i] = refusal(400, board.error().message);
    }
  }
  const std::vector<Solution> solutions = solve(boards, {.time_limit = time_left(allowance)});
  for (std::size_t i = 0; i < boards.size(); ++i) replies[places[i]] = board_reply(boards[i], solutions[i]);
  return replies;
}

Reply run_command(const Endpoint& endpoint, std::string_view body, const Allowance& allowance) {
  const commands::Command& command = *endpoint.command;
  Result<Call> call = read_call(endpoint, body);
  if (!call) return refusal(400, call.error().message);
  const Result<text::Batch> batch =
      command.reads_puzzles ? one_record(std::move(call->puzzle)) : text::Batch();
  if (!batch) return refusal(400, batch.error().message);

  commands::Settings settings{.format = commands::Format::json};
  settings.options.time_limit = time_left(allowance, call->arguments.seconds("time-limit"));
  settings.open = [](std::string_view value) -> Result<commands::Input> {
    return commands::Input{"givens", std::make_unique<text::MemorySource>(std::string(value))};
  };
  const Result<std::unique_ptr<commands::Run>> started = command.start(call->arguments, settings);
  if (!started) {
    // A request spells an option without its dashes.
    const std::string& cause = started.error().message;
    return refusal(400, cause.substr(cause.starts_with("--") ? 2 : 0));
  }

  commands::Run& run = **started;
  commands::Report report(settings, command.columns);
  if (command.reads_puzzles) {
    if (const commands::Run::InOrder in_order = run.answer(*batch, report)) in_order(report);
  }
  run.finish(report);
  return {std::move(report.text)};
}

}  // namespace pencilmark::server
