// Pieroxy's lz-string, in its base64 variant: LZW over UTF-16 code units, written six bits to a character.

#include <rapidjson/encodings.h>
#include <rapidjson/stringbuffer.h>

#include <bit>
#include <unordered_map>

#include "formats/forms.hpp"

namespace pencilmark::formats {
namespace {

constexpr std::string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Codes 0 and 1 bring a character of 8 or 16 bits.
constexpr std::size_t kEnd = 2, kReserved = 3;

class BitReader {
 public:
  explicit BitReader(std::string_view payload) : payload_(payload) {}

  std::size_t number(std::size_t width) {
    std::size_t number = 0;
    for (std::size_t bit = 0; bit < width; ++bit) {
      if (left_ == 0) refill();
      number |= (sextet_ >> --left_ & 1) << bit;
    }
    return number;
  }

 private:
  void refill() {
    if (payload_.empty() || payload_[0] == '=') throw Refusal("the link is cut short; copy the whole of it");
    sextet_ = kBase64.find(payload_[0]);
    if (sextet_ == std::string_view::npos)
      throw Refusal("the link is damaged: it holds " + in_double_quotes(payload_.substr(0, 1)));
    payload_.remove_prefix(1);
    left_ = 6;
  }

  std::string_view payload_;
  std::size_t sextet_ = 0;
  int left_ = 0;
};

std::string utf8_of(const std::u16string& units) {
  using Utf16 = rapidjson::UTF16<char16_t>;
  rapidjson::GenericStringStream<Utf16> in(units.c_str());
  rapidjson::StringBuffer out;
  while (in.Tell() < units.size()) {
    if (!rapidjson::Transcoder<Utf16, rapidjson::UTF8<>>::Transcode(in, out))
      throw Refusal("the link is damaged: it holds half a character");
  }
  return {out.GetString(), out.GetSize()};
}

}  // namespace

std::string decompress(std::string_view payload) {
  // Every entry of the table is a stretch of the output.
  struct Stretch {
    std::size_t first, size;
  };
  std::vector<Stretch> table(kReserved);
  std::u16string text;
  // Real links expand about threefold, but the worst grow with the square of their length.
  const std::size_t longest = std::min(variants::kLongestText, 65536 + 64 * payload.size());
  BitReader bits(payload);
  for (Stretch previous{};;) {
    const std::size_t code = bits.number(std::bit_width(table.size())), first = text.size();
    if (code == kEnd) return utf8_of(text);
    if (code < kEnd) {
      text += static_cast<char16_t>(bits.number(8 << code));
      table.push_back({first, 1});
    } else {
      if (code > table.size() || first == 0) throw Refusal("the link is damaged: it does not decompress");
      const Stretch entry = code < table.size() ? table[code] : Stretch{previous.first, previous.size + 1};
      for (std::size_t i = 0; i < entry.size; ++i) text += text[entry.first + i];
    }
    if (text.size() > longest)
      throw Refusal("the link expands to more than " + std::to_string(longest) + " characters", Code::limit);
    if (first > 0) table.push_back({previous.first, previous.size + 1});
    previous = {first, text.size() - first};
  }
}

std::string compress(std::string_view text) {
  std::vector<bool> bits;
  const auto put = [&](std::size_t number, std::size_t width) {
    for (std::size_t bit = 0; bit < width; ++bit) bits.push_back((number >> bit & 1) != 0);
  };
  // Each round numbers a new character, and then the last round's string with one character more.
  // A string's key is made of its last character and the code of the rest, which is 0 if there is none.
  std::unordered_map<std::size_t, std::size_t> codes(text.size() / 2);
  const auto width = [&] { return std::bit_width(kReserved + codes.size()); };
  const auto key = [&](std::size_t rest, std::size_t at) {
    return rest << 8 | static_cast<unsigned char>(text[at]);
  };
  for (std::size_t at = 0, code = 0; at < text.size();) {
    const std::size_t code_width = width(), first = at, last = code;
    const auto [letter, is_new] = codes.try_emplace(key(0, first), kReserved + codes.size());
    code = letter->second;
    if (first > 0) codes.try_emplace(key(last, first), kReserved + codes.size());
    while (++at < text.size() && !is_new) {
      const auto longer = codes.find(key(code, at));
      if (longer == codes.end()) break;
      code = longer->second;
    }
    put(is_new ? 0 : code, code_width);
    if (is_new) put(static_cast<unsigned char>(text[first]), 8);
  }
  put(kEnd, width());
  put(0, 6 - bits.size() % 6);
  std::string payload;
  for (std::size_t at = 0; at < bits.size(); at += 6) {
    std::size_t sextet = 0;
    for (std::size_t bit = 0; bit < 6; ++bit) sextet = 2 * sextet + static_cast<std::size_t>(bits[at + bit]);
    payload += kBase64[sextet];
  }
  return payload.append((4 - payload.size() % 4) % 4, '=');
}

}  // namespace pencilmark::formats
