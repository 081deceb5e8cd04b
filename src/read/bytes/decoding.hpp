// Bytes into UTF-8, by zlib, uchardet and iconv. The WebAssembly build has none of them, and throws.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "pencilmark/result.hpp"
#include "pencilmark/source.hpp"

namespace pencilmark::read {

/// Bytes that cannot be decoded. The message is for the user.
struct Undecodable : std::runtime_error {
  explicit Undecodable(Error why) : runtime_error(why.message), error(std::move(why)) {}
  explicit Undecodable(const std::string& cause, Code code = Code::malformed)
      : Undecodable(Error::of(code, cause)) {}

  Error error;
};

/// In both, `head` is what has been read from the source already.
std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> source, std::string head);
std::unique_ptr<Source> from_encoding(std::unique_ptr<Source> source, std::string head,
                                      const std::string& encoding);

struct Verdict {
  /// As iconv names it. With no verdict it is ASCII, in which every other byte is malformed.
  std::string encoding;
  /// Whether the text's letters can be relied on. Its digits can be in any case.
  bool is_sure = false;
};

/// uchardet's verdict on text that is not UTF-8.
Verdict verdict_on(std::string_view sample);

}  // namespace pencilmark::read
