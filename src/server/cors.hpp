#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pencilmark/result.hpp"

namespace pencilmark::server {

/// The origins whose pages may read the replies: those on loopback, and those named.
class Origins {
 public:
  /// Each name is `*`, or an origin such as `https://example.com`.
  static Result<Origins> named(std::span<const std::string_view> names);

  bool allows(std::string_view origin) const;

 private:
  std::vector<std::string> named_;
};

}  // namespace pencilmark::server
