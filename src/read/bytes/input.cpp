#include "read/bytes/input.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "core/bytes.hpp"
#include "core/encodings.hpp"
#include "read/bytes/unicode.hpp"

namespace pencilmark::read {

using namespace core;

namespace {

/// Small enough to stay in the cache between the read and the parse.
constexpr std::size_t kReadSize = std::size_t{64} << 10;
/// Enough to tell gzip and other kinds of file, and less than any record.
constexpr std::size_t kSignatureSize = 4;
/// How much text an encoding is told from.
constexpr std::size_t kSampleSize = std::size_t{256} << 10;

std::size_t find_line_end(std::string_view text, std::size_t at) {
  for (; at + kVectorSize <= text.size(); at += kVectorSize) {
    const Bytes characters = load(text.data() + at);
    const Bytes ends = equals(characters, '\n') | equals(characters, '\r');
    if (any(ends)) return at + first(ends);
  }
  while (at < text.size() && text[at] != '\n' && text[at] != '\r') ++at;
  return at;
}

/// WebP and its like name themselves only after a length.
constexpr std::size_t kLongSignatureSize = 12;
constexpr const char* kOtherPicture =
    "this is binary data: a picture or video of a kind that is not read; save it as PNG, JPEG or WebP";

bool has_long_signature(std::string_view head) {
  return head.starts_with("RIFF") || head.starts_with({"\0\0\0", 3});
}

bool is_picture(std::string_view head) {
  return head.starts_with("\x89PNG") || head.starts_with("\xff\xd8\xff") ||
         (head.starts_with("RIFF") && head.substr(0, kLongSignatureSize).ends_with("WEBP"));
}

/// Names the kind of file that starts with these bytes, if it is one that people mistake for a puzzle file.
const char* foreign_file(std::string_view head) {
  constexpr const char* kPacked =
      "this is binary data, compressed with something other than gzip; unpack it first";
  constexpr std::pair<std::string_view, const char*> kSignatures[] = {
      {"\3757zX", kPacked},
      {"\x28\xb5\x2f\xfd", kPacked},
      {"BZh9", kPacked},
      {"PK\x03\x04", "this is binary data: a zip archive or a workbook; unpack it, or save it as CSV"},
      {"\xd0\xcf\x11\xe0", "this is binary data: a workbook; save it as CSV"},
      {"PAR1", "this is binary data: a Parquet table; save it as CSV"},
      {"\x93NUM", "this is binary data: a NumPy array; save it as CSV, with numpy.savetxt"},
      {"GIF8", kOtherPicture},
      {{"II*\0", 4}, kOtherPicture},
      {{"MM\0*", 4}, kOtherPicture},
      {"%PDF", "this is binary data: a PDF, not text"},
  };
  for (const auto& [signature, cause] : kSignatures) {
    if (head.starts_with(signature)) return cause;
  }
  // HEIC, as iPhones save it, and AVIF.
  return has_long_signature(head) && head.substr(0, 8).ends_with("ftyp") ? kOtherPicture : nullptr;
}

}  // namespace

std::size_t count_controls(std::string_view text) {
  // Tabs, form feeds and a terminal's escapes do turn up in text.
  unsigned count = 0;
  for (const unsigned char c : text) count += (c < '\t') | ((c > '\r') & (c < ' ') & (c != 0x1b));
  return count;
}

bool starts_as_binary(std::string_view line) {
  constexpr std::size_t kReadAhead = 256;
  return count_controls(line.substr(0, kReadAhead)) > kMostControls;
}

void Input::skip(std::size_t bytes) {
  begin_ += bytes;
  if (bytes > 0) searched_ = 0;
}

std::optional<std::string_view> Input::take_line() {
  const std::size_t size = searched_ = find_line_end(pending(), searched_);
  // What comes before a fault may be only the start of a line.
  if (size == pending().size() && (!ended_ || size == 0 || fault_)) return std::nullopt;
  if (const std::string_view line = pending().substr(0, size);
      !converted_ && !is_utf8(line) && !starts_as_binary(line))
    return guess_encoding(), std::nullopt;
  const std::string_view text = pending();
  skip(std::min(size + 1, text.size()));
  // The line is given at once, since an LF may never follow its CR.
  after_carriage_return_ = size < text.size() && text[size] == '\r';
  drop_line_feed();
  // Files that were joined each bring their byte-order mark.
  return text.substr(0, size).substr(text.starts_with("\ufeff") ? 3 : 0);
}

void Input::drop_line_feed() {
  if (!after_carriage_return_ || begin_ == end_) return;
  after_carriage_return_ = false;
  if (buffer_[begin_] == '\n') skip(1);
}

void Input::fill() {
  const std::size_t kept = end_ - begin_;
  if (kept + kReadSize > capacity_) {
    // Pages that are never written cost nothing, so there are just two sizes.
    capacity_ = kReadSize + (capacity_ == 0 ? kReadSize : kMostPending);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
    std::copy_n(buffer_.get() + begin_, kept, larger.get());
    buffer_ = std::move(larger);
  } else if (begin_ > 0) {
    std::memmove(buffer_.get(), buffer_.get() + begin_, kept);
  }
  begin_ = 0;
  end_ = kept;
  try {
    const std::size_t size = source_->read({buffer_.get() + end_, kReadSize});
    end_ += size;
    ended_ = size == 0;
    if (!recognised_ && (ended_ || end_ >= kSignatureSize)) recognise();
  } catch (const Undecodable& cause) {
    fail(cause);
  }
  drop_line_feed();
}

void Input::recognise() {
  const std::string_view head(buffer_.get(), end_);
  if (!ended_ && !compressed_ && head.starts_with("\x1f\x8b")) {
    end_ = 0;
    compressed_ = true;
    source_ = from_gzip(std::move(source_), std::string(head));
    return;
  }
  if (!ended_ && has_long_signature(head) && head.size() < kLongSignatureSize) return;
  recognised_ = true;
  if (is_picture(head)) return read_picture();
  if (const char* cause = foreign_file(head)) {
    end_ = 0;
    throw Undecodable(cause, Code::unsupported);
  }
  if (!encoding_.empty()) return convert_from(encoding_);
  // A byte-order mark comes with zeros, which must not be taken for binary data before a line has ended.
  if (head.substr(0, kSignatureSize).find('\xfe') != head.npos && !is_utf8(head.substr(0, kSignatureSize)))
    guess_encoding();
}

void Input::read_picture() {
  std::string file(buffer_.get(), std::exchange(end_, 0));
  while (!ended_ && file.size() <= kLargestPictureFile) {
    const std::size_t size = source_->read({buffer_.get(), kReadSize});
    file.append(buffer_.get(), size);
    ended_ = size == 0;
  }
  ended_ = true;
  picture_ = std::make_shared<const Scan>(scan(file));
}

void Input::guess_encoding() {
  converted_ = true;
  while (!ended_ && pending().size() < kSampleSize && ready({})) fill();
  const Verdict verdict = verdict_on(pending().substr(0, kSampleSize));
  if (verdict.encoding != "UTF-16" && verdict.encoding != "UTF-32") guess_ = verdict;
  try {
    convert_from(verdict.encoding);
  } catch (const Undecodable& cause) {
    skip(pending().size());
    fail(cause);
  }
}

bool Input::doubts(std::string_view text) const {
  for (char32_t last = 0; guess_ && !text.empty();) {
    const auto [code, size] = decode_utf8(text);
    // Nobody types these. They are a byte that the verdict does not fit, or UTF-8 among lines of a code page.
    const bool is_garbled = code < 0xa0 || code == 0xfffd || last == U'Â' || last == U'Ã';
    if (code > 0x7f && (!guess_->is_sure || is_garbled)) return true;
    last = code;
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return false;
}

void Input::convert_from(const std::string& encoding) {
  const std::string head(pending());
  skip(head.size());
  converted_ = true;
  ended_ = false;
  source_ = from_encoding(std::move(source_), head, encoding);
}

void Input::fail(const Undecodable& cause) {
  fault_ = cause.error;
  ended_ = true;
}

}  // namespace pencilmark::read
