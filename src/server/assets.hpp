// The files inside the executable. embed.cmake writes the definitions.
#pragma once

#include <span>
#include <string_view>

namespace pencilmark::server {

struct Asset {
  /// "/index.html"
  std::string_view path;
  std::string_view bytes;
};

/// The built web board.
std::span<const Asset> page_assets();

/// The `components` of the OpenAPI description: components.json.
std::string_view openapi_components();

}  // namespace pencilmark::server
