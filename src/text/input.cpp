#include "text/input.hpp"

#include <algorithm>
#include <cstring>

#include "text/bytes.hpp"
#include "text/entry.hpp"
#include "text/unicode.hpp"

namespace pencilmark::text {
namespace {

/// Small enough to stay in the cache between the read and the parse.
constexpr std::size_t kReadSize = std::size_t{64} << 10;
/// Room for one read, which grows by half when UTF-16 becomes UTF-8.
constexpr std::size_t kRoom = 2 * kReadSize;
/// Enough to tell the encoding, and less than any record.
constexpr std::size_t kSignatureSize = 4;
constexpr char32_t kReplacement = 0xfffd;

std::size_t find_line_end(std::string_view text, std::size_t at) {
  for (; at + kVectorSize <= text.size(); at += kVectorSize) {
    const Bytes characters = load(text.data() + at);
    const Bytes ends = equals(characters, '\n') | equals(characters, '\r');
    if (any(ends)) return at + first(ends);
  }
  while (at < text.size() && text[at] != '\n' && text[at] != '\r') ++at;
  return at;
}

}  // namespace

std::string_view Input::pending() const {
  return unit_size_ == 0 ? std::string_view() : std::string_view(buffer_.get() + begin_, end_ - begin_);
}

void Input::skip(std::size_t bytes) {
  begin_ += bytes;
  if (bytes > 0) searched_ = 0;
}

std::optional<std::string_view> Input::take_line() {
  const std::string_view text = pending();
  const std::size_t size = searched_ = find_line_end(text, searched_);
  if (size == text.size() && (!ended_ || text.empty())) return std::nullopt;
  skip(std::min(size + 1, text.size()));
  // The line is given at once, since an LF may never follow its CR.
  after_carriage_return_ = size < text.size() && text[size] == '\r';
  drop_line_feed();
  return text.substr(0, size);
}

void Input::drop_line_feed() {
  if (!after_carriage_return_ || begin_ == end_) return;
  after_carriage_return_ = false;
  if (buffer_[begin_] == '\n') skip(1);
}

void Input::fill() {
  const std::size_t kept = end_ - begin_;
  if (kept + kRoom > capacity_) {
    // Pages that are never written cost nothing, so there are just two sizes.
    capacity_ = kRoom + (capacity_ == 0 ? kReadSize : kLongestDocument);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
    std::copy_n(buffer_.get() + begin_, kept, larger.get());
    buffer_ = std::move(larger);
  } else if (begin_ > 0) {
    std::memmove(buffer_.get(), buffer_.get() + begin_, kept);
  }
  begin_ = 0;
  end_ = kept;
  const std::size_t size = source_->read({buffer_.get() + end_, kReadSize});
  ended_ = size == 0;
  if (unit_size_ > 1) {
    transcode({buffer_.get() + end_, size});
  } else {
    end_ += size;
    if (unit_size_ == 0 && (ended_ || end_ >= kSignatureSize)) detect_encoding();
  }
  drop_line_feed();
}

void Input::detect_encoding() {
  using namespace std::string_view_literals;
  const std::string_view head(buffer_.get(), std::min(end_, kSignatureSize));
  // Without a byte-order mark, wide text shows by the zeros beside its first characters.
  std::string zeros(head);
  for (char& c : zeros) c = c == 0 ? '0' : 'c';
  if (head == "\xff\xfe\0\0"sv || head == "\0\0\xfe\xff"sv) {
    unit_size_ = 4;
  } else if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff") || zeros == "c0c0" ||
             zeros == "0c0c") {
    unit_size_ = 2;
  } else {
    unit_size_ = 1;
    if (head.starts_with("\xef\xbb\xbf")) begin_ = 3;
    return;
  }
  big_endian_ = head[0] == 0 || head.starts_with("\xfe\xff");
  transcode({buffer_.get(), std::exchange(end_, 0)});
}

void Input::transcode(std::string_view bytes) {
  partial_ += bytes;
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < unit_size_; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(partial_[at + (big_endian_ ? i : unit_size_ - 1 - i)]);
    }
    return unit;
  };
  std::string text;
  std::size_t at = 0;
  for (; at + unit_size_ <= partial_.size(); at += unit_size_) {
    char32_t code = unit_at(at);
    if (code >= 0xd800 && code < 0xdc00 && unit_size_ == 2) {
      if (at + 4 > partial_.size()) break;
      if (const char32_t low = unit_at(at + 2); low >= 0xdc00 && low < 0xe000) {
        code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
        at += 2;
      }
    }
    if (code != 0xfeff)
      append_utf8(text, code > 0x10ffff || (code >= 0xd800 && code < 0xe000) ? kReplacement : code);
  }
  partial_.erase(0, at);
  // An 8-bit tool may have added a last line feed.
  if (ended_ && !partial_.empty() && partial_ != "\n") append_utf8(text, kReplacement);
  end_ += text.copy(buffer_.get() + end_, text.size());
}

}  // namespace pencilmark::text
