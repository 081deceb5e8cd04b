// For WebAssembly, where the libraries are not packaged.

#include "read/bytes/decoding.hpp"

namespace pencilmark::read {

// NOLINTBEGIN(performance-unnecessary-value-param): the other build keeps them.
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> /*source*/, std::string /*head*/) {
  throw Undecodable("this build does not read gzip; unpack it first", Code::unsupported);
}

std::unique_ptr<Source> from_encoding(std::unique_ptr<Source> /*source*/, std::string /*head*/,
                                      const std::string& /*encoding*/) {
  throw Undecodable("this build reads no encoding but UTF-8", Code::unsupported);
}
// NOLINTEND(performance-unnecessary-value-param)

Verdict verdict_on(std::string_view /*sample*/) { return {}; }

}  // namespace pencilmark::read
