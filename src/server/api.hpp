// The POST routes: a body in, a reply out, on the calling thread.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/endpoints.hpp"
#include "server/message.hpp"

namespace pencilmark::server {

/// The time that the server gives a request.
struct Allowance {
  Clock::time_point arrival;
  Seconds limit;
};

/// `POST /`, for several requests at once: together they fill the kernel's lanes. One Reply for each body.
std::vector<Reply> solve_boards(std::span<const std::string> bodies, const Allowance& allowance);

/// The record that the program would write with `--format json`.
Reply run_command(const Endpoint& endpoint, std::string_view body, const Allowance& allowance);

}  // namespace pencilmark::server
