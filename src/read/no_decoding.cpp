// For WebAssembly, where the libraries are not packaged.

#include "read/decoding.hpp"

namespace pencilmark::input {

// NOLINTBEGIN(performance-unnecessary-value-param): the other build keeps them.
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> /*source*/, std::string /*head*/) {
  throw Undecodable("this build does not read gzip; unpack it first");
}

std::unique_ptr<Source> from_utf16_or_utf32(std::unique_ptr<Source> /*source*/, std::string /*head*/) {
  throw Undecodable("this build reads no encoding but UTF-8");
}
// NOLINTEND(performance-unnecessary-value-param)

CodePage code_page_of(std::string_view /*sample*/) {
  throw Undecodable("this build reads no encoding but UTF-8");
}

}  // namespace pencilmark::input
