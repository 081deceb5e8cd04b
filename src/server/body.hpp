// What a request's JSON asks for. Every Error here is a 400.
#pragma once

#include <string>
#include <string_view>

#include "server/endpoints.hpp"

namespace pencilmark::server {

/// The `board` of `POST /`. Other keys are passed over.
Result<Puzzle> read_board(std::string_view body);

struct Call {
  commands::Arguments arguments;
  /// As text; empty for a command that reads none.
  std::string puzzle;
};

Result<Call> read_call(const Endpoint& endpoint, std::string_view body);

}  // namespace pencilmark::server
