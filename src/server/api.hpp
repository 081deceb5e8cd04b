// The POST routes: a body in, a reply out, on the calling thread.
#pragma once

#include <string_view>

#include "server/endpoints.hpp"
#include "server/message.hpp"

namespace pencilmark::server {

/// The time that the server gives a request.
struct Allowance {
  Clock::time_point arrival;
  Seconds limit;
};

/// `POST /`.
Reply solve_board(std::string_view body, const Allowance& allowance);

/// The record that the program would write with `--format json`.
Reply run_command(const Endpoint& endpoint, std::string_view body, const Allowance& allowance);

}  // namespace pencilmark::server
