// A Source as lines of UTF-8.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "pencilmark/scan.hpp"
#include "read/bytes/decoding.hpp"

namespace pencilmark::read {

/// More control characters than this, with no puzzle among them, are binary data.
inline constexpr std::size_t kMostControls = 16;
std::size_t count_controls(std::string_view text);
/// Whether a line, which need not have ended, shows itself as binary data. It then has no encoding to find.
bool starts_as_binary(std::string_view line);

/// The most bytes that may be pending when more are asked for.
inline constexpr std::size_t kMostPending = std::size_t{16} << 20;

class Input {
 public:
  /// With no `encoding`, the text is UTF-8 up to the first line that is not, and from there on what uchardet
  /// says.
  Input(std::unique_ptr<Source> source, std::string encoding)
      : source_(std::move(source)), encoding_(std::move(encoding)) {}

  /// The text that has arrived and is not yet taken. It starts at the beginning of a line, and may turn out
  /// not to be UTF-8.
  std::string_view pending() const { return {buffer_.get() + begin_, recognised_ ? end_ - begin_ : 0}; }
  void skip(std::size_t bytes);
  /// Takes the next line, without its LF, CRLF or CR, if all of it has arrived. Valid until the next call.
  std::optional<std::string_view> take_line();

  bool ended() const { return ended_; }
  bool compressed() const { return compressed_; }
  /// Set once a code page has been told from the bytes.
  const std::optional<Verdict>& guess() const { return guess_; }
  /// Whether a piece of its text has letters that may not be the ones that were saved.
  bool doubts(std::string_view text) const;
  /// Why the input ended early, if it did.
  const std::optional<Error>& fault() const { return fault_; }
  /// What the input shows, if it is a picture. It then ends with no text.
  const std::shared_ptr<const Scan>& picture() const { return picture_; }
  bool ready(std::chrono::milliseconds patience) { return ended_ || source_->ready(patience); }
  /// Reads once from the source, which may wait.
  void fill();

 private:
  void recognise();
  void read_picture();
  /// From here on, the pending bytes and all after them are converted.
  void convert_from(const std::string& encoding);
  void guess_encoding();
  void fail(const Undecodable& cause);
  void drop_line_feed();

  std::unique_ptr<Source> source_;
  std::unique_ptr<char[]> buffer_;
  std::size_t capacity_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  /// How many pending bytes are known to hold no line end.
  std::size_t searched_ = 0;
  bool after_carriage_return_ = false;
  bool recognised_ = false;
  bool compressed_ = false;
  bool ended_ = false;
  bool converted_ = false;
  std::optional<Error> fault_;
  std::shared_ptr<const Scan> picture_;
  std::string encoding_;
  std::optional<Verdict> guess_;
};

}  // namespace pencilmark::read
