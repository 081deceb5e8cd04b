#pragma once

#include <string>

namespace pencilmark::server {

/// The API's description. Requests come from the commands' option rows, and replies from components.json.
std::string openapi_document();

}  // namespace pencilmark::server
