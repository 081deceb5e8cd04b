// Bytes into UTF-8, by zlib, uchardet and iconv. The WebAssembly build has none of them, and throws.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "pencilmark/source.hpp"

namespace pencilmark::input {

/// Bytes that cannot be decoded. The message is for the user.
struct Undecodable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// In both, `head` is what has been read from the source already.
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> source, std::string head);
std::unique_ptr<Source> from_utf16_or_utf32(std::unique_ptr<Source> source, std::string head);

/// Converts one line of a text that is in a code page, such as Windows-1252.
using CodePage = std::function<std::string(std::string_view line)>;
CodePage code_page_of(std::string_view sample);

}  // namespace pencilmark::input
