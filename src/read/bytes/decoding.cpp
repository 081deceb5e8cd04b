#include "read/bytes/decoding.hpp"

#include <iconv.h>
#include <uchardet/uchardet.h>
#include <zlib.h>

#include <algorithm>
#include <bitset>
#include <cerrno>
#include <utility>

namespace pencilmark::read {
namespace {

constexpr std::string_view kReplacement = "\ufffd";

/// A Source that converts the bytes of another.
class Filter : public Source {
 public:
  Filter(std::unique_ptr<Source> source, std::string head)
      : source_(std::move(source)), raw_(std::move(head)) {}

  std::size_t read(std::span<char> into) final {
    constexpr std::size_t kStep = 1 << 14;
    for (;;) {
      std::string_view raw = std::string_view(raw_).substr(used_);
      const std::size_t size = convert(raw, into, ended_);
      used_ = raw_.size() - raw.size();
      may_have_more_ = size + 2 * kReplacement.size() > into.size();
      if (size > 0 || ended_) return size;
      raw_.erase(0, std::exchange(used_, 0));
      const std::size_t kept = raw_.size();
      raw_.resize(kept + kStep);
      raw_.resize(kept + source_->read({raw_.data() + kept, kStep}));
      ended_ = raw_.size() == kept;
    }
  }

  bool ready(std::chrono::milliseconds patience) final {
    return may_have_more_ || ended_ || source_->ready(patience);
  }

 private:
  /// Fills `into` as far as it can, and removes what it used from `raw`.
  virtual std::size_t convert(std::string_view& raw, std::span<char> into, bool last) = 0;

  std::unique_ptr<Source> source_;
  std::string raw_;
  std::size_t used_ = 0;
  bool may_have_more_ = true;
  bool ended_ = false;
};

class Gunzip final : public Filter {
 public:
  Gunzip(std::unique_ptr<Source> source, std::string head) : Filter(std::move(source), std::move(head)) {
    if (inflateInit2(&stream_, 16 + MAX_WBITS) != Z_OK) throw std::bad_alloc();
  }
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() override { inflateEnd(&stream_); }

 private:
  std::size_t convert(std::string_view& raw, std::span<char> into, bool last) override {
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(raw.data()));
    stream_.avail_in = static_cast<uInt>(raw.size());
    stream_.next_out = reinterpret_cast<Bytef*>(into.data());
    stream_.avail_out = static_cast<uInt>(into.size());
    // Files that were joined are one member after another.
    int status = Z_STREAM_END;
    while (status == Z_STREAM_END) {
      status = inflate(&stream_, Z_NO_FLUSH);
      if (status == Z_STREAM_END) inflateReset(&stream_);
    }
    raw.remove_prefix(raw.size() - stream_.avail_in);
    const std::size_t size = into.size() - stream_.avail_out;
    if (size > 0) return size;
    if (status != Z_OK && status != Z_BUF_ERROR) throw Undecodable("the gzip data is damaged");
    if (last && stream_.total_in > 0) throw Undecodable("the gzip data is cut short");
    return 0;
  }

  z_stream stream_{};
};

/// A malformed unit becomes the replacement character.
class Converter final : public Filter {
 public:
  Converter(std::unique_ptr<Source> source, std::string head, const std::string& encoding)
      : Filter(std::move(source), std::move(head)),
        converter_(iconv_open("UTF-8", encoding.c_str())),
        unit_(encoding.find("-32") != encoding.npos   ? 4
              : encoding.find("-16") != encoding.npos ? 2
                                                      : 1) {
    if (reinterpret_cast<std::intptr_t>(converter_) != -1) return;
    throw Undecodable(Error::of(
        Code::usage, "this system cannot convert the encoding '" + printable(encoding.substr(0, 40)) + "'",
        {{"encoding", "", "takes a name that iconv -l lists"}}));
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() override { iconv_close(converter_); }

 private:
  std::size_t convert(std::string_view& raw, std::span<char> into, bool last) override {
    char* out = into.data();
    std::size_t room = into.size();
    while (!raw.empty()) {
      char* in = const_cast<char*>(raw.data());
      std::size_t left = raw.size();
      iconv(converter_, &in, &left, &out, &room);
      raw.remove_prefix(raw.size() - left);
      if (left == 0 || errno == E2BIG || (errno == EINVAL && !last) || room < kReplacement.size()) break;
      // An 8-bit tool may have added a last line feed.
      const std::size_t size = raw == "\n" ? 0 : kReplacement.copy(out, room);
      out += size;
      room -= size;
      raw.remove_prefix(std::min(unit_, left));
    }
    return into.size() - room;
  }

  iconv_t converter_;
  std::size_t unit_;
};

}  // namespace

std::unique_ptr<Source> from_gzip(std::unique_ptr<Source> source, std::string head) {
  return std::make_unique<Gunzip>(std::move(source), std::move(head));
}

std::unique_ptr<Source> from_encoding(std::unique_ptr<Source> source, std::string head,
                                      const std::string& encoding) {
  return std::make_unique<Converter>(std::move(source), std::move(head), encoding);
}

Verdict verdict_on(std::string_view sample) {
  // Digits between the dots of a code page would pass for parts of GB18030's characters, and be lost.
  std::string text(sample);
  std::ranges::replace_if(
      text, [](char c) { return c >= '0' && c <= '9'; }, ' ');
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), text.data(), text.size());
  uchardet_data_end(detector.get());
  const std::string encoding = uchardet_get_charset(detector.get());
  if (encoding.empty()) return {"ASCII", false};
  // With fewer different bytes than this to go on, its other verdicts are often wrong.
  constexpr std::size_t kEnoughBytes = 12;
  std::bitset<256> seen;
  for (const unsigned char byte : sample) seen[byte] = byte > 127;
  const bool is_common =
      encoding.starts_with("UTF-") || encoding == "WINDOWS-1252" || encoding == "ISO-8859-1";
  return {encoding, is_common || seen.count() >= kEnoughBytes};
}

}  // namespace pencilmark::read
